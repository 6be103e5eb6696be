/** Going from area to area with the keyboard. */

/** @import {Place} from "./place.js" */
/** @import {Point} from "./types.js" */

/** @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * The nearest area in a direction, or from nowhere the one in the middle of the screen.
 * @param {Place[]} places
 * @param {Place | undefined} from
 * @param {Point} middle
 * @param {number[]} direction
 */
export function nextToward(places, from, middle, [dx, dy]) {
  const [x, y] = from?.heart ?? middle;
  /** @param {Place} place */
  const cost = ({ heart }) => {
    const along = (heart[0] - x) * dx + (heart[1] - y) * dy;
    const aside = Math.abs((heart[0] - x) * dy + (heart[1] - y) * dx);
    return from && along < Math.max(0.01, aside * 0.9) ? Infinity : Math.hypot(along, aside * 2);
  };
  return places
    .filter((place) => cost(place) < Infinity)
    .sort((a, b) => cost(a) - cost(b))
    .at(0);
}

/**
 * The areas in order, which reaches them all on a map of any shape.
 * @param {Place[]} places
 * @param {Place | undefined} from
 * @param {number} step
 */
export function nextInOrder(places, from, step) {
  return places.at(from ? (places.indexOf(from) + step) % places.length : 0);
}
