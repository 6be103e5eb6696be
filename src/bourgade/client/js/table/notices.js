/** What stands in for the actions while there is nothing to decide. */

import { emblem, icon } from "../art/index.js";
import { button, h } from "../dom.js";
import { _ } from "../i18n.js";
import { seatStyle } from "../widgets.js";

/** @import { Doc } from "../types.js" */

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
