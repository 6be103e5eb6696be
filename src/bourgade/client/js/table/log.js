/** The story of the game, line by line. */

import { emblem } from "../art/index.js";
import { button, h } from "../dom.js";
import { _ } from "../i18n.js";
import { noteLine } from "../online/notes.js";
import { rolledDie } from "./dice.js";
import { ruleLink } from "./explain.js";

/** @import { Line, Note } from "../types.js" */

/** How many lines are drawn until the reader asks for earlier ones. */
const WINDOW = 120;

/**
 * @param {Line} line
 * @param {string | null} text
 */
export function logLine({ seat, rule, event }, text) {
  if (!text) return null;
  return h(
    "li",
    { class: `line event-${event.event}`, "data-place": event.to ?? event.area },
    seat !== null && seat >= 0 ? emblem(seat) : h("span", { class: "no-emblem" }),
    h(
      "span",
      {},
      text,
      event.dice &&
        h(
          "span",
          { class: "dice", "aria-hidden": true },
          event.dice.map((/** @type {any} */ each) => rolledDie(each)),
        ),
    ),
    ruleLink(rule),
  );
}

export class Log {
  #list = h("ol", { class: "lines" });
  #earlier = button(_("Show earlier lines"), () => this.#extend(), {
    class: "quiet",
    hidden: true,
  });
  #marker = h("li", { class: "since" }, _("Since your last decision"));
  element = h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": _("Log") },
    this.#earlier,
    this.#list,
  );

  /** @type {Map<number, {text: string | null, line: Line, item: HTMLElement | null}>} */
  #drawn = new Map();
  #window = WINDOW;
  #following = true;
  #handled = false;
  #first = 0;
  #redraw = () => {};

  constructor() {
    const { element } = this;
    let top = 0;
    element.addEventListener("scroll", () => {
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
      // Dropping old lines also scrolls, so only a reader's own scrolling counts as leaving the end.
      if (atEnd || (this.#handled && element.scrollTop < top)) this.#following = atEnd;
      top = element.scrollTop;
    });
    for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
      element.addEventListener(type, () => (this.#handled = true), { passive: true });
    }
    new ResizeObserver(() => this.#follow()).observe(element);
  }

  /**
   * @param {Line[]} log
   * @param {Record<string, string>} secrets Wordings for this reader alone, by line.
   * @param {Note[]} notes
   * @param {number} [since] The first line after the reader's last decision.
   */
  show(log, secrets, notes, since = 0) {
    this.#redraw = () => this.show(log, secrets, notes, since);
    this.#handled = false;
    const latest = Math.max(0, log.length - this.#window);
    const first = (this.#first = this.#following ? latest : Math.min(latest, this.#first));
    const textOf = (/** @type {number} */ index) => secrets[index] ?? log[index].text;
    for (const [index, { line, text, item }] of this.#drawn) {
      if (index >= first && log[index] === line && textOf(index) === text) continue;
      item?.remove();
      this.#drawn.delete(index);
    }
    for (const old of [this.#marker, ...this.#list.querySelectorAll(".hand-over")]) old.remove();
    /** @type {HTMLElement | null} */
    let next = null;
    const addNotes = (/** @type {number} */ index) => {
      for (const note of notes
        .toReversed()
        .filter(({ at }) => Math.min(at, log.length) === index)) {
        const item = noteLine(note);
        next = this.#list.insertBefore(item, next);
      }
    };
    addNotes(log.length);
    let others = false;
    for (let index = log.length - 1; index >= first; index--) {
      let drawn = this.#drawn.get(index);
      if (!drawn) {
        drawn = { line: log[index], text: textOf(index), item: logLine(log[index], textOf(index)) };
        this.#drawn.set(index, drawn);
        if (drawn.item) this.#list.insertBefore(drawn.item, next);
      }
      next = drawn.item ?? next;
      addNotes(index);
      others ||= log[index].seat !== log[log.length - 1].seat;
      if (index === since && since > 0 && others && next)
        next = this.#list.insertBefore(this.#marker, next);
    }
    this.#earlier.hidden = first === 0;
    requestAnimationFrame(() => this.#follow());
  }

  #follow() {
    if (this.#following) this.element.scrollTop = this.element.scrollHeight;
  }

  #extend() {
    const fromEnd = this.element.scrollHeight - this.element.scrollTop;
    this.#window += 4 * WINDOW;
    this.#following = false;
    this.#redraw();
    this.element.scrollTop = this.element.scrollHeight - fromEnd;
  }
}
