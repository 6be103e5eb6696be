/** A miniature for each scenario, on a page 240 wide and 120 high. */

import { BOX } from "./box.js";
import { CREATURES } from "./creatures.js";
import { EMBLEMS, TOKEN_BACK } from "./emblems.js";
import {
  BARK,
  BLUE,
  CREAM,
  RED,
  WATER,
  WOOD,
  at,
  dot,
  line,
  liveried,
  mirrored,
  rod,
  shape,
  wash,
} from "./pen.js";
import { CIVILIANS, PEOPLE } from "./people.js";
import { SCENERY, SHIP } from "./scenery.js";
import { SIEGE } from "./siege.js";
import { TERRAINS } from "./terrain.js";
import { GOODS } from "./tokens.js";

/** @type {(art: string, ...places: number[][]) => string} */
const strewn = (art, ...places) => places.map(([x, y, scale]) => at(x, y, scale, art)).join("");

/** @type {(colour: string) => string} */
const sky = (colour) =>
  wash("M0 0h240v120H0z", colour) +
  strewn(
    wash("M0 12c0-6 7-7 10-5 3-8 15-8 18-1 6-2 12 1 12 6z", CREAM, 0.8),
    [20, 12, 0.9],
    [104, 8, 0.6],
    [190, 18, 0.8],
  );

/** @type {(d: string, fill: string) => string} */
const land = (d, fill) => wash(d, fill) + line(d, 0.7);

const FRAME = line("M1.5 1.5h237v117H1.5z", 3, "#b8892f") + line("M3.5 3.5h233v113H3.5z", 0.7);

const DOWNS =
  land("M0 58c30-24 60-18 90-4 40-22 100-22 150 2v64H0z", "#9db67c") +
  strewn(
    TERRAINS.forest.motif,
    [4, 34, 0.5],
    [20, 28, 0.5],
    [38, 32, 0.5],
    [186, 28, 0.5],
    [204, 33, 0.5],
  ) +
  land("M0 78c60-18 170-18 240 0v42H0z", TERRAINS.plain.ground);

const BEASTS = at(4, 32, 1.6, CREATURES.griffin) + at(160, 34, 1.6, mirrored(CREATURES.cockatrice));

/** @type {(column: number, row: number, terrain: string) => string} */
function tile(column, row, terrain) {
  const { ground, motif } = TERRAINS[terrain];
  const [x, y] = [column * 36 - 6, row * 41.6 + (column % 2) * 20.8 - 3];
  return (
    land(`M${x - 24} ${y}l12-20.8h24l12 20.8-12 20.8h-24z`, ground) +
    at(x - 16, y - 17, 0.67, motif)
  );
}

const ISLES = [
  "sea sea sea sea",
  "plain plain plain sea",
  "sea mountain plain plain",
  "mountain plain plain sea",
  "hidden sea mountain plain",
  "hidden sea hidden hidden",
  "hidden hidden hidden hidden",
  "hidden hidden hidden hidden",
];

/** @type {Record<string, string>} */
const SCENES = {
  harbour:
    sky("#f1dfb0") +
    dot(146, 44, 16, "#eec45c") +
    land("M0 66h240v54H0z", TERRAINS.sea.ground) +
    strewn(TERRAINS.sea.motif, [132, 66, 0.4], [214, 68, 0.4], [150, 100, 0.5], [206, 100, 0.5]) +
    land("M0 46c30-16 80-8 122 24l-20 50H0z", "#9db67c") +
    at(34, 14, 0.85, SCENERY.church) +
    at(6, 24, 0.65, SCENERY.tree) +
    at(76, 36, 0.6, SCENERY.mill) +
    land("M0 78c40-14 90-12 116-4 12 14 0 28 12 46H0z", TERRAINS.plain.ground) +
    liveried(RED, at(6, 54, 0.85, SCENERY.big_house) + at(66, 86, 0.62, CREATURES.cart)) +
    liveried(BLUE, at(50, 52, 0.68, SCENERY.small_house)) +
    at(138, 12, 1.85, SHIP) +
    rod("M120 96v13M134 96v13M148 96v13", BARK, 1.6) +
    shape("M106 93h48v5h-48z", WOOD) +
    at(108, 75, 0.42, GOODS.flour) +
    at(127, 75, 0.42, GOODS.wood) +
    at(32, 91, 0.52, CREATURES.sheep),
  beasts:
    sky("#ecc9a0") +
    DOWNS +
    at(98, 26, 0.92, SCENERY.stable) +
    BEASTS +
    at(84, 72, 0.55, CREATURES.sheep) +
    at(126, 72, 0.66, mirrored(CREATURES.ox)) +
    at(100, 88, 0.6, CREATURES.sheep),
  "beasts-river":
    sky("#d5e0d6") +
    DOWNS +
    land("M122 43c-20 14 6 22-14 38S84 104 76 120h82c-14-20-24-26-20-42s-22-22-10-36z", WATER) +
    at(128, 20, 0.72, SCENERY.mill) +
    strewn(TERRAINS.river.motif, [96, 100, 0.4], [124, 102, 0.4]) +
    at(91, 52, 1.2, SCENERY.stone_bridge) +
    at(107, 46, 0.52, CREATURES.sheep) +
    BEASTS,
  princes:
    ISLES.map((column, x) =>
      column
        .split(" ")
        .map((terrain, y) => tile(x, y, terrain))
        .join(""),
    ).join("") +
    liveried(
      RED,
      at(14, 34, 1.55, PEOPLE.queen) +
        at(92, 52, 1.2, PEOPLE.prince) +
        at(90, 2, 0.7, SCENERY.banner),
    ),
};

SCENES["harbour-estuary"] =
  sky("#f1dfb0") +
  land("M0 44h240v76H0z", TERRAINS.sea.ground) +
  at(172, 2, 1.25, SHIP) +
  land("M0 40c30-10 56-2 60 22s-16 34-4 58H0z", TERRAINS.plain.ground) +
  land("M240 70c-30-2-46 12-48 28s6 16 2 22h46z", TERRAINS.plain.ground) +
  land("M78 82c0-34 92-34 92 0s-92 34-92 0z", TERRAINS.field.ground) +
  at(44, 60, 0.9, SCENERY.wooden_bridge) +
  at(104, 28, 0.85, SCENERY.mill) +
  strewn(SCENERY.bush, [92, 70, 0.5], [116, 76, 0.55], [140, 66, 0.5]) +
  liveried(RED, at(4, 26, 0.85, SCENERY.big_house)) +
  liveried(BLUE, at(200, 72, 0.72, SCENERY.small_house)) +
  at(10, 84, 0.55, CREATURES.sheep);
SCENES["harbour-duel"] =
  sky("#ecd6b8") +
  DOWNS +
  land("M84 96c0-26 72-26 72 0s-72 22-72 0z", TERRAINS.field.ground) +
  strewn(SCENERY.bush, [96, 76, 0.55], [120, 78, 0.55]) +
  at(102, 22, 0.8, SCENERY.mill) +
  liveried(RED, at(14, 44, 1.45, PEOPLE.peasants)) +
  liveried(BLUE, at(156, 44, 1.45, mirrored(PEOPLE.peasants)));
SCENES["beasts-pasture"] =
  sky("#dfe3c2") +
  DOWNS +
  at(178, 40, 0.95, SCENERY.stable) +
  at(8, 4, 1.2, CREATURES.griffin) +
  liveried(RED, at(52, 64, 0.95, PEOPLE.peasants)) +
  strewn(CREATURES.sheep, [150, 78, 0.55], [176, 90, 0.5]) +
  at(100, 72, 0.8, CREATURES.ox);
SCENES.battle = SCENES.bridgehead =
  sky("#d5dde0") +
  DOWNS +
  land("M122 43c-20 14 6 22-14 38S84 104 76 120h82c-14-20-24-26-20-42s-22-22-10-36z", WATER) +
  at(190, 12, 0.9, EMBLEMS.tower) +
  at(91, 52, 1.2, SCENERY.stone_bridge) +
  liveried(RED, at(10, 42, 1.5, PEOPLE.knights)) +
  liveried(BLUE, at(156, 50, 1.35, mirrored(PEOPLE.halberdiers)));
SCENES.breach =
  sky("#e6c9a4") +
  DOWNS +
  strewn(SCENERY.small_house, [150, 22, 0.75], [196, 18, 0.8]) +
  strewn(EMBLEMS.flame, [158, 6, 0.6], [204, 8, 0.45]) +
  strewn(SIEGE.rampart, [104, 50, 1], [192, 50, 1]) +
  at(142, 38, 1.25, SIEGE.gate) +
  liveried(RED, at(6, 20, 1.2, SIEGE.trebuchet) + at(48, 62, 1.1, SIEGE.bombard));
SCENES.howling =
  wash("M0 0h240v120H0z", "#27304d") +
  strewn(EMBLEMS.star, [24, 12, 0.12], [92, 10, 0.1], [140, 22, 0.12]) +
  land("M0 70c60-16 170-16 240 0v50H0z", "#47603f") +
  at(170, 4, 1.3, EMBLEMS.werewolf) +
  strewn(SCENERY.cottage, [20, 28, 0.7], [110, 24, 0.7]) +
  [CIVILIANS.merchant, CIVILIANS.blacksmith, CIVILIANS.noble_lady]
    .map((one, n) => at(12 + 54 * n, 64, 1, one) + at(22 + 54 * n, 46, 0.4, TOKEN_BACK))
    .join("") +
  at(184, 76, 0.7, EMBLEMS.tracks);
SCENES.patay =
  sky("#ecdfb8") +
  DOWNS +
  strewn(SCENERY.bush, [150, 36, 0.6], [178, 30, 0.6], [206, 36, 0.6]) +
  liveried(RED, at(52, 26, 1.1, PEOPLE.knights) + at(6, 44, 1.5, BOX.french_rider)) +
  liveried(BLUE, at(166, 52, 1.3, mirrored(PEOPLE.archers))) +
  at(126, 72, 0.85, SCENERY.stakes);
SCENES.vigil =
  wash("M0 0h240v120H0z", "#27304d") +
  at(186, 8, 0.7, EMBLEMS.moon) +
  strewn(EMBLEMS.star, [24, 14, 0.14], [70, 26, 0.1], [150, 12, 0.12]) +
  land("M0 74c60-20 170-20 240 0v46H0z", "#47603f") +
  at(96, 20, 1.1, SCENERY.church) +
  strewn(SCENERY.cottage, [62, 52, 0.7], [146, 52, 0.7]) +
  at(104, 80, 0.65, SCENERY.campfire) +
  at(6, 64, 1.05, CREATURES.wolves) +
  at(184, 64, 1.05, mirrored(CREATURES.wolves));

/** @type {Record<string, string>} */
export const COVERS = Object.fromEntries(
  Object.entries(SCENES).map(([id, scene]) => [id, scene + FRAME]),
);
