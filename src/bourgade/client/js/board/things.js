/** Sorts what stands in each area into stacks, and draws one stack. */

import { picture } from "../art/index.js";
import {
  CREAM,
  INK,
  IRON,
  LIVERY,
  PINE,
  RED,
  STRAW,
  at,
  inked,
  line,
  ring,
  shape,
  svg,
  wash,
} from "../art/pen.js";
import { seatColour, seatOutline, tokenArt } from "../art/seats.js";
import { CROSSINGS } from "./ground.js";

/** @import {Kind, Thing, View} from "./types.js" */

/** The radius of a unit's token where there is room, in hex radii. */
const TOKEN = 0.32;
const SIZES = new Map([
  ["church", 1.15],
  ["big_house", 1.15],
  ["stable", 1.2],
  ["rally", 0.8],
  ["stakes", 0.7],
  ["wall", 0.75],
  ["rock", 0.82],
  ["sheep", 0.88],
  ["dog", 0.82],
]);

/** What tells one stack from another in its area. @param {Thing} thing */
export function keyOf({ category, id, seat, wounds, active, selected, stabled, carries }) {
  return [category, id, seat, wounds, active, selected, stabled, carries].join();
}

/**
 * The stacks of every area: pieces, then units, then orders.
 * @param {View} view
 * @returns {Map<string, Thing[]>}
 */
export function stacksOf(view) {
  /** @type {Map<string, Thing[]>} */
  const stacks = new Map();
  /** @type {(area: string, thing: Thing) => void} */
  const add = (area, thing) => {
    const here = stacks.get(area) ?? [];
    const like = here.find((other) => keyOf(other) === keyOf(thing));
    stacks.set(area, like ? here : [...here, thing]);
    if (!like) return;
    like.count += 1;
    like.units.push(...thing.units);
  };
  const areas = Object.entries(view.areas);
  let stable = "";
  for (const [area, { pieces = [], token }] of areas) {
    for (const piece of pieces) {
      if (piece.piece === "stable") stable = area;
      if (CROSSINGS.includes(piece.piece)) continue;
      const [category, id] = piece.civilian ? ["civilian", piece.civilian] : ["piece", piece.piece];
      add(area, { category, id, seat: piece.seat ?? null, count: 1, units: [], piece, wounds: piece.damage });
    }
    if (token) {
      const [category, id] = token.shows ? ["shows", token.shows] : ["tokens", token.tokens];
      add(area, { category, id, seat: null, count: 1, units: [] });
    }
  }
  const units = view.units ?? [];
  for (const { id, seat, kind } of units.filter((unit) => stable && unit.at === "stable")) {
    add(stable, { category: "kind", id: kind, seat, count: 1, units: [id], stabled: true });
  }
  for (const unit of units) {
    const { id, seat, kind, at: area, wounds = 0, active = false, selected = false, carries } = unit;
    if (!(area in view.areas)) continue;
    const points = view.move?.unit === id ? view.move.points : undefined;
    add(area, {
      category: "kind",
      id: kind,
      seat,
      count: 1,
      units: [id],
      wounds,
      active,
      selected,
      points,
      carries,
    });
  }
  for (const [area, { orders = [] }] of areas) {
    for (const { seat, order } of orders)
      add(area, { category: "order", id: order, seat, count: 1, units: [] });
  }
  return stacks;
}

/**
 * The radius that a stack would like.
 * @param {Thing} thing
 * @param {Kind} kind
 * @param {number} crowd How many stacks share the area: in a crowd, scenery gives way to units.
 */
export function radiusOf({ category, id, stabled }, kind, crowd) {
  if (category === "order") return TOKEN * 0.52;
  if (category === "tokens" || category === "shows") return TOKEN * 0.6;
  if (category === "piece" && kind.hp) return TOKEN * 1.25;
  if (stabled) return TOKEN * 0.72;
  if (id === "banner" && crowd > 1) return TOKEN * 0.5;
  if (category !== "kind") return TOKEN * (SIZES.get(id) ?? 0.95) * (crowd > 5 ? 0.8 : 1);
  return TOKEN * ((kind.size ?? 1) > 1 ? 1.4 : (kind.hp ?? 1) > 2 || id === "queen" ? 1.25 : 1);
}

/** @type {(x: number, y: number, fill: string, number: number) => string} */
const badge = (x, y, fill, number) =>
  `<circle cx="${x}" cy="${y}" r="9" fill="${fill}" stroke="${CREAM}"/>` +
  `<text class="count" x="${x}" y="${y + 5.2}">${Number(number)}</text>`;

/** The sign on a token of which some units stay behind. @param {number} count */
export function drawStaying(count) {
  const art =
    `<rect x="-16" y="12" width="32" height="17" rx="8" fill="${RED}" stroke="${CREAM}"/>` +
    `<text class="count" y="26">−${Number(count)}</text>`;
  return svg("g", { class: "staying" }, art);
}

/**
 * A row of marks under a token.
 * @param {number} count
 * @param {(index: number) => string} mark Drawn around the origin.
 */
function row(count, mark) {
  const step = Math.min(9.5, 48 / count);
  const first = 24 - (step * (count - 1)) / 2;
  return Array.from({ length: count }, (_unused, index) =>
    at(first + index * step, 43.5, 1, mark(index)),
  ).join("");
}

const BLOCK = "M-3-3h6v6h-6z";
const HEART = "M0 4.5C-8-1-3-7 0-2.5 3-7 8-1 0 4.5z";

/**
 * The hit points that are left: hearts for a unit, and stones for a piece.
 * @param {number} hp
 * @param {number} wounds
 * @param {string} mark
 * @param {string} colour
 */
function health(hp, wounds, mark, colour) {
  if (hp > 8) return badge(8, 40, RED, hp - wounds);
  return row(hp, (index) => shape(mark, index < hp - wounds ? colour : CREAM));
}

/** What a unit carries, on a disc at its side. @param {string[]} pieces */
const loadArt = (pieces) =>
  pieces
    .map((id, index) => at(-7, 20 - 12 * index, 0.46, ring(24, 24, 25, CREAM) + at(5, 5, 0.8, picture("piece", id))))
    .join("");

/**
 * @param {Thing} thing
 * @param {Kind} kind
 */
function unitArt(
  { id, seat, count, wounds = 0, selected, stabled, points, carries = [] },
  { type = "infantry", hp = 1 },
) {
  const figure = picture("kind", id, type);
  if (stabled) {
    return (
      shape("M5 18h38v27H5z", "#f8edd2") +
      at(7, 12, 0.7, figure) +
      shape("M0 19L24 1l24 18-3 4L24 8 3 23z", STRAW)
    );
  }
  const edge = seatOutline(seat ?? 0);
  return (
    at(1, 2.5, 1, wash(edge, INK, 0.35)) +
    `<path class="halo-edge" d="${edge}"/><path class="halo" d="${edge}"/>` +
    (count > 1 ? at(-2.2, 2, 1, shape(edge, LIVERY)) : "") +
    tokenArt(seat ?? 0, figure) +
    (hp > 1 ? health(hp, wounds, HEART, "#d8402c") : "") +
    loadArt(carries) +
    (points === undefined ? "" : badge(41, 41, PINE, points)) +
    (selected && points === undefined
      ? ring(7, 7, 7.5, CREAM) + line("M3.5 7.5l2.5 3 4.5-6.5", 2.2, PINE)
      : "")
  );
}

/**
 * Parsed once and cloned: a game shows the same few stacks again and again.
 * @type {Map<string, SVGGElement>}
 */
const parsed = new Map();

/**
 * A stack's picture, 48 units across and centred on the origin.
 * @param {Thing} thing
 * @param {Kind} kind
 */
export function drawThing(thing, kind) {
  const { category, id, count, seat } = thing;
  const shadow = `<ellipse cx="24" cy="43" rx="20" ry="4.5" fill="${INK}" fill-opacity=".2" stroke="none"/>`;
  const body =
    category === "kind"
      ? unitArt(thing, kind)
      : (category === "order" ? "" : shadow) + picture(category, id) + (kind.hp ? health(kind.hp, thing.wounds ?? 0, BLOCK, IRON) : "");
  const art = at(-24, -24, 1, inked(body + (count > 1 ? badge(41, 8, INK, count) : "")));
  const original = parsed.get(art) ?? svg("g", {}, art);
  parsed.set(art, original);
  const drawn = /** @type {SVGGElement} */ (original.cloneNode(true));
  drawn.setAttribute("color", seatColour(seat));
  return drawn;
}
