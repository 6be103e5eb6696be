/** Sorts what stands in each area into stacks, and draws one stack. */

import { picture } from "../art/index.js";
import {
  CREAM,
  INK,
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
export function keyOf({ category, id, seat, wounds, active, selected, stabled }) {
  return [category, id, seat, wounds, active, selected, stabled].join();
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
  for (const [area, { pieces = [] }] of areas) {
    for (const piece of pieces) {
      if (piece.piece === "stable") stable = area;
      if (CROSSINGS.includes(piece.piece)) continue;
      const [category, id] = piece.civilian ? ["civilian", piece.civilian] : ["piece", piece.piece];
      add(area, { category, id, seat: piece.seat ?? null, count: 1, units: [], piece });
    }
  }
  const units = view.units ?? [];
  for (const { id, seat, kind } of units.filter((unit) => stable && unit.at === "stable")) {
    add(stable, { category: "kind", id: kind, seat, count: 1, units: [id], stabled: true });
  }
  for (const { id, seat, kind, at: area, wounds = 0, active = false, selected = false } of units) {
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

const HEART = "M0 4.5C-8-1-3-7 0-2.5 3-7 8-1 0 4.5z";

/**
 * @param {Thing} thing
 * @param {Kind} kind
 */
function unitArt(
  { id, seat, count, wounds = 0, selected, stabled, points },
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
    (hp > 1 && hp <= 8
      ? row(hp, (index) => shape(HEART, index < hp - wounds ? "#d8402c" : CREAM))
      : "") +
    (hp > 8 ? badge(8, 40, RED, hp - wounds) : "") +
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
      : (category === "order" ? "" : shadow) + picture(category, id);
  const art = at(-24, -24, 1, inked(body + (count > 1 ? badge(41, 8, INK, count) : "")));
  const original = parsed.get(art) ?? svg("g", {}, art);
  parsed.set(art, original);
  const drawn = /** @type {SVGGElement} */ (original.cloneNode(true));
  drawn.setAttribute("color", seatColour(seat));
  return drawn;
}
