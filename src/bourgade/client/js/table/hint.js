/** A hint: the button that plays it, and why the bot prefers it. */

import { button, h } from "../dom.js";
import { _ } from "../i18n.js";

/**
 * @typedef {{steps: number[], lines: string[], reason: string, rival: string[],
 *   marks: Required<import("../board/types.js").Marks>}} Hint
 */

/** A longer alternative is folded away, to leave room for the other actions. */
const SHORT = 2;

/**
 * @param {Hint} hint
 * @param {(steps: number[]) => void} play
 */
export function hintBox({ steps, lines, reason, rival }, play) {
  const label = h(
    "span",
    { class: "label" },
    lines.map((line) => h("span", { class: "hint-line" }, line, " ")),
  );
  return h(
    "div",
    { class: "hint" },
    h("span", { class: "caption" }, _("The bot’s plan")),
    button(label, () => play(steps), {
      class: "likely",
      "data-key": "follow-hint",
      "data-plan": steps.join(),
    }),
    h("small", {}, reason),
    rival.length > 0 &&
      h(
        "details",
        { open: rival.length <= SHORT },
        h("summary", {}, _("The best alternative")),
        rival.join(" "),
      ),
  );
}

/** The areas that must be in sight. @param {Hint} hint */
export function hintAreas({ marks }) {
  return [...marks.trails.flatMap(({ areas }) => areas), ...marks.badges.map(({ area }) => area)];
}
