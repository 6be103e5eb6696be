/** What stands in for the actions, or lies over the board, while there is nothing to decide. */

import { emblem, icon } from "../art/index.js";
import { button, h } from "../dom.js";
import { _ } from "../i18n.js";
import { iconButton, seatStyle } from "../widgets.js";
import { logLine } from "./log.js";

/** @import { Doc, Frame } from "../types.js" */

/**
 * @param {Doc} doc
 * @param {number} seat
 * @param {() => void} onReady
 */
export function curtain({ table }, seat, onReady) {
  const { name } = table.seats[seat];
  return h(
    "div",
    { class: "interlude curtain", style: seatStyle(seat) },
    emblem(seat),
    h("strong", {}, _("Pass the screen to {name}", { name })),
    h("span", { class: "muted" }, _("Hands stay hidden until then.")),
    button(_("I am {name}", { name }), onReady, { class: "primary", "data-key": "curtain" }),
  );
}

/** @param {() => void} onSkip */
export function playbackNote(onSkip) {
  return h(
    "div",
    { class: "interlude" },
    icon("ui", "hourglass"),
    h("span", {}, _("The others are playing…")),
    button([_("Skip ahead"), icon("ui", "last")], onSkip, { "data-key": "skip" }),
  );
}

/**
 * What the others did while the player was away, if they did anything.
 * @param {Frame} frame
 */
export function recap({ doc: { view, since, secrets }, log }) {
  const missed = log.slice(since);
  if (!since || !missed.some(({ seat, text }) => text && seat !== null && seat !== view.seat))
    return null;
  const title = _("Since your last decision");
  const lines = missed.map((line, index) => logLine(line, secrets[since + index] ?? line.text));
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
    h("div", { class: "scroll", tabindex: 0 }, h("ol", { class: "lines" }, lines)),
  );
  return element;
}
