/** Goods, orders and the pictures on cards. */

import { CREATURES, HORSESHOE, WING } from "./creatures.js";
import { SWORD } from "./people.js";
import {
  BARK,
  BLUE,
  CREAM,
  GOLD,
  INK,
  LEAF,
  LIVERY,
  PINE,
  PLUM,
  RED,
  STEEL,
  STONE,
  STRAW,
  WATER,
  WOOD,
  at,
  dot,
  line,
  liveried,
  ring,
  rod,
  shape,
  sized,
  turned,
  wash,
} from "./pen.js";
import { PAW, SCENERY, SHEAF } from "./scenery.js";

const STAR = "M24 3l6 14 15 1.5-11.5 10L37 44l-13-8-13 8 3.5-15.5L3 18.5 18 17z";
const SPARK = "M24 7l4 13 13 4-13 4-4 13-4-13-13-4 13-4z";
const EYE =
  shape("M3 24c10-16 32-16 42 0-10 16-32 16-42 0z", CREAM) +
  ring(24, 24, 8, BLUE) +
  dot(24, 24, 3.6);
const CARD_BACK =
  shape("M12 3h24q3 0 3 3v36q0 3-3 3H12q-3 0-3-3V6q0-3 3-3z", "#8c2f22") +
  line("M12.5 6.5h23v35h-23z", 1, GOLD) +
  sized(0.55, shape(SPARK, GOLD));

/** @type {(x: number, y: number) => string} */
const log = (x, y) =>
  shape(`M${x - 3} ${y - 6.3}l15-8c7-2 11 7 6 12l-14 8z`, BARK) +
  ring(x, y, 7, "#e3c08a") +
  line(`M${x} ${y - 3}a3 3 0 1 1-3 3`, 1, BARK);

/** @type {(x: number, y: number) => string} */
const block = (x, y) =>
  shape(`M${x} ${y}l5-5h17v12l-5 5H${x}z`, STONE) +
  wash(`M${x + 17} ${y}l5-5v12l-5 5z`, INK, 0.25) +
  line(`M${x} ${y}h17l5-5m-5 5v12`, 1);

/** @type {Record<string, string>} */
export const GOODS = {
  wheat: SHEAF,
  wood: log(10, 36) + log(25, 36) + log(17.5, 23),
  stone: block(3, 30) + block(23, 30) + block(12, 15),
  sheep: CREATURES.sheep,
  ox: CREATURES.ox,
  horse: CREATURES.horse,
  dog: CREATURES.dog,
  fish:
    shape("M19 16l5-8 8 7zM21 32l3 7 6-6z", BLUE) +
    shape("M46 24C38 11 22 12 12 22L3 14l2 10-2 10 9-8c10 10 26 11 34-2z", WATER) +
    line("M34 17q-4 7 0 14M27 20q-3 4 0 8M21 21q-2 3 0 6", 1) +
    dot(38.5, 22.5, 1.4),
  flour:
    shape(
      "M19 14l-5-9q5 3 10-1 5 4 10 1l-5 9c10 6 14 20 9 29q-14 3-28 0c-5-9-1-23 9-29z",
      "#ffffff",
    ) +
    rod("M18 14h12", RED, 1.8) +
    at(12, 18, 0.5, SHEAF),
  xp:
    shape(STAR, GOLD) +
    wash("M24 25V4l5.5 13.5zM24 25l20-6-11 9.3zM24 25l12 18-12-7.5z", BARK, 0.3),
  legend:
    ring(24, 24, 20, PLUM) + line("M24 7.5a16.5 16.5 0 1 0 .1 0", 1, GOLD) + shape(SPARK, CREAM),
  card: CARD_BACK,
  renown:
    shape("M16 26l-6 18 8-3 4 5 2-16 2 16 4-5 8 3-6-18z", RED) +
    ring(24, 19, 16, GOLD) +
    wash("M15 26l-2-13 6.5 5L24 10l4.5 8 6.5-5-2 13z", BARK),
  banners: SCENERY.banner,
  wound:
    shape("M24 3c5 11 14 18 14 28 0 18-28 18-28 0 0-10 9-17 14-28z", RED) +
    line("M16 31q0 6 5 8", 2, CREAM),
};

const SCALLOPS = Array.from({ length: 11 }, (_unused, index) => {
  const angle = (index * Math.PI) / 5;
  return `${(24 + 20 * Math.sin(angle)).toFixed(1)} ${(24 - 20 * Math.cos(angle)).toFixed(1)}`;
});

/** An order is a wax seal. @type {(d: string) => string} */
const seal = (d) =>
  shape(`M${SCALLOPS.join("A8 8 0 0 1 ")}z`, LIVERY) +
  dot(24, 24, 17, "rgb(0 0 0 / 20%)") +
  line("M24 7a17 17 0 1 0 .01 0", 1, STRAW) +
  sized(0.9, wash(d, CREAM));

/** @type {Record<string, string>} */
export const ORDERS = {
  activation: seal("M24 10l12 14h-7.5v13h-9V24H12z"),
  charge: seal("M11 13h7l9 11-9 11h-7l9-11zM23 13h7l9 11-9 11h-7l9-11z"),
  interruption: seal("M28 8L13 27h9l-2 13 15-19h-9z"),
  reactivation: seal("M36 26a12.5 12.5 0 1 1-7-13l2-4 7 12-14 1 2.5-4.5A7 7 0 1 0 30.5 25z"),
};

/** @type {Record<string, string>} */
export const CARDS = {
  forced_march:
    line("M2 18h8M1 25h9M3 32h7", 1.8) +
    shape("M15 8h15l-1 19c4 5 16 5 16 13H14c-1-8 2-16 1-32z", WOOD) +
    shape("M12 5h21l-1 8H13zM13 39h33v4H25l-2-2v2H13z", BARK) +
    line("M24 19h5M24 24h5M27 30l4-2"),
  second_wind:
    rod("M4 18h21c10 0 9-13 1-12-3 0-5 3-4 5", WATER, 2.6) +
    rod("M3 26h34c9 0 9-12 2-12M8 34h19c9 0 8 10 1 10q-3 0-4-3", WATER, 2.6),
  onslaught: turned(-40, SWORD) + turned(40, SWORD),
  watchfulness: line("M24 3v5M9 7l3 5M39 7l-3 5", 2.2, GOLD) + at(0, 3, 1, EYE),
  sure_blow:
    ring(22, 26, 19, CREAM) +
    ring(22, 26, 13, RED) +
    ring(22, 26, 7, CREAM) +
    dot(22, 26, 3, RED) +
    rod("M22 26L41 7", WOOD, 1.6) +
    shape("M35 13V7l6-6v6h6l-6 6z", LEAF),
  plunder:
    turned(40, SWORD) +
    shape("M12 20l-3-7h16l-3 7c12 8 13 24-5 24S0 28 12 20z", WOOD) +
    line("M11 20h12", 2.4) +
    dot(17, 33, 5, GOLD),
  insight:
    line("M9 12H4M39 12h5M13 5l-3-2M35 5l3-2", 2, GOLD) +
    shape("M24 2c7 8 6 15 0 15s-7-7 0-15z", GOLD) +
    shape("M18 19h12v20H18z", CREAM) +
    line("M22 19v7M26 19v4", 1) +
    shape("M8 38h32c-2 9-30 9-32 0z", GOLD),
  good_year:
    line("M33 1v3M45 13h2M42 4l2-2M42 22l2 2M24 4l-2-2", 1.8, GOLD) +
    ring(33, 13, 8, "#f7d564") +
    at(-2, 4, 0.94, SHEAF),
  silver_tongue:
    shape("M9 12h25v26q0 5-5 5H9z", CREAM) +
    rod("M7 12h29M6 42h24", "#e3c08a", 4) +
    line("M14 21h12M14 27h9M14 33h6") +
    shape("M27 28C26 15 35 5 46 2c0 13-7 24-19 26z", STEEL) +
    line("M23 35L40 10", 1.4),
  many_hands:
    rod("M9 45V22L24 8l15 14v23M9 24h30M24 8v16M9 44l15-20 15 20", WOOD, 2.6) +
    rod("M27 43L37 31", BARK, 2.4) +
    shape("M31 27l5-5 11 10-5 5z", STONE),
  volunteers:
    rod("M12 45V9M24 45V13M36 45V9", WOOD, 1.8) +
    shape("M12 1l4 10H8zM24 5l4 10h-8zM36 1l4 10h-8z", STEEL) +
    shape("M14 23h20v10c0 7-5 11-10 13-5-2-10-6-10-13z", RED) +
    line("M24 26v16M17 32h14", 2.4, CREAM),
  healing_herbs:
    rod("M24 28V12", PINE, 1) +
    shape("M23 25C13 26 8 20 7 13c9 0 14 4 16 12zM25 25c10 1 15-5 16-12-9 0-14 4-16 12z", LEAF) +
    shape("M24 17c-6-5-5-11 0-15 5 4 6 10 0 15z", LEAF) +
    shape("M7 28h34c0 7-4 11-9 13l2 4H14l2-4c-5-2-9-6-9-13z", STONE),
  thick_mist: SCENERY.mist,
  back: CARD_BACK,
};

/** @type {(main: string, ...gifts: string[]) => string} */
const gift = (main, ...gifts) =>
  liveried(PINE, gifts.length ? at(0, 0, 0.84, main) : main) +
  gifts.map((art) => at(25, 25, 0.48, art)).join("");

/** @type {Record<string, string>} */
export const COUNCIL = {
  activation: gift(ORDERS.activation),
  charge: gift(ORDERS.charge, GOODS.xp),
  interruption: gift(ORDERS.interruption, GOODS.legend),
  reactivation: gift(ORDERS.reactivation),
  legend: gift(CARD_BACK, GOODS.legend),
  experience: gift(GOODS.xp, GOODS.legend),
};

/** The picture of a designer's own unit, by its type. @type {Record<string, string>} */
export const TYPES = {
  infantry: ring(24, 24, 16, LIVERY) + turned(40, sized(1.15, SWORD)),
  cavalry: HORSESHOE,
  flying: WING,
  animal: sized(1.5, PAW),
};
