/**
 * Each terrain's ground colour, and the motif strewn over it that tells it apart without colour.
 */

import { CREAM, GOLD, WATER, at, dot, line, shape, sized, turned, wash } from "./pen.js";

/** @typedef {{ground: string, motif: string, size: number, gap: number}} Terrain Sizes are in hex radii. */

const ROSE = "M24 1l4 19 19 4-19 4-4 19-4-19-19-4 19-4z";

/** Now and then, in place of a tuft of grass. */
export const DAISIES =
  line("M17 36V24M30 38V28", 2, "#93a463") +
  dot(17, 20, 5, CREAM) +
  dot(17, 20, 2, GOLD) +
  dot(31, 26, 4, CREAM) +
  dot(31, 26, 1.6, GOLD);

/** @type {Record<string, Terrain>} */
export const TERRAINS = {
  plain: {
    ground: "#cfd69c",
    motif: line("M24 32V18M18 32l-4-10M30 32l4-10", 2.6, "#93a463"),
    size: 0.2,
    gap: 0.36,
  },
  field: {
    ground: "#ecd283",
    motif: line("M24 44V8M16 10l8 8 8-8M16 20l8 8 8-8", 3, "#c09a3e"),
    size: 0.17,
    gap: 0.19,
  },
  village: {
    ground: "#e2c3a0",
    motif: wash("M10 38V24H5L24 8l19 16h-5v14H28V28h-8v10z", "#bf966e"),
    size: 0.2,
    gap: 0.27,
  },
  forest: {
    ground: "#84a56c",
    motif:
      wash("M24 2l10 16h-5l10 13h-6l8 9H26v7h-4v-7H7l8-9H9l10-13h-5z", "#5a8050") +
      wash("M24 2l10 16h-5l10 13h-6l8 9H24z", "#476c44"),
    size: 0.26,
    gap: 0.225,
  },
  marsh: {
    ground: "#a4bba5",
    motif:
      wash("M2 38c0-8 44-8 44 0s-44 8-44 0z", "#86abb0") +
      line("M22 38V10M29 38l4-18M16 38l-5-14", 1.8, "#52705a") +
      line("M22 6v9M34 15l-1.5 7", 4.4, "#6f5a3c"),
    size: 0.26,
    gap: 0.28,
  },
  rocky: {
    ground: "#cbc6ba",
    motif:
      wash("M4 36l5-15 12-7 10 8 3 14z", "#aaa496") +
      wash("M21 14l10 8 3 14H20zM36 38l3-8 7 3 1 5z", "#8d877b"),
    size: 0.22,
    gap: 0.25,
  },
  hill: {
    ground: "#cdb97e",
    motif:
      wash("M2 34C12 10 34 8 46 34z", "#dccb96") +
      line("M2 34C12 10 34 8 46 34M31 22l-3 7M36 26l-2.5 6M40 30l-1.5 4", 1.9, "#93793f"),
    size: 0.36,
    gap: 0.34,
  },
  mountain: {
    ground: "#bdb19c",
    motif:
      wash("M1 42L22 5l9 17 4-5 12 25z", "#a0947f") +
      wash("M22 5l9 17 4-5 12 25H27l-4-12 2-8z", "#776d5e") +
      wash("M22 5l6.5 12.5-4-1.5-3 4-2.5-4-4 1.5z", CREAM) +
      line("M1 42L22 5l9 17 4-5 12 25", 1, "#544b3f"),
    size: 0.75,
    gap: 0.56,
  },
  river: {
    ground: WATER,
    motif: line("M4 26q5-7 10 0t10 0 10 0 10 0", 2.6, "#e3f0f2"),
    size: 0.2,
    gap: 0.24,
  },
  sea: {
    ground: "#7dadc6",
    motif: line("M3 26q7 2 10.5-6 3.5 8 10.5 6 7 2 10.5-6 3.5 8 10.5 6", 2, "#d9ebf0"),
    size: 0.4,
    gap: 0.46,
  },
  hidden: {
    ground: "#e6d8b5",
    motif:
      line("M24 11a13 13 0 1 0 .01 0zM24 8.5a15.5 15.5 0 1 0 .01 0z", 0.6, "#c4ad7c") +
      turned(45, sized(0.62, wash(ROSE, "#cdb88a"))) +
      wash(ROSE, "#dac79c") +
      wash("M24 24V1l4 19zM24 24h23l-19 4zM24 24v23l-4-19zM24 24H1l19-4z", "#b99f6b"),
    size: 0.5,
    gap: 2,
  },
};

/** A hex of one terrain. @param {Terrain} terrain */
export function swatch({ ground, motif, size }) {
  const strewn = at(15.5, 6, 0.38, motif) + at(6.5, 20, 0.38, motif) + at(23.5, 21, 0.38, motif);
  return (
    shape("M13 5h22l11 19-11 19H13L2 24z", ground) + (size < 0.5 ? strewn : sized(0.62, motif))
  );
}
