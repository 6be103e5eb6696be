/** What the player has entered and the server has not yet confirmed. It outlives a reload. */

import { newKey, recall, remember } from "../storage.js";

/** @typedef {{type: string, key: string, n?: number, text?: string}} Input */

export class Outbox {
  /** @type {Input[]} */
  inputs;
  #name;

  /** @param {string} table */
  constructor(table) {
    this.#name = `outbox.${table}`;
    this.inputs = recall(this.#name, [], "sessionStorage");
  }

  /** @param {{type: string}} message */
  add(message) {
    const input = { ...message, key: newKey() };
    this.#store([...this.inputs, input]);
    return input;
  }

  /** @param {string} key */
  remove(key) {
    this.#store(this.inputs.filter((input) => input.key !== key));
  }

  /** @param {Input[]} inputs */
  #store(inputs) {
    this.inputs = inputs;
    remember(this.#name, inputs.length ? inputs : undefined, "sessionStorage");
  }
}
