/** Asks the server what the player's gestures can mean. */

import { settings } from "../table/settings.js";

/** @import { Offer, Wishes } from "./types.js" */

/** Without an answer by then, the decision is offered step by step. */
const PATIENCE_MS = 4000;

/** @type {Offer} */
export const NO_PLANS = {
  stacks: [],
  gifts: [],
  ending: null,
  repeats: [],
  queue: null,
  routine: true,
  likely: null,
};

export class Planner {
  /** @type {{question: string, answer: Promise<Offer>, settle: (offer: Offer) => void} | null} */
  #latest = null;
  #send;

  /** @param {(message: object) => unknown} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {number} n
   * @param {Wishes} wishes
   */
  ask(n, { leave, order }) {
    const asked = { n, leave, order, free: settings.gifts };
    const question = JSON.stringify(asked);
    if (question === this.#latest?.question) return this.#latest.answer;
    /** @type {(offer: Offer) => void} */
    let settle = () => {};
    /** @type {Promise<Offer>} */
    const answer = new Promise((resolve) => (settle = resolve));
    this.#latest = { question, answer, settle };
    setTimeout(settle, this.#send({ type: "plans", ...asked }) ? PATIENCE_MS : 0, NO_PLANS);
    return answer;
  }

  /** @param {Offer & Wishes & {n: number, free: boolean}} message */
  receive(message) {
    const { n, leave, order, free } = message;
    if (JSON.stringify({ n, leave, order, free }) === this.#latest?.question)
      this.#latest.settle(message);
  }

  forget() {
    this.#latest = null;
  }
}
