/** A scenario's story and its clues, kept above the actions until the player has acted on them. */

import { h, redraw } from "../dom.js";

/** @import { Frame } from "../types.js" */

const TOLD = ["say", "find", "clear", "trace"];
const MOST_LINES = 4;

export class Tale {
  element = h("blockquote", { class: "speech tale", hidden: true });
  /** How many lines of the log the player has left behind. */
  #read;

  /** @param {Frame} frame */
  constructor({ doc }) {
    this.#read = doc.since;
  }

  /** @param {Frame} frame */
  show({ doc, log }) {
    this.#read = Math.min(this.#read, log.length);
    const texts = log
      .slice(this.#read)
      .flatMap(({ event, text }, index) =>
        TOLD.includes(event.event) ? (doc.secrets[this.#read + index] ?? text ?? []) : [],
      )
      .slice(-MOST_LINES);
    this.element.hidden = !texts.length;
    redraw(this.element, texts, () => texts.map((text) => h("p", {}, text)));
  }

  /** The player acts on this position. @param {Frame} frame */
  pass({ log }) {
    this.#read = log.length;
  }
}
