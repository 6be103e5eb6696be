/**
 * What the player has entered and the server has not yet confirmed. It outlives the tab: the next
 * one at the table sends it. Each input is stored apart, so that two tabs overwrite nothing.
 */

import { keysUnder, newKey, recall, remember } from "../storage.js";

/**
 * `shown` is the seat that the page showed, and `time` when it was entered.
 * @typedef {{type: string, key: string, time: number, shown?: number, n?: number,
 *   text?: string}} Input
 */

/** What was asked about someone's absence may be untrue a little later. */
const PERISHABLE = ["free", "seat", "agree", "claim"];
const KEEPS_MS = 10 * 60_000;

/** The names under which a table's inputs are stored. @param {string} table */
export function unsentAt(table) {
  return keysUnder(`outbox.${table}.`);
}

export class Outbox {
  /** In the order of entry. @type {Input[]} */
  inputs = [];
  /** Whether they would outlast this page. */
  durable = true;
  #table;

  /** @param {string} table */
  constructor(table) {
    this.#table = table;
    // Release 1.1.0 kept a list for each tab.
    for (const input of recall(`outbox.${table}`, [], "sessionStorage")) this.add(input);
    remember(`outbox.${table}`, undefined, "sessionStorage");
    this.adopt();
  }

  /** Take up what other tabs have left, if anything. The server takes each input once. */
  adopt() {
    const found = unsentAt(this.#table)
      .flatMap((name) => recall(name, /** @type {Input | never[]} */ ([])))
      .filter(({ key }) => !this.inputs.some((input) => input.key === key))
      .sort((a, b) => a.time - b.time);
    this.inputs = [...this.inputs, ...found];
    return found.length > 0;
  }

  /** Remove the inputs that are too old to send, and say whether there were any. */
  dropPerished() {
    const perished = this.inputs.filter(
      ({ type, time }) => PERISHABLE.includes(type) && Date.now() - time > KEEPS_MS,
    );
    for (const { key } of perished) this.remove(key);
    return perished.length > 0;
  }

  /** @param {{type: string, shown?: number}} message */
  add(message) {
    const time = Math.max(Date.now(), (this.inputs.at(-1)?.time ?? 0) + 1);
    const input = { key: newKey(), ...message, time };
    this.inputs = [...this.inputs, input];
    this.durable = remember(`outbox.${this.#table}.${input.key}`, input);
    return input;
  }

  /** @param {string} key */
  remove(key) {
    this.inputs = this.inputs.filter((input) => input.key !== key);
    remember(`outbox.${this.#table}.${key}`, undefined);
  }
}
