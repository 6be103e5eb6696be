/** The exact odds of an action, asked of the server once for each state. */

import { fill, h } from "../dom.js";
import { _, language } from "../i18n.js";

/** @import { Action, Chance } from "../types.js" */

/** @typedef {{n: number, action: number, summary: Chance[], note?: string}} Answer */

const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });

/** @param {Action} action */
export function isGamble(action) {
  return Boolean(action.attack || action.risk);
}

/**
 * The chance that a risk pays, which comes with the action.
 * @param {Action} action
 */
export function successRate({ chances }) {
  if (!chances?.success) return null;
  const [numerator, denominator = 1] = chances.success.split("/").map(Number);
  return percent.format(numerator / denominator);
}

/** @param {Chance} chance */
function row({ label, p, percent: share }) {
  return h(
    "span",
    { class: "chance", style: { "--share": `${share}%` } },
    h("span", {}, label),
    h("small", {}, p.length <= 11 && p),
    h("b", {}, percent.format(share / 100)),
  );
}

/** @param {Answer} answer */
function rows({ summary, note }) {
  return [summary.map(row), note && h("small", { class: "muted" }, note)];
}

export class Odds {
  #n = -1;
  /** @type {Map<number, {answer: Answer | null, tables: HTMLElement[]}>} */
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
   * A table of an action's odds, which fills itself in when the answer comes.
   * @param {Action} action
   */
  table(action) {
    if (!isGamble(action)) return null;
    let entry = this.#asked.get(action.id);
    if (!entry) {
      entry = { answer: null, tables: [] };
      this.#asked.set(action.id, entry);
      this.#send({ type: "odds", n: this.#n, action: action.id });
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
    const entry = this.#asked.get(answer.action);
    if (answer.n !== this.#n || !entry) return;
    entry.answer = answer;
    for (const table of entry.tables.splice(0)) fill(table, ...rows(answer));
  }
}
