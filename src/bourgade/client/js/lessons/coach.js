/** Follows a lesson's script, and says what to read and do at each position. */

import { recall, remember } from "../storage.js";

/** @import {Advice} from "../table/coach.js" */

/**
 * @typedef {Pick<Advice, "title" | "text" | "rule" | "point" | "area">} Page
 * @typedef {{phase: string, actions: {text: string}[], prompt: {id: string} | null}} View
 *
 * @typedef {object} Words
 * @property {Record<string, Page>} PAGES By the names that the script gives them.
 * @property {(view: View) => Advice | null} [afterwards] Advice for the free play after the script.
 *
 * @typedef {object} Beat One decision of the learner's.
 * @property {number} log The length of the log there.
 * @property {string[]} offered
 * @property {number} id The action to take.
 * @property {string[]} pages The last stays up for the decision, and until there are new ones.
 */

export class Coach {
  /** The pages that the learner has gone past with "Next", at this table. @type {string[]} */
  #read = recall("lesson", /** @type {Record<string, string[]>} */ ({}))[location.pathname] ?? [];
  #beats;
  #closing;
  #words;
  #order;

  /**
   * @param {{beats: Beat[], closing: string[]}} plan
   * @param {Words} words
   */
  constructor({ beats, closing }, words) {
    this.#beats = beats;
    this.#closing = closing;
    this.#words = words;
    this.#order = [...beats.flatMap((beat) => beat.pages), ...closing];
  }

  /**
   * @param {{view: View, log: unknown[]}} position
   * @returns {Advice | null}
   */
  advise({ view, log }) {
    const offered = view.actions
      .map(({ text }) => text)
      .sort()
      .join();
    const index = this.#beats.findIndex(
      (beat) => beat.log === log.length && beat.offered.toSorted().join() === offered,
    );
    if (index >= 0) return this.#teach(index);
    const next = this.#beats.findIndex((beat) => beat.log >= log.length);
    if (next >= 0 && !offered) return this.#page(this.#pageAt(next - 1));
    const { afterwards } = this.#words;
    if (!afterwards)
      return (
        this.#unread(this.#closing.slice(0, -1)) ?? {
          ...this.#page(this.#order.at(-1)),
          done: true,
        }
      );
    return (view.phase === "over" ? null : this.#unread(this.#closing)) ?? afterwards(view);
  }

  /** @param {number} index */
  #teach(index) {
    const { pages } = this.#beats[index];
    const unread = this.#unread(pages.slice(0, -1));
    if (unread) return unread;
    const page = this.#page(this.#pageAt(index));
    const end = this.#beats.findIndex((beat, at) => at > index && beat.pages.length > 0);
    return {
      ...page,
      script: this.#beats.slice(index, end < 0 ? undefined : end).map(({ id }) => id),
    };
  }

  /** The page that is up at a beat. @param {number} index */
  #pageAt(index) {
    return this.#beats
      .slice(0, index + 1)
      .flatMap((beat) => beat.pages)
      .at(-1);
  }

  /** The first of these pages that is still to be read, with its way on. @param {string[]} names */
  #unread(names) {
    const name = names.find((each) => !this.#read.includes(each));
    if (!name) return null;
    const next = () => {
      this.#read.push(name);
      remember("lesson", { [location.pathname]: this.#read });
    };
    return { ...this.#page(name), next };
  }

  /** @returns {Advice} */
  #page(name = this.#order[0]) {
    return {
      ...this.#words.PAGES[name],
      step: this.#order.indexOf(name) + 1,
      steps: this.#order.length,
    };
  }
}
