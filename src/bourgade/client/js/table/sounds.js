/** A few quiet sounds, made on the spot from plain tones. */

import { settings } from "./settings.js";

/** @import { Line } from "../types.js" */
/** @typedef {[hertz: number, start: number, seconds: number, wave: OscillatorType]} Note */

const VOLUME = 0.06;

/** By event, the most striking first. @type {Record<string, Note[]>} */
const TUNES = {
  over: [
    [392, 0, 0.3, "triangle"],
    [494, 0.16, 0.3, "triangle"],
    [587, 0.32, 0.7, "triangle"],
  ],
  ambush: [
    [196, 0, 0.25, "sawtooth"],
    [139, 0.12, 0.45, "sawtooth"],
  ],
  hold_full: [
    [880, 0, 0.6, "sine"],
    [880, 0.25, 0.8, "sine"],
  ],
  destroyed: [
    [110, 0, 0.25, "triangle"],
    [82, 0.05, 0.3, "triangle"],
  ],
  roll: [
    [620, 0, 0.03, "square"],
    [480, 0.07, 0.03, "square"],
    [700, 0.16, 0.03, "square"],
  ],
  build: [
    [260, 0, 0.06, "triangle"],
    [260, 0.14, 0.06, "triangle"],
  ],
  load: [
    [330, 0, 0.08, "triangle"],
    [440, 0.07, 0.14, "sine"],
  ],
  move: [[150, 0, 0.06, "triangle"]],
};
/** @type {Note[]} */
const SUMMONS = [
  [523, 0, 0.18, "sine"],
  [784, 0.12, 0.35, "sine"],
];

/** @type {AudioContext | null} */
let context = null;
// A browser lets a page make sounds only once it has been touched.
for (const type of ["pointerup", "keydown"])
  addEventListener(type, () => settings.sound && (context ??= new AudioContext()), true);

/** @param {Note[]} notes */
function play(notes) {
  if (!settings.sound || !context) return;
  for (const [frequency, start, seconds, type] of notes) {
    const time = context.currentTime + start;
    const tone = new OscillatorNode(context, { frequency, type });
    const level = new GainNode(context, { gain: type === "square" ? VOLUME / 3 : VOLUME });
    level.gain.setTargetAtTime(0, time, seconds / 3);
    tone.connect(level).connect(context.destination);
    tone.start(time);
    tone.stop(time + 2 * seconds);
  }
}

/** @param {Line[]} news */
export function sound(news) {
  const name = Object.keys(TUNES).find((key) => news.some(({ event }) => event.event === key));
  if (name) play(TUNES[name]);
}

export function summon() {
  play(SUMMONS);
}
