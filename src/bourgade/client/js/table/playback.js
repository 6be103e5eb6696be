/** Shows frames one after another, at a pace that a person can follow. */

import { sleep } from "../dom.js";
import { isDeciding } from "../online/attention.js";
import { paced, settings } from "./settings.js";

/** @import { Frame } from "../types.js" */

const PAUSE = 300;
const PAUSE_ON_DICE = 900;
const GATHERING = 200;
const LONGEST_BACKLOG = 150;

/** @param {Frame} frame */
function pauseAfter({ news }) {
  if (news.some((line) => line.event.dice)) return paced(PAUSE_ON_DICE);
  return news.some((line) => line.text) ? paced(PAUSE) : 0;
}

export class Playback {
  /** @type {Frame[]} */
  #queue = [];
  #running = false;
  #skipping = false;
  #show;
  #settle;

  /**
   * @param {(frame: Frame, animate: boolean) => Promise<unknown>} show
   * @param {(frame: Frame) => void} settle Called when the frame shown is the latest.
   */
  constructor(show, settle) {
    this.#show = show;
    this.#settle = settle;
  }

  /** How many frames are yet to be shown. */
  get backlog() {
    return this.#queue.length;
  }

  /** @param {Frame} frame */
  push(frame) {
    this.#queue.push(frame);
    if (!this.#running) this.#run();
  }

  /** Go straight to the latest frame. */
  skip() {
    this.#skipping = this.#running;
  }

  async #run() {
    this.#running = true;
    let frame;
    try {
      do {
        if (!settings.speed) await this.#gather();
        const hurry = this.#hurried();
        frame = this.#take(hurry ? this.#queue.length : 1);
        await this.#show(frame, !hurry);
        if (this.#queue.length && !this.#hurried()) await sleep(pauseAfter(frame));
      } while (this.#queue.length);
    } finally {
      this.#running = this.#skipping = false;
    }
    this.#settle(frame);
  }

  /** With no animation, a run of other players' moves is drawn once, not move by move. */
  async #gather() {
    const deadline = performance.now() + GATHERING;
    const passing = (/** @type {Frame} */ { doc, fresh }) => !fresh && !isDeciding(doc);
    while (!document.hidden && this.#queue.every(passing) && performance.now() < deadline)
      await sleep(10);
  }

  #hurried() {
    const stale = this.#queue.length > LONGEST_BACKLOG || this.#queue.some((frame) => frame.fresh);
    return stale || this.#skipping || document.hidden || !settings.speed;
  }

  /**
   * @param {number} count
   * @returns {Frame} The next frames as one.
   */
  #take(count) {
    const frames = this.#queue.splice(0, count);
    const news = frames.flatMap((frame) => frame.news);
    return { ...frames[count - 1], news, fresh: frames.some((frame) => frame.fresh) };
  }
}
