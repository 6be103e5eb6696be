/** The odds and the rolls, as the server words them. */

import { die, icon } from "../js/art/index.js";
import { h } from "../js/dom.js";
import { _, language } from "../js/i18n.js";

/** @typedef {import("./setup.js").Choices} Choices */
/** @typedef {{label: string, p: string, share: number, percent: string}} Row */
/** @typedef {{id: string, name: string, chances: string[], mean: string}} Column */
/**
 * @typedef {object} Odds
 * @property {import("./setup.js").Setup} setup
 * @property {string[]} attack
 * @property {string[]} defence
 * @property {string[]} notes
 * @property {Row[]} headlines
 * @property {Column[]} at_least
 * @property {Row[]} outcomes
 * @property {number} outcome_count
 * @property {Row[]} retaliation
 * @property {Row[]} doom
 */
/** @typedef {{die: string, face?: string}} Throw */
/** @typedef {{terror: Throw[], attack: Throw[], defence: Throw[], lines: [string, string][]}} Roll */

const LONGEST_FRACTION = 15;

/**
 * @param {string} label
 * @param {Throw[]} throws
 * @param {Choices} choices
 */
function diceRow(label, throws, choices) {
  const pictures = throws.map(({ die: colour, face }) => {
    const name = face ? `${choices.faces[face]} (${choices.dice[colour]})` : choices.dice[colour];
    return h("span", { role: "img", "aria-label": name, title: name }, die(colour, face));
  });
  return (
    throws.length > 0 &&
    h("div", { class: "dice" }, h("span", { class: "caption" }, label), pictures)
  );
}

/**
 * @param {string} title
 * @param {Row[]} rows
 */
function chances(title, rows) {
  if (!rows.length) return null;
  const exact = rows.every((row) => row.p.length <= LONGEST_FRACTION);
  const header = [title, _("Chance"), exact && _("Exactly")].filter(Boolean);
  return h(
    "table",
    { class: "data chances" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        header.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) =>
        h(
          "tr",
          {},
          h(
            "th",
            { scope: "row" },
            row.label,
            h("span", { class: "bar", style: { width: `${row.share * 100}%` } }),
          ),
          h("td", { title: row.p }, row.percent),
          exact && h("td", { class: "muted" }, row.p),
        ),
      ),
    ),
  );
}

/** @param {Column[]} columns */
function atLeast(columns) {
  if (!columns.length) return null;
  /**
   * @param {string | number} label
   * @param {(column: Column) => string} cell
   */
  const row = (label, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      columns.map((column) => h("td", {}, cell(column))),
    );
  const heads = columns.map(({ id, name }) => h("th", { scope: "col" }, icon("face", id), name));
  return h(
    "table",
    { class: "data at-least" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, _("At least")), heads)),
    h(
      "tbody",
      {},
      columns[0].chances.map((_chance, index) => row(index + 1, (column) => column.chances[index])),
      row(_("Mean"), (column) => column.mean),
    ),
  );
}

/**
 * @param {Odds} odds
 * @param {Choices} choices
 */
export function oddsPanel(odds, choices) {
  /** @param {string[]} colours */
  const unrolled = (colours) => [...colours].sort().map((colour) => ({ die: colour }));
  const shown = { shown: odds.outcomes.length, count: odds.outcome_count.toLocaleString(language) };
  return [
    h("h2", {}, _("The odds")),
    diceRow(_("Attack"), unrolled(odds.attack), choices),
    diceRow(_("Defence"), unrolled(odds.defence), choices),
    chances(_("In short"), odds.headlines),
    odds.notes.length > 0 &&
      h(
        "ul",
        { class: "notes muted" },
        odds.notes.map((note) => h("li", {}, note)),
      ),
    atLeast(odds.at_least),
    chances(_("What gets through"), odds.outcomes),
    odds.outcome_count > odds.outcomes.length &&
      h("p", { class: "muted" }, _("The {shown} likeliest of {count} outcomes.", shown)),
    chances(_("Retaliation"), odds.retaliation),
    chances(_("Doom dice"), odds.doom),
  ];
}

/**
 * @param {Roll} roll
 * @param {Choices} choices
 */
export function rollPanel(roll, choices) {
  return [
    diceRow(_("Terror"), roll.terror, choices),
    diceRow(_("Attack"), roll.attack, choices),
    diceRow(_("Defence"), roll.defence, choices),
    h(
      "dl",
      {},
      roll.lines.map(([label, text]) => [h("dt", { class: "caption" }, label), h("dd", {}, text)]),
    ),
  ];
}
