/** The score by source, and how the game ended. */

import { emblem, icon } from "../art/index.js";
import { h } from "../dom.js";
import { _, language, ngettext } from "../i18n.js";
import { noteText } from "../online/notes.js";
import { ruleLink } from "./explain.js";
import { explains, term } from "./terms.js";

/** @import { Line, Position } from "../types.js" */

/** @param {Position} position */
export function verdict({ table, view: { winners } }) {
  if (!winners.length) return _("Nobody wins");
  const victors = winners
    .map((seat) => table.seats[seat])
    .map(({ name, resigned, open }) =>
      resigned || open ? _("the bot in the seat of {name}", { name }) : name,
    );
  const names = new Intl.ListFormat(language).format(victors);
  return ngettext("Victory for {names}", "A shared victory for {names}", winners.length, { names });
}

/** @param {Line[]} log */
const lastLine = (log) => log.findLast(({ event }) => ["end", "over"].includes(event.event));

/** What ended the game: a rule, or else a resignation. @param {Position & {log: Line[]}} position */
function reason({ table, prompt, log }) {
  const last = lastLine(log);
  const resignation = table.notes.findLast(({ what }) => what === "resigned");
  if (!last) return resignation && h("p", { class: "reason" }, noteText(resignation));
  // The line goes on with the prompt's verdict and the scores, which this screen has already.
  const [why] = (last.text ?? "").split(prompt);
  return why && h("p", { class: "reason" }, why, ruleLink(last.rule));
}

/** @param {Position & {log: Line[]}} position */
export function victoryBanner(position) {
  return h(
    "div",
    { class: "victory" },
    icon("ui", "crown"),
    h(
      "div",
      { class: "row" },
      position.view.winners.map((seat) => emblem(seat)),
    ),
    h("strong", {}, verdict(position)),
    reason(position),
  );
}

/**
 * The winners come first. There is no sheet if a rule cut the game short before anyone scored.
 * @param {Position & {log: Line[]}} position
 */
export function scoreSheet({ table, view: { seats, winners }, log }) {
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const ranked = seats
    .map((_seat, number) => number)
    .sort((a, b) => won(b) - won(a) || seats[b].score - seats[a].score);
  const sources = [...new Set(seats.flatMap((seat) => Object.keys(seat.points)))];
  const sudden = (lastLine(log)?.event.why ?? "rounds") !== "rounds";
  if (sudden && seats.every(({ points }) => !Object.values(points).some(Boolean))) return null;
  const cells = (/** @type {(seat: number) => string | number} */ value) =>
    ranked.map((seat) => h("td", { class: winners.includes(seat) ? "winner" : null }, value(seat)));
  const heading = (/** @type {number} */ seat) =>
    h(
      "th",
      { scope: "col", class: winners.includes(seat) ? "winner" : null },
      emblem(seat),
      h("span", {}, table.seats[seat].name),
      seats[seat].eliminated && h("small", {}, _("Eliminated")),
      table.seats[seat].resigned && h("em", {}, _("Resigned")),
    );
  return h(
    "table",
    { class: "data score-sheet" },
    h("thead", {}, h("tr", {}, h("td"), ranked.map(heading))),
    h(
      "tbody",
      {},
      sources.map((source) =>
        h(
          "tr",
          {},
          h(
            "th",
            { scope: "row" },
            h(
              "span",
              { ...explains("points", source), tabindex: null },
              term("points", source).name,
            ),
          ),
          cells((seat) => seats[seat].points[source] ?? "–"),
        ),
      ),
    ),
    h(
      "tfoot",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row" }, _("Total")),
        cells((seat) => seats[seat].score),
      ),
    ),
  );
}

/** @param {string} id */
export function exportLink(id) {
  const href = `/api/tables/${id}/record`;
  return h(
    "a",
    { class: "button", href, download: true, "data-key": "export" },
    icon("ui", "download"),
    _("Export the record"),
  );
}
