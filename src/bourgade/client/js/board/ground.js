/** The tiles themselves: terrain, borders, the river and what crosses it. */

import {
  BARK,
  CREAM,
  INK,
  IRON,
  STONE,
  WATER,
  at,
  inked,
  line,
  ring,
  rod,
  shape,
  svg,
  wash,
} from "../art/pen.js";
import { DAISIES, TERRAINS } from "../art/terrain.js";
import {
  between,
  border,
  bounds,
  heading,
  inset,
  ledges,
  noise,
  outline,
  through,
} from "./geometry.js";

/** @import {Area, AreaView, Hex, Point} from "./types.js" */

export const CROSSINGS = ["mill", "wooden_bridge", "stone_bridge"];

/**
 * Whether a hex is a whole area that bears its name, as in the Princes' game. All on it is drawn
 * larger.
 * @param {Hex} hex
 */
export const isWhole = (hex) => hex.areas[0] === hex.id;

/** The bridge or mill that stands in an area, if any. @param {AreaView | undefined} state */
export function crossingOf(state) {
  return state?.pieces?.find(({ piece }) => CROSSINGS.includes(piece))?.piece ?? null;
}

/** @type {(terrain: string | null | undefined) => import("../art/terrain.js").Terrain} */
const paintOf = (terrain) => TERRAINS[terrain ?? "hidden"] ?? TERRAINS.plain;

/**
 * A picture of a given width, centred on a point.
 * @type {(point: Point, size: number, art: string) => string}
 */
export const centred = ([x, y], size, art) => at(x - size / 2, y - size / 2, size / 48, art);

/** The edge of the whole map, and its shadow on the table. @param {Hex[]} hexes */
export function drawRim(hexes) {
  const d = hexes.map((hex) => outline(hex.corners)).join("");
  const shadow = [0.36, 0.28, 0.2].map((width) => line(d, width, "rgb(30 18 8 / 9%)")).join("");
  return svg(
    "g",
    { "stroke-linejoin": "round" },
    at(0, 0.05, 1, shadow) +
      line(d, 0.17, "#4a3520") +
      line(d, 0.135, "#c39a45") +
      wash(d, "#4a3520"),
  );
}

/**
 * What a tile looks like, as text: it is drawn again only when this changes.
 * @param {Area[]} areas
 * @param {Record<string, AreaView>} states
 */
export function lookOf(areas, states) {
  return areas
    .map(({ id }) => `${states[id]?.terrain ?? ""}:${crossingOf(states[id]) ?? ""}`)
    .join();
}

/**
 * @param {Hex} hex
 * @param {Area[]} areas Its own.
 * @param {Record<string, AreaView>} states
 */
export function drawTile(hex, areas, states) {
  const land = areas.filter(({ part }) => part === "land" || part === "bank");
  const hidden = land.every(({ id }) => !states[id]?.terrain);
  const water = areas.find(({ part }) => part === "river" || part === "ford");
  const deck = areas.find(({ part }) => part === "bridge");
  const crossing = deck ? crossingOf(states[deck.id]) : null;
  const tile = svg(
    "g",
    { "data-hex": hex.id, class: hidden ? "tile face-down" : "tile" },
    land.map((area) => field(area, states[area.id]?.terrain, isWhole(hex))).join("") +
      (water && hex.river ? river(water, hex.river.path) : splits(hex, land, hidden)) +
      line(outline(hex.corners), 0.028, "#4a3520") +
      (hidden ? line(outline(inset(hex.corners, 0.09)), 0.014, "#c4ad7c") : "") +
      (hex.start && !isWhole(hex)
        ? line(outline(inset(hex.corners, 0.045)), 0.016, "#8c2f22")
        : "") +
      (deck && crossing ? bridge(deck, crossing) : ""),
  );
  tile.style.transformOrigin = `${hex.centre[0]}px ${hex.centre[1]}px`;
  tile.append(
    ...land.map((area) => caption(area, isWhole(hex), typeof states[area.id]?.room === "number")),
  );
  return tile;
}

/**
 * An area's ground, with a darker hem and its motif strewn wherever it fits whole.
 * @param {Area} area
 * @param {string | null | undefined} terrain
 * @param {boolean} whole
 */
function field({ polygon, centre }, terrain, whole) {
  const { ground, motif, ...paint } = paintOf(terrain);
  const scale = !whole ? 1 : !terrain ? 2.2 : terrain === "plain" ? 1.6 : 1.1;
  const [size, gap] = [paint.size * scale, paint.gap * scale];
  const { width, height } = bounds(polygon);
  const regular = !terrain || terrain === "field";
  const [columns, rows] = [Math.ceil(width / gap), Math.ceil(height / gap)];
  let strewn = "";
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      const [x, y] = [centre[0] + (column + (row % 2) / 2) * gap, centre[1] + row * gap * 0.87];
      const stray = regular ? 0 : gap * 0.3;
      const point = [x + (noise(x, y) - 0.5) * stray, y + (noise(y, x) - 0.5) * stray];
      if (border(polygon, point).depth < size * 0.42 + 0.02) continue;
      const luck = noise(x + y, x);
      const art = terrain === "plain" && luck < 0.2 ? DAISIES : motif;
      strewn += centred(point, size * (regular ? 1 : 0.85 + 0.25 * luck), art);
    }
  }
  return (
    wash(outline(polygon), ground) +
    wash(outline(polygon), CREAM, 0.12 * noise(centre[0], centre[1])) +
    line(outline(inset(polygon, 0.05)), 0.1, "rgb(70 48 20 / 6%)") +
    line(outline(inset(polygon, 0.025)), 0.05, "rgb(70 48 20 / 8%)") +
    strewn
  );
}

/**
 * The paths that cut a hex into areas: pale and dotted, where a hex's own border is dark.
 * @param {Hex} hex
 * @param {Area[]} land
 * @param {boolean} hidden
 */
function splits(hex, land, hidden) {
  if (land.length < 2) return "";
  const d = land
    .map(({ polygon }) => through([hex.centre, polygon[land.length === 3 ? 1 : 0]]))
    .join("");
  return (
    line(d, 0.04, hidden ? "#c4ad7c" : "#f7efd8") +
    `<g stroke-dasharray=".05 .055">${line(d, 0.015, "#6b5334")}</g>`
  );
}

/**
 * @param {Area} water
 * @param {Point[]} path
 */
function river({ polygon, part }, path) {
  const half = polygon.length / 2;
  const shores = through(polygon.slice(0, half)) + through(polygon.slice(half));
  const ford = part === "ford";
  const ripples = path.slice(1).map((point, index) => {
    const [x, y] = between(path[index], point, 0.5);
    const place = [x + (noise(x, y) - 0.5) * 0.1, y + (noise(y, x) - 0.5) * 0.1];
    if (!ford) return centred(place, 0.14, TERRAINS.river.motif);
    if (index % 3 === 0) return centred(place, 0.2, TERRAINS.marsh.motif);
    return centred(place, 0.2, inked(ring(14, 18, 10, STONE) + ring(34, 30, 9, "#d3cdbf")));
  });
  return (
    `<g stroke-linecap="butt">${
      line(shores, 0.08, "#e6d7a6") +
      wash(outline(polygon), ford ? "#b3cfca" : WATER) +
      (ford ? "" : line(through(path), 0.15, "#7fb0c9")) +
      line(shores, 0.014, "#4f7585")
    }</g>` + ripples.join("")
  );
}

/**
 * A bridge seen from above, lying across the water.
 * @param {Area} deck
 * @param {string} crossing
 */
function bridge({ polygon, centre }, crossing) {
  const stone = crossing === "stone_bridge";
  const joints = stone
    ? "M-30-5h60M-30 5h60M-18-14v9M2-14v9M20-14v9M-8-5v10M12-5v10M-20 5v9M0 5v9M18 5v9"
    : [-24, -16, -8, 0, 8, 16, 24].map((x) => `M${x}-16v32`).join("");
  const art =
    wash("M-30-14h62v36h-62z", INK, 0.22) +
    shape("M-32-16h64v32h-64z", stone ? "#d3cdbf" : "#cfa068") +
    line(joints, 0.9, stone ? IRON : BARK) +
    rod("M-33-17q33 3 66 0M-33 17q33-3 66 0", stone ? STONE : BARK, stone ? 4.5 : 2.6);
  const place = `translate(${centre[0]} ${centre[1]}) rotate(${heading(polygon[0], polygon[1])}) scale(.0095)`;
  return `<g transform="${place}">${inked(art)}</g>`;
}

/**
 * The area's name, as the log gives it, written along its top edge.
 * @param {Area} area
 * @param {boolean} whole
 * @param {boolean} capacity Whether it shares the area with the marks of its spaces.
 */
function caption({ id, polygon }, whole, capacity) {
  const { top, bottom } = ledges(polygon, whole ? 0.2 : 0.125);
  const [from, to] = top;
  const middle = between(from, to, capacity && top === bottom ? 0.2 : 0.5);
  const slope = heading(from, to);
  const transform = `translate(${middle[0]} ${middle[1]}) rotate(${slope}) scale(${whole ? 0.02 : 0.01})`;
  const text = svg("text", { class: "area-name", transform });
  text.textContent = id;
  return text;
}
