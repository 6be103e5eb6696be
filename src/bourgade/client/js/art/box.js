/** The figures of the stock of units. Heroes share a few bases, and carry their realm's arms. */

import { HORSE_HEAD, MANE } from "./creatures.js";
import {
  BARK,
  BLUE,
  CREAM,
  GOLD,
  INK,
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
import { CHAIN, CROWN, FACE, HOOD, SWORD, VEIL, shoulders } from "./people.js";

const BLACK = "#3d3835";
const HEATER = "M0 0h18v8c0 6-5 9-9 11-4-2-9-5-9-11z";
const HALO = ring(20, 19, 15, "#f6e29a");
const GREAT_HELM = "M10 12q10-6 20 0l1 18q-11 6-22 0z";

const FRANCE =
  shape(HEATER, BLUE) + wash("M9 2l2 5 3-1-1 4h-3v2l2 2H6l2-2v-2H5L4 6l3 1z", GOLD);
const ENGLAND = shape(HEATER, CREAM) + wash("M7.3 .7h3.4v4.8h6.6v3.4h-6.6V17L9 18l-1.7-1V8.9H.7V5.5h6.6z", RED);
const BURGUNDY = shape(HEATER, GOLD) + line("M3.5 3l10 10M14.5 3l-10 10", 2.4, RED);

/** A hero on foot. @type {(arms: string, head: string) => string} */
const lord = (arms, head) =>
  at(19, 4, 0.8, SWORD) + shoulders(LIVERY) + head + at(1, 28, 0.95, arms);

/** @type {(plume: string) => string} */
const bascinet = (plume) =>
  shape("M20 10C19 2 9-1 4 6c5-1 8 1 10 7z", plume) +
  FACE +
  shape("M10 28V19c0-6 5-10 10-13 5 3 10 7 10 13v9l-3-9H13z", STEEL) +
  line("M11 17.5h18", 1.8, GOLD);

/** @type {(beard: string) => string} */
const grizzled = (beard) =>
  shape("M9 30C5 5 35 5 31 30z", IRON) +
  FACE +
  shape("M12 26q4 3 8 1.5 4 1.5 8-1.5c0 6-4 9-8 10-4-1-8-4-8-10z", beard) +
  line("M15 21l4 1M26 21l-4 1", 1.4);

/** A horse's head over a cloth. @type {(coat: string, extra: string) => string} */
const steed = (coat, extra) =>
  at(
    2,
    1,
    1,
    shape(MANE, BARK) +
      shape(HORSE_HEAD, coat) +
      shape("M11 44c-1-5-1-9 0-14l17 2c2 4 5 7 6 12q-11 3-23 0z", LIVERY) +
      line("M37 24l-4 6M35 27L20 25", 1.4, RED) +
      dot(30, 19, 1.5) +
      extra,
  );

/** A mounted hero. @type {(arms: string, plume: string) => string} */
const rider = (arms, plume) =>
  steed(CREAM, shape("M25 11C24 2 15-2 9 3c5 0 9 3 11 10z", plume)) + at(3, 27, 1, arms);

/** @type {Record<string, string>} */
export const BOX = {
  militia:
    rod("M38 44V13", WOOD) +
    shape("M38 2l3.5 9-3.5 4-3.5-4z", STEEL) +
    shoulders(LIVERY) +
    FACE +
    shape("M11 20C10 8 30 8 29 20z", BARK) +
    ring(12, 37, 8.5, WOOD) +
    ring(12, 37, 2.6, STEEL),
  foot_knights:
    at(17, -1, 0.98, SWORD) +
    shoulders(LIVERY) +
    shape("M4 42c0-7 3-11 9-11l1 8zM36 42c0-7-3-11-9-11l-1 8z", STEEL) +
    shape("M10 30V19c0-7 5-11 10-14 5 3 10 7 10 14v11q-10 5-20 0z", STEEL) +
    shape("M13 22l7-2 7 2-7 10z", IRON) +
    line("M13 18h5M22 18h5", 2.2),
  gentry_knights:
    rod("M7 43V9", WOOD, 1.6) + shape("M7 1l2.5 9h-5z", STEEL) + steed(WOOD, ""),
  crossbowmen:
    shoulders(LIVERY) +
    FACE +
    shape("M6 20l6-4c1-12 15-12 16 0l6 4q-14 2-28 0z", IRON) +
    line("M25 27l11 8 11-8", 1) +
    rod("M36 45V20", WOOD, 2.6) +
    rod("M25 27q11-10 22 0", STEEL, 1.8) +
    shape("M36 14l2.5 6h-5z", STEEL),
  angel: at(
    4,
    0,
    1,
    shape("M14 36C2 36-4 22-2 8c5 6 10 8 13 14zM26 36c12 0 18-14 16-28-5 6-10 8-13 14z", CREAM) +
      line("M2 19l7 8M38 19l-7 8", 0.9) +
      shoulders(LIVERY) +
      shape("M10 30C5 8 35 8 30 30z", STRAW) +
      FACE +
      rod("M12 7c0-4 16-4 16 0s-16 4-16 0z", GOLD, 1.4),
  ),
  skeletons:
    at(21, 6, 0.74, SWORD) +
    shape("M6 45c0-8 6-12 14-12s14 4 14 12l-5-2-4 3-5-3-5 3-4-3z", LIVERY) +
    shape("M9 19C8 3 32 3 31 19c0 5-3 7-5 8v6H14v-6c-2-1-5-3-5-8z", CREAM) +
    dot(15.5, 19, 3) +
    dot(24.5, 19, 3) +
    wash("M20 22l2 4h-4z", INK) +
    line("M17 29v4M20 29v4M23 29v4", 0.9),
  ghosts:
    shape("M24 3c10 0 14 8 14 17l7 5-7 4 3 16-7-5-5 6-5-6-6 6-4-6-7 5 3-16-7-4 7-5C10 11 14 3 24 3z", "#dcebee") +
    wash("M12 30q12 6 24 0l1 5q-13 6-26 0z", LIVERY) +
    dot(19, 16, 2.6) +
    dot(29, 16, 2.6) +
    shape("M22 26c0-6 4-6 4 0 0 2-4 2-4 0z", INK),
  bonesetter:
    shape(VEIL, CREAM) +
    shoulders(LIVERY) +
    FACE +
    shape("M10 21c0-13 20-13 20 0q-10-7-20 0z", CREAM) +
    shape("M36 32c-6-4-5-11-2-13 4 3 4 8 2 13zM38 32c0-7 3-11 8-11 0 6-3 9-8 11z", LEAF) +
    shape("M28 33h18c0 7-3 9-5 11h-8c-2-2-5-4-5-11z", WOOD),
  hunter:
    shoulders(LIVERY) +
    shape(HOOD, BARK) +
    ring(20, 23.5, 7.2, SKIN) +
    dot(18, 23.5) +
    dot(23.5, 23.5) +
    shape("M24 32c7 5 14 2 16-9l7 4c-3 12-16 15-23 7z", CREAM) +
    line("M37 29l5 5", 1.8, GOLD),
  rider: rider(shape(HEATER, CREAM) + line("M3 11l6-6 6 6", 2.4, IRON), RED),
  french_lord: lord(FRANCE, bascinet(CREAM)),
  french_veteran: lord(FRANCE, grizzled(BARK)),
  french_rider: rider(FRANCE, BLUE),
  english_lord: lord(ENGLAND, bascinet(RED)),
  english_veteran: lord(ENGLAND, grizzled(CREAM)),
  english_rider: rider(ENGLAND, RED),
  burgundian_lord: lord(BURGUNDY, bascinet(PLUM)),
  black_prince: lord(
    ENGLAND,
    shape(GREAT_HELM, BLACK) +
      line("M13 20h5.5M21.5 20H27", 2, CREAM) +
      at(7, -4, 0.54, CROWN),
  ),
  king: lord(ENGLAND, CHAIN + grizzled(STRAW) + at(6.1, -3.6, 0.58, CROWN)),
  joan:
    rod("M33 45V3", WOOD, 1.6) +
    shape("M34 3h13l-3 7 3 8H34z", CREAM) +
    wash("M39.5 5l2 4 2-.5-1 3h-2v4h-2v-4h-2l-1-3 2 .5z", GOLD) +
    at(
      -2,
      0,
      1,
      shoulders(LIVERY) +
        shape("M5 42c0-7 3-11 9-11v8zM35 42c0-7-3-11-9-11v8z", STEEL) +
        FACE +
        shape("M10 27C6 6 34 6 30 27l-3-8H13z", BARK) +
        line("M18.5 28q2 1.2 4 0", 1.2, RED),
    ),
  bishop:
    rod("M39 45V15c-6-2-5-10 1-10s6 7 1 7", GOLD, 2) +
    shoulders(LIVERY) +
    line("M20 33v12M14 37h12", 2.6, CREAM) +
    FACE +
    shape("M12 18c-2-7 3-12 8-17 5 5 10 10 8 17z", CREAM) +
    line("M20 5v12M13 16.5h14", 2, GOLD),
  saint:
    HALO +
    rod("M41 44V22M36 28h10", WOOD, 2) +
    shape(VEIL, WATER) +
    shoulders(LIVERY) +
    FACE +
    shape("M10 21c0-13 20-13 20 0q-10-7-20 0z", WATER),
  tarasque:
    shape("M5 28l-3-9 7 2 1-10 6 6 5-10 4 10 7-5v14z", CREAM) +
    shape("M7 35h6v9H6zM18 36h6v8h-7zM28 35h6v9h-6z", LEAF) +
    shape("M3 37c-1-26 35-27 33 0z", PINE) +
    wash("M4 31h31l.3 5H3.7z", LIVERY) +
    line("M12 22l3 8M24 21l-2 9", 1) +
    shape("M29 24l3-6 4 3 6-2 1 5 4 7-4 7-9 1-5-6z", STRAW) +
    dot(39, 27, 1.5) +
    shape("M36 32h10l-3 4-2-2-2 2z", CREAM),
  witch:
    rod("M41 5l-3 27", WOOD) +
    shape("M35 31h7l4 14H31z", STRAW) +
    shape("M10 18l-4 16h28l-4-16z", STEEL) +
    shoulders(LIVERY) +
    FACE +
    shape("M21 24l6 4-6 1z", SKIN) +
    shape("M3 21l9-5 3-10L8 3c9-3 13 0 15 4l5 9 8 5q-16-2-33 0z", BLACK) +
    line("M13 15h14", 2, PLUM),
};
