/** Every picture of the game, by category and id. Pictures are decoration: name them in text. */

import { BOX } from "./box.js";
import { COVERS } from "./covers.js";
import { CREATURES } from "./creatures.js";
import { FACES, dieArt } from "./dice.js";
import { EMBLEMS, TOKEN_BACK } from "./emblems.js";
import { framed, framedCover } from "./icons.js";
import { GOLD, INK, PARCHMENT, shape } from "./pen.js";
import { CIVILIANS, CROWN, PEOPLE } from "./people.js";
import { SCENERY, SHIP } from "./scenery.js";
import { seatColour, tokenArt } from "./seats.js";
import { SIEGE } from "./siege.js";
import { TERRAINS, swatch } from "./terrain.js";
import { CARDS, COUNCIL, GOODS, ORDERS, TYPES } from "./tokens.js";
import { UI } from "./ui.js";

export { emblem } from "./icons.js";

const UNKNOWN = shape("M24 6l16 18-16 18L8 24z", GOLD);
const { sheep, ox, horse, dog, cart } = CREATURES;

/**
 * @template T
 * @param {Record<string, T>} table
 * @param {(entry: T) => string} draw
 */
const drawn = (table, draw) =>
  Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, draw(entry)]));

/** @type {Record<string, Record<string, string>>} */
export const PICTURES = {
  kind: { ...PEOPLE, ...CREATURES, ...TYPES },
  piece: { ...SCENERY, ...SIEGE, fire: EMBLEMS.flame, sheep, ox, horse, dog, cart },
  civilian: CIVILIANS,
  token: GOODS,
  tokens: { any: TOKEN_BACK },
  shows: { any: EMBLEMS.cleared },
  order: ORDERS,
  card: CARDS,
  council: COUNCIL,
  terrain: { ...drawn(TERRAINS, swatch), ford: SCENERY.ford },
  face: drawn(FACES, (face) => face(INK, PARCHMENT)),
  scenario: COVERS,
  ui: {
    ...UI,
    ship: SHIP,
    crown: CROWN,
    wound: GOODS.wound,
    card_back: GOODS.card,
    renown: GOODS.renown,
  },
  // What a scenario's `picture` keys can name.
  any: { ...BOX, ...GOODS, ...SCENERY, ...CIVILIANS, ...PEOPLE, ...CREATURES, ...EMBLEMS, ...SIEGE },
};

/** By category and id. @type {Record<string, Record<string, string>>} */
let chosen = {};

/** Draw things as a scenario asks. @param {typeof chosen | undefined} pictures */
export function usePictures(pictures) {
  chosen = pictures ?? {};
}

/**
 * The markup of a picture.
 * @param {string} category
 * @param {string} id
 * @param {string} [fallback] The id to draw when `id` is a designer's own.
 */
export function picture(category, id, fallback = "") {
  if (Object.hasOwn(chosen[category] ?? {}, id)) return picture("any", chosen[category][id]);
  const table = PICTURES[category] ?? {};
  const known = [id, fallback, "any"].find((name) => Object.hasOwn(table, name));
  return known ? table[known] : UNKNOWN;
}

/**
 * A picture. A kind of unit with a seat is drawn on that seat's token.
 * @param {string} category
 * @param {string} id
 * @param {{seat?: number | null, type?: string}} [options] `type` is drawn for a designer's own unit.
 */
export function icon(category, id, { seat = null, type = "infantry" } = {}) {
  if (category === "scenario") return framedCover(picture(category, id, "harbour"));
  const art = picture(category, id, type);
  if (category === "ui") return framed(art, "icon");
  return framed(
    category === "kind" && seat !== null ? tokenArt(seat, art) : art,
    "icon",
    seatColour(seat),
  );
}

/**
 * @param {string} colour
 * @param {string | null} [face] None for a die that has not been rolled.
 */
export function die(colour, face = null) {
  return framed(dieArt(colour, face), "icon die-art");
}
