/** What the log says when a seat changes hands. */

import { emblem } from "../art/index.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";

/** @param {import("../types.js").Note} note */
export function noteText({ what, name, by }) {
  const names = { name, by: by || _("The host") };
  return {
    bot: _("{by} hands the seat of {name} to a bot.", names),
    away: _("{name} is away: {by} lets a bot play the seat.", names),
    agreed: _("{name} is away: the others agree to let a bot play the seat.", names),
    left: _("{name} leaves, and a bot plays the seat.", names),
    resigned: _("{name} resigns.", names),
    back: _("{name} has the seat back.", names),
    freed: _("{by} frees the seat of {name}, for the invitation to give again.", names),
    joined: _("{name} takes a seat.", names),
    host: _("{name} is now the host.", names),
    rematch: _("{name} offers a rematch.", names),
  }[what];
}

/** @param {import("../types.js").Note} note */
export function noteLine(note) {
  return h("li", { class: "line hand-over" }, emblem(note.seat), noteText(note));
}
