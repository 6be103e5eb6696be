/** Each seat's colour and shape. */

import { CREAM, LIVERY, at, shape, sized, wash } from "./pen.js";

const SEATS = [
  {
    colour: "#a52c24",
    outline: "M24 1.5a22.5 22.5 0 1 0 .01 0z",
    charge: "M24 15a9 9 0 1 0 .01 0z",
  },
  {
    colour: "#22549c",
    outline: "M3.5 4.5Q24 0 44.5 4.5V24c0 13-11 20-20.5 23.5C14.5 44 3.5 37 3.5 24z",
    charge: "M12 26l12-12 12 12v8L24 22 12 34z",
  },
  {
    colour: "#d18f0f",
    outline: "M6 3h36q3 0 3 3v36q0 3-3 3H6q-3 0-3-3V6q0-3 3-3z",
    charge: "M20 11h8v9h9v8h-9v9h-8v-9h-9v-8h9z",
  },
  {
    colour: "#6a3590",
    outline: "M24-1.5Q41 7 49.5 24 41 41 24 49.5 7 41-1.5 24 7 7 24-1.5z",
    charge: "M24 10l4 10 10 4-10 4-4 10-4-10-10-4 10-4z",
  },
];

/** The paint of a seat, or of what belongs to nobody. @param {number | null | undefined} seat */
export function seatColour(seat) {
  if (seat === null || seat === undefined) return "#7a6a58";
  return SEATS[seat % SEATS.length].colour;
}

/** The path of a seat's shape. @param {number} seat */
export function seatOutline(seat) {
  return SEATS[seat % SEATS.length].outline;
}

/** @param {number} seat */
export function emblemArt(seat) {
  return shape(seatOutline(seat), LIVERY) + wash(SEATS[seat % SEATS.length].charge, CREAM);
}

/**
 * A figure on its seat's token.
 * @param {number} seat
 * @param {string} figure
 */
export function tokenArt(seat, figure) {
  const outline = seatOutline(seat);
  return shape(outline, LIVERY) + sized(0.8, wash(outline, "#f8edd2")) + at(4.6, 3.2, 0.81, figure);
}
