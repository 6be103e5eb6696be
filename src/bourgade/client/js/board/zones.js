/** A scenario's zones: their borders, and their names, which lie where nothing stands. */

import { svg } from "../art/pen.js";
import { between, distance, edges, heading, inset, outline } from "./geometry.js";

/** @import {Area, Disc, Label, Layout, Point} from "./types.js" */
/** @typedef {{text: string, from: Point, to: Point, size: number}} Nameplate */

/** The height of a name, in hex radii: as it would like to be, and at the least. */
const [TALLEST, SHORTEST] = [0.16, 0.11];
/** A generous width for a letter, as a share of that height. */
const LETTER = 0.48;
/** How far below a bridge or a ford its name goes. */
const BELOW = 0.4;
/** On the rim, a name lies a little outside its hex, clear of the marks of its spaces. */
const ON_RIM = 1.06;

/** @type {(layout: Layout, places: string[]) => Area[]} */
const areasOf = ({ areas }, places) =>
  areas.filter(({ id, hex }) => places.includes(id) || places.includes(hex));

/**
 * The lines along which an area could be named, from left to right.
 * @param {Area} area
 * @returns {Point[][]}
 */
function linesOf({ part, polygon, centre: [x, y] }) {
  const long = edges(polygon).filter(([a, b]) => distance(a, b) > 0.6);
  if (long.length && (part === "land" || part === "bank"))
    return long.map(([a, b]) => (a[0] <= b[0] ? [a, b] : [b, a]));
  return [[-0.5, 0.5].map((dx) => [x + dx, y + BELOW])];
}

/**
 * Each zone's name goes on an edge of one of its areas: a free one, level, and on the rim of the
 * map if it can be. Small zones have the least choice, so they choose first.
 * @param {Layout} layout
 * @param {Label} label
 * @returns {Nameplate[]}
 */
export function nameplates(layout, label) {
  const zones = Object.entries(layout.zones ?? {})
    .map(([id, places]) => ({ text: label("zone", id) ?? id, own: areasOf(layout, places) }))
    .filter(({ own }) => own.length)
    .sort((a, b) => a.own.length - b.own.length);
  /** @type {Nameplate[]} */
  const plates = [];
  for (const { text, own } of zones) {
    const spots = own.flatMap(linesOf).map(([a, b]) => {
      const middle = between(a, b, 0.5);
      const taken = plates.some(({ from, to }) => distance(between(from, to, 0.5), middle) < 0.7);
      const [hex, other] = layout.hexes.filter(({ centre }) => distance(centre, middle) < 0.95);
      const onRim = hex && !other && distance(hex.centre, middle) > 0.8;
      const slanted = Math.abs(heading(a, b)) > 1;
      const out = (/** @type {Point} */ end) => (onRim ? between(hex.centre, end, ON_RIM) : end);
      const fault = 4 * Number(taken) + 2 * Number(slanted) + Number(!onRim);
      return { a: out(a), b: out(b), fault };
    });
    const { a, b } = spots.reduce((best, spot) => (spot.fault <= best.fault ? spot : best));
    const length = distance(a, b);
    const size = Math.max(SHORTEST, Math.min(TALLEST, length / (LETTER * text.length)));
    const half = (LETTER * size * text.length) / length / 2;
    plates.push({ text, size, from: between(a, b, 0.5 - half), to: between(a, b, 0.5 + half) });
  }
  return plates;
}

/**
 * The ground that a name takes, and that stacks keep off.
 * @param {Nameplate} plate
 * @returns {Disc[]}
 */
export function footprint({ from, to, size }) {
  const count = Math.ceil(distance(from, to) / size);
  return Array.from({ length: count }, (_unused, index) => {
    const [x, y] = between(from, to, (index + 0.5) / count);
    return { x, y, r: size * 0.6 };
  });
}

/** @param {Nameplate[]} plates */
export function drawNameplates(plates) {
  const layer = svg("g", { class: "marks zones", "aria-hidden": "true" });
  for (const { text, from, to, size } of plates) {
    const [x, y] = between(from, to, 0.5);
    const transform = `translate(${x} ${y}) rotate(${heading(from, to)}) scale(${size / 16})`;
    layer.appendChild(svg("text", { transform })).textContent = text;
  }
  return layer;
}

/** A dashed border in each area of a zone. @param {Layout} layout */
export function drawZones(layout) {
  const layer = svg("g", { class: "marks zones", "aria-hidden": "true" });
  for (const { polygon, part } of areasOf(layout, Object.values(layout.zones ?? {}).flat()))
    layer.append(svg("path", { d: outline(part === "land" ? inset(polygon, 0.045) : polygon) }));
  return layer;
}
