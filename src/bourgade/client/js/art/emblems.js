/** Pictures that no rule of the booklet needs, for designers to give their own things. */

import { CREATURES } from "./creatures.js";
import {
  BARK,
  CREAM,
  GOLD,
  IRON,
  PINE,
  PLUM,
  RED,
  STEEL,
  STONE,
  WOOD,
  at,
  dot,
  line,
  ring,
  shape,
  turned,
  wash,
} from "./pen.js";
import { CROWN, SWORD } from "./people.js";
import { SHIP } from "./scenery.js";

const PAW =
  shape("M-7 9c-2-5 4-10 7-10s9 5 7 10c-4 3-10 3-14 0z", BARK) +
  [
    [-9, -2],
    [-3.5, -7],
    [3.5, -7],
    [9, -2],
  ]
    .map(([x, y]) => ring(x, y, 2.6, BARK))
    .join("");

/** The back of a face-down token. */
export const TOKEN_BACK =
  ring(24, 24, 21, PLUM) +
  line("M17 18c0-10 15-10 15-1 0 6-8 6-8 12", 4.5, CREAM) +
  dot(24, 37, 2.8, CREAM);

/** @type {Record<string, string>} */
export const EMBLEMS = {
  tower:
    shape("M13 45l2-29h18l2 29z", STONE) +
    shape("M10 17V5h6v4h5V5h6v4h5V5h6v12z", STONE) +
    wash("M29 17h4l2 28h-5z", IRON, 0.35) +
    shape("M20 45v-7c0-5 8-5 8 0v7z", BARK) +
    line("M24 21v6", 2.4) +
    line("M15 25h4M28 30h5M15 33h4", 0.8),
  coin:
    ring(24, 24, 18, GOLD) + ring(24, 24, 13, "#f3cf62") + line("M24 16v16M16 24h16", 3, "#a87a18"),
  chest:
    shape("M5 23h38v19H5z", WOOD) +
    shape("M5 23c0-16 38-16 38 0z", "#c4924f") +
    line("M13 13v29M35 13v29", 3, IRON) +
    shape("M20 19h8v11h-8z", GOLD) +
    dot(24, 25, 1.5),
  bell:
    ring(24, 7, 3.5, "none") +
    ring(24, 40, 4, BARK) +
    shape("M6 38c6-5 6-11 7-18 2-14 20-14 22 0 1 7 1 13 7 18z", GOLD) +
    line("M11 32h26", 1) +
    line("M18 26c0-6 0-9 3-12", 2, CREAM),
  flame:
    shape(
      "M24 45C7 45 5 28 15 17c0 5 2 7 4 8-1-10 3-17 9-22 0 10 13 16 12 28-1 9-7 14-16 14z",
      RED,
    ) + wash("M24 43c-9 0-10-8-5-14l3 3c0-5 2-9 5-11 0 6 7 9 6 15-1 5-4 7-9 7z", GOLD),
  tracks:
    [
      [14, 32],
      [33, 15],
    ]
      .map(([x, y]) => at(x, y, 1, PAW))
      .join(""),
  werewolf:
    ring(24, 24, 22, "#27304d") + ring(33, 13, 7, CREAM) + at(5, 8, 0.8, CREATURES.wolves) + dot(18.5, 27, 1.5, RED) + dot(30, 27, 1.5, RED),
  cleared: ring(24, 24, 19, CREAM) + line("M14 25l7 8 13-17", 5, PINE),
  sword: turned(35, SWORD),
  crown: CROWN,
  ship: SHIP,
  moon: shape("M30 4C8 3-1 33 20 43c9 4 19 0 24-8C24 40 15 16 30 4z", STEEL) + dot(14, 27, 2, IRON),
  star: shape("M24 3l6 14 15 1.5-11.5 10L37 44l-13-8-13 8 3.5-15.5L3 18.5 18 17z", GOLD),
};
