/** What happened at the table while the player was not looking. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { logLine } from "../table/log.js";
import { iconButton } from "../widgets.js";
import { noteLine, wasBots } from "./notes.js";

/** @import { Frame } from "../types.js" */

/**
 * What the others did, and a bot in the player's seat, if they did anything.
 * @param {Frame} frame
 */
export function recap({ doc: { view, since, secrets, table }, log }) {
  const isBots = (/** @type {number} */ index) =>
    log[index].seat === view.seat && wasBots(table.notes, view.seat, index);
  const missed = [...log.keys()].slice(since);
  const first = missed.find((index) => log[index].text && isBots(index));
  const others = log.slice(since).some(({ seat, text }) => text && ![null, view.seat].includes(seat));
  if (first === undefined && !(since && others)) return null;

  const title = since ? _("Since your last decision") : _("While you were away");
  const notesAt = (/** @type {number} */ index) =>
    table.notes.filter(({ at, seat }) => at === index && seat === view.seat).map(noteLine);
  const lines = missed.slice(since ? 0 : first).flatMap((index) => {
    const item = logLine(log[index], secrets[index] ?? log[index].text);
    if (isBots(index)) item?.children[1].prepend(h("span", { class: "badge bot" }, _("Bot")), " ");
    return [...(first === undefined ? [] : notesAt(index)), item];
  });
  /** @type {HTMLElement} */
  const element = h(
    "aside",
    { class: "recap", "aria-label": title },
    h(
      "div",
      { class: "recap-head" },
      h("h2", {}, title),
      iconButton("close", _("Close"), () => element.remove()),
    ),
    first !== undefined &&
      h("p", { class: "stood-in" }, _("A bot played for you. Its moves are marked.")),
    h("div", { class: "scroll", tabindex: 0 }, h("ol", { class: "lines" }, lines)),
  );
  return element;
}
