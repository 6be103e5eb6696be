/** Keyboard shortcuts, and moving through a list of buttons with the arrows. */

import { settings } from "./settings.js";

/** @typedef {{keys: string[], label: string, run: () => unknown}} Shortcut */

let keyboard = false;
addEventListener("keydown", () => (keyboard = true), true);
addEventListener("pointerdown", () => (keyboard = false), true);

/** Whether the last thing that the user touched was the keyboard. */
export function usingKeyboard() {
  return keyboard;
}

/** @param {Shortcut[]} shortcuts */
export function bindKeys(shortcuts) {
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (
      typing ||
      !settings.shortcuts ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(event.key.toLowerCase()));
    if (!shortcut) return;
    event.preventDefault();
    shortcut.run();
  });
}

/** @param {Element} container */
export function buttonsIn(container) {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (
    container.querySelectorAll("button:enabled")
  );
  return [...buttons].filter((each) => !each.closest("[hidden]"));
}

/**
 * A keydown listener that moves the focus among the buttons of the element that it is on.
 * @param {KeyboardEvent} event
 */
export function arrowKeys(event) {
  // A held key must not answer the next question too.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (!["ArrowDown", "ArrowUp", "Home", "End"].includes(event.key)) return;
  const buttons = buttonsIn(/** @type {Element} */ (event.currentTarget));
  const at = buttons.findIndex((each) => each === event.target);
  const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key] ?? 0;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}
