/** Shows frames one after another, at a pace that a person can follow. */

import { sleep } from "../dom.js";
import { isDeciding } from "../online/attention.js";
import { paced, settings } from "./settings.js";
import { isSpectacular } from "./spectacle.js";

/** @import { Frame } from "../types.js" */

const PAUSE = 220;
const PAUSE_ON_DICE = 800;
const GATHERING = 200;
const LONGEST_BACKLOG = 400;
/** Once another's turn has been watched so long, the rest of it is hurried, and then skipped. */
const [BRISK_AFTER, SKIP_AFTER] = [1600, 2400];
const BRISK = 2.5;
const TURNS = ["turn", "round", "camp"];

/** Whether a frame has nothing to watch but what the next will show too. @param {Frame} frame */
function isPreamble({ news }) {
  return news.every(({ text, event }) => !text || ["order", "turn", "herd"].includes(event.event));
}

export class Playback {
  /** @type {Frame[]} */
  #queue = [];
  #running = false;
  #skipping = false;
  /** How long the present turn has been watched, at the normal speed. */
  #watched = 0;
  #show;
  #settle;

  /**
   * @param {(frame: Frame, pace: number) => Promise<unknown>} show A pace of 0 shows it at once.
   * @param {(frame: Frame) => void} settle Called when the frame shown is the latest.
   */
  constructor(show, settle) {
    this.#show = show;
    this.#settle = settle;
  }

  get isRunning() {
    return this.#running;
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
        const next = this.#queue.findIndex((each) => !isPreamble(each));
        frame = this.#take(hurry || next < 0 ? this.#queue.length : next + 1);
        await (hurry ? this.#show(frame, 0) : this.#watch(frame));
      } while (this.#queue.length);
    } finally {
      this.#running = this.#skipping = false;
    }
    this.#settle(frame);
  }

  /** @param {Frame} frame */
  async #watch(frame) {
    const { news, doc } = frame;
    if (isDeciding(doc) || news.some(({ event }) => TURNS.includes(event.event))) this.#watched = 0;
    const began = performance.now();
    const pace = this.#watched > SKIP_AFTER ? 0 : this.#watched > BRISK_AFTER ? BRISK : 1;
    await this.#show(frame, pace);
    const pause = isSpectacular(news) ? PAUSE_ON_DICE : isPreamble(frame) ? 0 : PAUSE;
    if (pace && this.#queue.length && !this.#hurried()) await sleep(paced(pause) / pace);
    this.#watched += (performance.now() - began) * settings.speed;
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
