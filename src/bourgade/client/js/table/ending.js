/** The end of a game: the score, the review, and the ways to play again. */

import { createTable, fetchOffer } from "../api.js";
import { icon } from "../art/index.js";
import { dialog } from "../chrome.js";
import { button, fill, h, redraw } from "../dom.js";
import { attempt } from "../failure.js";
import { _ } from "../i18n.js";
import { noteText } from "../online/notes.js";
import { keepResult, resultsOf, soloLevel } from "../start/results.js";
import { tableUrl } from "../visitor.js";
import { reviewPanel } from "./review.js";
import { exportLink, scoreSheet, victoryBanner } from "./score.js";

/** @import { Doc, Line } from "../types.js" */

/** This browser's results, and the same game against each level. @param {Doc} doc */
function levelsBox(doc) {
  const { table } = doc;
  const box = h("div", { class: "stack" });
  const play = attempt((/** @type {string} */ level) => {
    const seats = table.seats.map(({ kind, name }) =>
      kind === "bot" ? { kind, name, level } : { kind: "here", name },
    );
    return createTable({ from: { table: table.id, at: 0 }, seats });
  });
  const draw = (/** @type {import("../types.js").Offer} */ { levels }) => {
    const buttons = levels
      .filter(({ rules }) => rules.includes(table.rules))
      .map(({ id, name }) =>
        button(name, () => play(id), {
          class: id === soloLevel(doc) ? "primary" : null,
          "data-key": `again-${id}`,
        }),
      );
    fill(
      box,
      h("div", { class: "row centred" }, _("Play again against:"), buttons),
      resultsOf(table.scenario, levels),
    );
  };
  fetchOffer().then(draw, () => {});
  return box;
}

export class Ending {
  /** What stands in for the actions. */
  element = h("div", { class: "action-list" });
  /** The offer of a rematch, beside the actions and in the dialog. */
  #offers = [h("div", { class: "stack rematch" }), h("div", { class: "stack rematch" })];
  #log;
  #rematch;

  /**
   * @param {Doc} doc
   * @param {Line[]} log
   * @param {() => void} rematch
   */
  constructor(doc, log, rematch) {
    this.#log = log;
    this.#rematch = rematch;
    keepResult(doc);
    const reopen = button(_("Final score and review"), () => this.#open(doc), {
      "data-key": "final",
    });
    fill(this.element, victoryBanner({ ...doc, log }), this.#offers[0], reopen, this.#links(doc));
    this.#open(doc);
  }

  /** @param {Doc} doc */
  show({ table, you }) {
    const plays = (you.held.length > 0 || you.host) && !table.tag;
    const note = table.notes.findLast(({ what }) => what === "rematch");
    const label = table.rematch ? _("Join the rematch") : _("Rematch");
    for (const offer of this.#offers) {
      redraw(offer, [plays, table.rematch], () => [
        note && h("p", { role: "status" }, noteText(note)),
        plays && button(label, this.#rematch, { class: "primary", "data-key": "rematch" }),
        !plays && table.rematch && h("a", { href: `/t/${table.rematch}` }, _("Watch the rematch")),
      ]);
    }
  }

  /** @param {Doc} doc */
  #links({ table }) {
    const replay = { class: "button", href: tableUrl(table.id, undefined, "/replay") };
    return [
      h("a", { class: "button", href: "/" }, _("New game")),
      h("a", { ...replay, "data-key": "replay" }, icon("ui", "play"), _("Replay")),
      exportLink(table.id),
    ];
  }

  /** @param {Doc} doc */
  #open(doc) {
    dialog(
      _("Final score"),
      victoryBanner({ ...doc, log: this.#log }),
      scoreSheet({ ...doc, log: this.#log }),
      soloLevel(doc) ? levelsBox(doc) : this.#offers[1],
      h("div", { class: "row centred" }, this.#links(doc)),
      reviewPanel(doc.table, doc.you.held),
    );
  }
}
