/** This browser's preferences at the table. */

import { recall, remember } from "../storage.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const settings = {
  /** 1 is the normal pace and 2 twice as fast; 0 shows every change at once. */
  speed: recall("speed", 1),
  curtain: recall("curtain", true),
  confirmEnd: recall("confirmEnd", false),
  gifts: recall("gifts", true),
  sound: recall("sound", true),
  notify: recall("notify", false),
  shortcuts: recall("shortcuts", true),
};

/**
 * @template {keyof typeof settings} K
 * @param {K} key
 * @param {(typeof settings)[K]} value
 */
export function setSetting(key, value) {
  settings[key] = value;
  remember(key, value);
}

/** The speed at which things move. With reduced motion nothing does, but the pauses stay. */
export function motionSpeed() {
  return stillness.matches ? 0 : settings.speed;
}

/** @param {number} milliseconds A pause at the normal pace. */
export function paced(milliseconds) {
  return settings.speed ? milliseconds / settings.speed : 0;
}
