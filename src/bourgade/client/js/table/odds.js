/** The exact odds of an action, asked of the server once for each state. */

import { fill, h } from "../dom.js";
import { _, language } from "../i18n.js";

/** @import { Action, Chance } from "../types.js" */

/** @typedef {{after: number[], action: number}} Gamble */
/** @typedef {Gamble & {n: number, summary: Chance[], note?: string}} Answer */

/**
 * A chance, never rounded to 0% or 100% unless it is exactly that.
 * @param {number} share
 */
export function chanceText(share, places = 0) {
  const { format } = new Intl.NumberFormat(language, {
    style: "percent",
    maximumFractionDigits: places,
  });
  const least = 0.01 / 10 ** places;
  if (share > 0 && share < least) return `<${format(least)}`;
  return share < 1 && share > 1 - least ? `>${format(1 - least)}` : format(share);
}

/** @param {string} text Such as "2/3". */
export function fraction(text) {
  const [numerator, denominator = 1] = text.split("/").map(Number);
  return numerator / denominator;
}

/** Whether it is an attack that strikes only scenery. @param {Action} action */
export function isHarmless({ attack }) {
  return Array.isArray(attack?.defenders) && !attack.defenders.length;
}

/** @param {Action} action */
export function isGamble(action) {
  return Boolean(action.attack || action.risk) && !isHarmless(action);
}

/** @param {Action} action */
export function gambleOf(action) {
  return isGamble(action) ? { after: [], action: action.id } : null;
}

/** @param {Chance} chance */
function row({ label, p, share, text }) {
  return h(
    "span",
    { class: "chance", style: { "--share": `${100 * share}%` } },
    h("span", {}, label),
    h("small", {}, p.length <= 11 && p),
    h("b", {}, text),
  );
}

/** @param {Answer} answer */
function rows({ summary, note }) {
  return [summary.map(row), note && h("small", { class: "muted" }, note)];
}

export class Odds {
  #n = -1;
  /** @type {Map<string, {answer: Answer | null, tables: HTMLElement[]}>} */
  #asked = new Map();
  #send;

  /** @param {(message: object) => unknown} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {number} n The number of the state now shown. */
  reset(n) {
    this.#n = n;
    this.#asked.clear();
  }

  /**
   * A table of odds, which fills itself in when the answer comes.
   * @param {Gamble | null} gamble
   */
  table(gamble) {
    if (!gamble) return null;
    const key = String([gamble.after, gamble.action]);
    let entry = this.#asked.get(key);
    if (!entry) {
      entry = { answer: null, tables: [] };
      this.#asked.set(key, entry);
      this.#send({ type: "odds", n: this.#n, ...gamble });
    }
    const table = h(
      "span",
      { class: "odds" },
      entry.answer ? rows(entry.answer) : _("Working out the odds…"),
    );
    if (!entry.answer) entry.tables.push(table);
    return table;
  }

  /** @param {Answer} answer */
  receive(answer) {
    const entry = this.#asked.get(String([answer.after, answer.action]));
    if (answer.n !== this.#n || !entry) return;
    entry.answer = answer;
    for (const table of entry.tables.splice(0)) fill(table, ...rows(answer));
  }
}
