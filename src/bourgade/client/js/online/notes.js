/** What the log says when a seat changes hands. */

import { emblem } from "../art/index.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { Note } from "../types.js" */

const TO_A_BOT = ["bot", "away", "agreed", "left", "resigned"];
const TO_A_PERSON = ["back", "joined"];

/**
 * Whether a bot had the seat at a line of the log.
 * @param {Note[]} notes
 * @param {number | null} seat
 * @param {number} index
 */
export function wasBots(notes, seat, index) {
  const last = notes.findLast(
    (note) =>
      note.seat === seat && note.at <= index && [...TO_A_BOT, ...TO_A_PERSON].includes(note.what),
  );
  return last !== undefined && TO_A_BOT.includes(last.what);
}

/** @param {Note} note */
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

/** @param {Note} note */
export function noteLine(note) {
  return h("li", { class: "line hand-over" }, emblem(note.seat), noteText(note));
}
