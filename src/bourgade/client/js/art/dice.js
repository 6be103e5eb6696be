/** The dice. Each colour also has its own corner marks, so that none is known by colour alone. */

import { CREAM, INK, PLUM, STRAW, dot, line, shape, wash } from "./pen.js";

/**
 * Each face in one colour on a ground.
 * @type {Record<string, (mark: string, ground: string) => string>}
 */
export const FACES = {
  kill: (mark, ground) =>
    wash("M11 22c0-17 26-17 26 0 0 6-3 8-6 9v7H17v-7c-3-1-6-3-6-9z", mark) +
    dot(18.5, 22.5, 3.6, ground) +
    dot(29.5, 22.5, 3.6, ground) +
    wash("M24 26l2 4.5h-4z", ground) +
    line("M21.5 34v4M26.5 34v4", 1.4, ground),
  disrupt: (mark) =>
    wash(
      "M24 7l3.5 10L37 12l-4 9.5 9 4-10 3L35 38l-9-5-4 9-2.5-10L10 35l5-8.5L6 21l10.5-1L14 10l7.5 6z",
      mark,
    ),
  push: (mark) => wash("M9 19h14v-9l17 14-17 14v-9H9z", mark),
  shield: (mark, ground) =>
    wash("M11 12q7 0 13-3 6 3 13 3v11c0 9-7 14-13 17-6-3-13-8-13-17z", mark) +
    wash("M24 13q5 2 9.5 2.3V23c0 6-4 10-9.5 13z", ground, 0.55),
  blank: (mark) => line("M20 24h8", 2, mark),
  trample: (mark) =>
    wash("M14 35c0-6 5-10 10-10s10 4 10 10c-2 6-7 2-10 2s-8 4-10-2z", mark) +
    wash(
      "M24 6c6 9 5 17 0 17s-6-8 0-17zM9 13c9 4 11 12 6.5 13.5S8 21 9 13zM39 13c-9 4-11 12-6.5 13.5S40 21 39 13z",
      mark,
    ),
  death: (mark, ground) =>
    wash("M13 36V21c0-16 22-16 22 0v15h4v4H9v-4z", mark) +
    line("M24 16v15M19 21.5h10", 2.6, ground),
  rally: (mark) => line("M15 39V10", 3, mark) + wash("M15 10h23l-6 8 6 8H15z", mark),
  delayed_rally: (mark) =>
    line("M14 10h20M14 38h20M16 10c0 14 16 14 16 28M32 10c0 14-16 14-16 28", 2.6, mark) +
    wash("M17 38l7-9 7 9zM20 17h8l-4 6z", mark),
};

const CORNERS = [
  [8, 8],
  [40, 40],
  [40, 8],
  [8, 40],
];

/** @type {Record<string, {ground: string, mark: string, studs: number}>} */
const DICE = {
  black: { ground: "#33302e", mark: CREAM, studs: 4 },
  red: { ground: "#a8322a", mark: CREAM, studs: 3 },
  yellow: { ground: "#ecc443", mark: INK, studs: 2 },
  white: { ground: "#ffffff", mark: INK, studs: 0 },
  purple: { ground: PLUM, mark: CREAM, studs: 1 },
  doom: { ground: "#3f5b3a", mark: STRAW, studs: 0 },
};

/**
 * @param {string} colour
 * @param {string | null} face Null for a die that has not been rolled.
 */
export function dieArt(colour, face) {
  const { ground, mark, studs } = DICE[colour] ?? DICE.white;
  const cube = line("M24 13l10 5.5v11L24 35l-10-5.5v-11zM14 18.5L24 24l10-5.5M24 24v11", 1.6, mark);
  return (
    shape("M10 2h28q8 0 8 8v28q0 8-8 8H10q-8 0-8-8V10q0-8 8-8z", ground) +
    wash(
      "M2.7 37q1 5 7.3 5h28q6.3 0 7.3-5c0 6-2 8.3-7.3 8.3H10c-5.3 0-7.3-2.3-7.3-8.3z",
      INK,
      0.2,
    ) +
    CORNERS.slice(0, studs)
      .map(([x, y]) => dot(x, y, 1.9, mark))
      .join("") +
    (face && face in FACES ? FACES[face](mark, ground) : cube)
  );
}
