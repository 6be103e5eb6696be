/** The sea south of a harbour's map, and the ship whose holds fill as the game goes on. */

import { BARK, CREAM, RED, WOOD, at, inked, line, rod, shape, svg, wash } from "../art/pen.js";
import { seatColour } from "../art/seats.js";
import { TERRAINS } from "../art/terrain.js";
import { bounds, noise, outline } from "./geometry.js";
import { centred } from "./ground.js";

/** @import {Hex, Point, View} from "./types.js" */

/** The ship is drawn in a box of 120 by 76, at this scale. */
const SCALE = 0.027;
const [WIDTH, HEIGHT] = [120 * SCALE, 76 * SCALE];
/** The part of the hull that is cut away, in that box. */
const HOLDS = { left: 18, top: 46, width: 84, height: 20 };

const HULL =
  rod("M60 44V4", BARK, 1.6) +
  shape("M61 2h16l-4 2.6 4 2.6H61z", RED) +
  line("M60 9 6 34M60 9l54 25", 0.6) +
  shape("M40 11h40c4 9 4 18 0 27H40c4-9 4-18 0-27z", CREAM) +
  wash("M48 11.7h7q4 13 0 25.6h-7q4-13 0-25.6zM65 11.7h7q4 13 0 25.6h-7q4-13 0-25.6z", RED) +
  shape("M2 33h18v9h80v-9h18c-1 20-7 32-16 38H18C9 65 3 53 2 33z", WOOD);
const WASH = rod(`M4 73q4-3.5 8 0${"t8 0".repeat(13)}`, TERRAINS.sea.ground, 2);

export class Sea {
  /** The water, which lies under the tiles. */
  water;
  ship = svg("g", { class: "ship", "aria-hidden": "true" });
  /** Corners that the camera must keep in sight. @type {Point[]} */
  extent;
  #berth;
  #holds;
  #drawn = "";

  /**
   * @param {Hex[]} hexes
   * @param {number} holds How many must be filled.
   */
  constructor(hexes, holds) {
    this.#holds = holds;
    const coast = southCoast(hexes);
    const [x, y] = (this.#berth = berth(coast));
    const { left, top, width, height } = bounds([
      ...hexes.flatMap((hex) => hex.corners),
      [x, y],
      [x + WIDTH, y + HEIGHT],
    ]);
    const [right, bottom] = [left + width, top + height + 0.15];
    this.extent = [
      [left, top],
      [right, bottom],
    ];
    const [first, last] = [coast[0], coast[coast.length - 1]];
    const edge = outline([[left, first[1]], ...coast, [right, last[1]], [right, bottom], [left, bottom]]);
    const { ground, motif, size } = TERRAINS.sea;
    let waves = "";
    for (let down = bottom - 0.2, row = 0; down > bottom - 4; down -= 0.5, row++)
      for (let across = left + 0.3 + (row % 2) * 0.4; across < right - 0.3; across += 0.8)
        if (down > shoreNear(coast, across, 1.5) && noise(across, down) < 0.7)
          waves += centred([across, down], size, motif);
    const water = line(edge, 0.17, "#4a3520") + line(edge, 0.135, ground) + wash(edge, ground);
    this.water = svg("g", { class: "sea", "stroke-linejoin": "round" }, water + waves);
  }

  /** @param {View} view */
  show({ hold, holds_full: full = 0 }) {
    const slots = hold?.slots.map(({ seat }) => (seat === null ? null : seatColour(seat))) ?? [];
    const drawn = JSON.stringify([full, slots]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const width = HOLDS.width / this.#holds;
    const holds = Array.from({ length: this.#holds }, (_hold, index) => {
      const crates = index < full ? Array(6).fill("#e6c266") : index === full ? slots : [];
      return compartment(HOLDS.left + index * width, width, crates);
    });
    const art = at(...this.#berth, SCALE, inked(HULL + holds.join("") + WASH));
    this.ship.replaceChildren(svg("g", {}, art));
  }
}

/** The centre of the last hex of each column, from west to east. @param {Hex[]} hexes */
function southCoast(hexes) {
  const centres = hexes.map((hex) => hex.centre).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return centres.filter(([x], index) => x !== centres[index + 1]?.[0]);
}

/**
 * How far south the coast's centres go, within some distance of a longitude.
 * @type {(coast: Point[], x: number, reach: number) => number}
 */
const shoreNear = (coast, x, reach) =>
  Math.max(...coast.filter((point) => Math.abs(point[0] - x) <= reach).map((point) => point[1]));

/**
 * The ship's top left corner: in the deepest bay, and else in the middle.
 * @param {Point[]} coast
 * @returns {[number, number]}
 */
function berth(coast) {
  const middle = (coast[0][0] + coast[coast.length - 1][0]) / 2;
  const bays = coast.map(([x]) => [x, shoreNear(coast, x, WIDTH / 2 + 0.5)]);
  const awkwardness = (/** @type {number[]} */ [x, y]) => y + 0.3 * Math.abs(x - middle);
  const [x, y] = bays.reduce((best, bay) => (awkwardness(bay) < awkwardness(best) ? bay : best));
  return [x - WIDTH / 2, y + 1];
}

/**
 * One hold, with a crate for each filled slot, stacked from the bottom.
 * @param {number} left
 * @param {number} width
 * @param {(string | null)[]} slots The colour of each crate, or null for an empty slot.
 */
function compartment(left, width, slots) {
  const { top, height } = HOLDS;
  const columns = Math.ceil(Math.sqrt(slots.length / 1.5));
  const [across, up] = [(width - 2) / columns, (height - 2) / Math.ceil(slots.length / columns)];
  const box = (/** @type {number[]} */ [x, y, w, h]) => `M${x} ${y}h${w}v${h}h${-w}z`;
  const crates = slots
    .filter((colour) => colour !== null)
    .map((colour, index) => {
      const x = left + 1 + (index % columns) * across;
      const y = top + height - 1 - (Math.floor(index / columns) + 1) * up;
      return shape(box([x, y, across, up]), colour);
    });
  return `${shape(box([left, top, width, height]), "#4a3520")}<g class="crates" stroke-width=".7">${crates.join("")}</g>`;
}
