/** Soldiers, royalty and civilians, as busts told apart by headgear and by what they hold. */

import {
  BARK,
  CREAM,
  GOLD,
  IRON,
  LEAF,
  LIVERY,
  PINE,
  PLUM,
  RED,
  SKIN,
  STEEL,
  STRAW,
  WATER,
  WOOD,
  at,
  dot,
  line,
  ring,
  rod,
  shape,
  wash,
} from "./pen.js";

/** @type {(fill: string) => string} */
export const shoulders = (fill) => shape("M6 44c0-9 6-13 14-13s14 4 14 13q-14 3-28 0z", fill);
export const FACE = ring(20, 23, 8.5, SKIN) + dot(17.5, 24) + dot(23.5, 24);
export const CHAIN = line("M12 34q8 10 16 0", 2, GOLD) + ring(20, 40, 2.4, GOLD);
export const VEIL = "M10 20c-1 7-3 11-5 15q15 4 30 0c-2-4-4-8-5-15-2-9-18-9-20 0z";
export const HOOD = "M20 6c7 3 12 9 12 18l2 10q-14 7-28 0l2-10c0-9 5-15 12-18z";

export const SWORD =
  shape("M24 2l3.5 5v26h-7V7z", STEEL) +
  line("M24 9v21", 0.8, IRON) +
  rod("M24 35v7", BARK, 2.6) +
  rod("M16 34h16", GOLD, 2.4) +
  ring(24, 44, 2.6, GOLD);

export const CROWN =
  shape("M9 36L4 14l11 9 9-14 9 14 11-9-5 22z", GOLD) +
  shape("M9 35h30v6H9z", GOLD) +
  ring(4.5, 13, 2.4, CREAM) +
  ring(24, 8, 2.6, CREAM) +
  ring(43.5, 13, 2.4, CREAM) +
  ring(24, 28, 2.8, RED);

/** @type {(coat: string) => string} */
const burgher = (coat) =>
  shoulders(coat) +
  CHAIN +
  shape("M29 14c5 2 5 10 3 16l-5-3z", coat) +
  FACE +
  shape("M12 26q4 3 8 1.5 4 1.5 8-1.5c0 6-4 9-8 10-4-1-8-4-8-10z", CREAM) +
  shape("M11 14C9 5 20 3 27 5c4 2 4 6 2 9z", coat) +
  rod("M10.5 16.5q9.5-4 19 0", BARK, 4) +
  shape("M36 29l-2-5h9l-2 5c7 5 6 13-2.5 13S29 34 36 29z", GOLD) +
  line("M35 29h7", 2, RED);

/** @type {Record<string, string>} */
export const PEOPLE = {
  peasants:
    rod("M39 44V17", WOOD) +
    rod("M34 5v8q0 4 5 4t5-4V5M39 4v13", STEEL, 1.3) +
    shoulders(LIVERY) +
    line("M15 32l5 7 5-7", 1.6, CREAM) +
    FACE +
    shape("M3 19q4-4 9-5c1-10 15-10 16 0q5 1 8 5-16 3-33 0z", STRAW) +
    line("M12 14.5q8 2 16 0", 2, BARK),
  halberdiers:
    rod("M38 44V7", WOOD) +
    shape("M38 0l2 8h-4z", STEEL) +
    shape("M39 11l7-3q3 7 0 14l-7-4zM37 12l-6 2 6 3z", STEEL) +
    shoulders(LIVERY) +
    FACE +
    shape("M6 20l6-4c1-12 15-12 16 0l6 4q-14 2-28 0z", STEEL) +
    line("M20 7v9", 1, IRON),
  captain:
    at(19, 4, 0.8, SWORD) +
    shoulders(LIVERY) +
    CHAIN +
    FACE +
    shape("M14 28q6-4 12 0-6 6-12 0z", BARK) +
    shape("M20 10C19 2 9-1 4 6c5-1 8 1 10 7z", RED) +
    shape("M10 27V18c1-13 19-13 20 0v9l-3-8H13z", STEEL) +
    line("M11 17.5h18", 1.8, GOLD),
  pikemen:
    rod("M33 44l5-28", WOOD) +
    shape("M40.5 1l2 11-5 6-2.5-7z", STEEL) +
    shoulders(LIVERY) +
    shape("M10 19h20l1 14q-11 6-22 0z", IRON) +
    FACE +
    shape("M10 20c0-8 5-13 10-16 5 3 10 8 10 16z", STEEL) +
    shape("M9.5 18h21v3.5H22V27h-3v-5.5H9.5z", STEEL),
  archers:
    shoulders(LIVERY) +
    shape(HOOD, PINE) +
    ring(20, 23.5, 7.2, SKIN) +
    dot(18, 23.5) +
    dot(23.5, 23.5) +
    line("M35 3v42", 1) +
    rod("M35 3c13 11 13 31 0 42", WOOD, 2.4),
  short_bows:
    shoulders(LIVERY) +
    FACE +
    shape("M17 13C13 7 9 4 4 4c1 6 5 10 10 12z", RED) +
    shape("M8 20l9-12 17 11q-13-1-26 1z", LEAF) +
    line("M33 23l-9 12 9 11", 1) +
    rod("M33 23c1 4 7 5 7 12s-6 7-7 11", WOOD) +
    rod("M17 35h26", CREAM, 1) +
    shape("M47.5 35l-6-3.5v7z", STEEL),
  sergeants:
    at(18.5, 0, 0.86, SWORD) +
    shoulders(IRON) +
    shape("M11 11q10-6 20 0l1 18q-11 6-22 0z", STEEL) +
    line("M21 9v22", 2.6, GOLD) +
    line("M13 18h5.5M23.5 18h5.5", 2.6) +
    dot(26, 24, 0.8) +
    dot(26, 27, 0.8) +
    shape("M3 27h18v8c0 6-5 9-9 11-4-2-9-5-9-11z", LIVERY) +
    line("M6 38l6-6 6 6", 2.4, CREAM),
  plague_bearers:
    shape("M5 45c0-7 3-11 7-13h16c4 2 7 6 7 13l-5-3-3 4-5-4-4 4-4-4-4 4z", LIVERY) +
    shape("M20 4c8 3 13 10 13 19l1 12-5-2-3 5-6-3-6 3-3-5-5 2 1-12c0-9 5-16 13-19z", "#4a4540") +
    shape("M12.5 21c0-10 15-10 15 0 0 4-3 5-3.5 6v4h-8v-4c-.5-1-3.5-2-3.5-6z", "#d3dea6") +
    dot(16.8, 21, 2.3) +
    dot(23.2, 21, 2.3) +
    line("M18.7 28v3M21.3 28v3", 0.9) +
    rod("M40 20v6", WOOD) +
    ring(40, 37.5, 1.8, IRON) +
    shape("M33.5 36c2-2 1-11 6.5-11s4.5 9 6.5 11z", GOLD),
  burgher: burgher(LIVERY),
  queen: at(
    4,
    0,
    1,
    shape(VEIL, CREAM) +
      shoulders(LIVERY) +
      CHAIN +
      FACE +
      line("M18.5 28q2 1.2 4 0", 1.2, RED) +
      at(6.1, -3.6, 0.58, CROWN),
  ),
  prince:
    at(20, 4, 0.8, SWORD) +
    shoulders(LIVERY) +
    line("M12 34l16 10", 2.6, CREAM) +
    shape("M9 29C5 6 35 6 31 29z", BARK) +
    FACE +
    shape("M11 19v-7l4.5 3L20 10l4.5 5 4.5-3v7z", GOLD),
};

/** @type {Record<string, string>} */
export const CIVILIANS = {
  merchant:
    shape(VEIL, STRAW) +
    shoulders(LEAF) +
    FACE +
    shape("M10 21c0-13 20-13 20 0q-10-7-20 0z", CREAM) +
    ring(32, 31, 3.4, RED) +
    ring(41, 31, 3.4, GOLD) +
    ring(36.5, 29, 3.4, RED) +
    shape("M26 33h21l-3 11H29z", WOOD) +
    line("M28 38.5h17M33 33l1 11M40 33l-1 11", 0.9),
  blacksmith:
    rod("M36 44l3-28", WOOD, 2.4) +
    shape("M31 8l16 2-1 9-16-2z", IRON) +
    shoulders(SKIN) +
    shape("M13 32h14l2 13q-9 1-18 0z", BARK) +
    FACE +
    shape("M11.5 25q4 4 8.5 2 4.5 2 8.5-2c1 7-3 11-8.5 11s-9.5-4-8.5-11z", "#3d332b") +
    shape("M11.5 20c1-9 16-9 17 0z", RED),
  soothsayer:
    shoulders(PLUM) +
    FACE +
    shape("M12.5 27q7.5 2 15 0c0 7-4 11-7.5 16-3.5-5-7.5-9-7.5-16z", CREAM) +
    shape("M7 20l6-4L22 1l5 15 6 4z", PLUM) +
    wash("M20.5 9l1.2 3 3 1.2-3 1.2-1.2 3-1.2-3-3-1.2 3-1.2z", GOLD) +
    shape("M33 44l2-6h7l2 6z", GOLD) +
    ring(38.5, 32, 7, WATER) +
    line("M35 31q1-3 4-3", 1.4, CREAM),
  noble_lady:
    shape("M36 3c8 8 4 20 9 30q-5 3-10 0c2-10 2-20 1-30z", CREAM) +
    shoulders("#c2607a") +
    CHAIN +
    FACE +
    line("M18.5 28q2 1.2 4 0", 1.2, RED) +
    shape("M13 16L37 2l-8 21q-6-7-16-7z", "#c2607a") +
    rod("M13 17q10-1 15.5 6", GOLD, 1.6),
  burgher: burgher("#3f6f78"),
  priest:
    rod("M40 44V6M34 13h12", GOLD, 2.4) +
    shoulders("#4a4540") +
    line("M15 33v11M25 33v11", 3, CREAM) +
    FACE +
    rod("M11.5 22q0-3 2-4.5 6.5 2.5 13 0 2 1.5 2 4.5", BARK, 2.2),
};
