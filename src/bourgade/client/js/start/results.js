/** This browser's results against the bots, by scenario and level. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";

/** @import { Doc, Offer } from "../types.js" */
/** @typedef {{scenario: string, level: string, difficulty: string | null, won: boolean}} Result */

/** By table. @returns {Record<string, Result>} */
const allResults = () => recall("results", {});

/** @param {string} id */
export function difficultyName(id) {
  return { easy: _("Easy"), normal: _("Normal"), hard: _("Hard") }[id] ?? id;
}

/**
 * The level of a table's bots, if it has some of one level and all its people are at this screen.
 * @param {Doc} doc
 */
export function soloLevel({ table: { seats, tag }, you }) {
  const levels = new Set(seats.filter((_seat, n) => !you.held.includes(n)).map((s) => s.level));
  const alone = seats.every(({ kind }, n) => kind === "bot" || you.held.includes(n));
  return alone && !tag && you.held.length && levels.size === 1 ? [...levels][0] : null;
}

/** A game that began in the middle of another does not count. @param {Doc} doc One that is over. */
export function keepResult(doc) {
  const { table, you, view } = doc;
  const level = soloLevel(doc);
  if (!level || table.head_start) return;
  const won = you.held.some((seat) => view.winners.includes(seat) && !table.seats[seat].resigned);
  const result = { scenario: table.scenario, level, difficulty: table.difficulty, won };
  remember("results", { ...allResults(), [table.id]: result });
}

/**
 * @param {string} scenario
 * @param {Offer["levels"]} levels
 */
export function resultsOf(scenario, levels) {
  /** @type {Map<string, boolean[]>} */
  const games = new Map();
  for (const { id, name } of levels) {
    for (const result of Object.values(allResults())) {
      if (result.scenario !== scenario || result.level !== id) continue;
      const label = [
        _("Bot: {level}", { level: name }),
        result.difficulty && difficultyName(result.difficulty),
      ];
      const key = label.filter(Boolean).join(" · ");
      games.set(key, [...(games.get(key) ?? []), result.won]);
    }
  }
  const rows = [...games].map(([label, wins]) => {
    const counts = { won: wins.filter(Boolean).length, played: wins.length };
    return h("li", {}, label, h("b", {}, _("{won} won of {played}", counts)));
  });
  const list = h("ul", { class: "sources results" }, rows);
  return rows.length > 0 && h("div", {}, h("span", { class: "caption" }, _("Your results")), list);
}
