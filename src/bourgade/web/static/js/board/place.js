/** One area on the screen: its target, its light, and the stacks that stand in it. */

import { picture } from "../art/index.js";
import { inked, sized, svg } from "../art/pen.js";
import { between, distance, inset, ledge, outline } from "./geometry.js";
import { centred, crossingOf } from "./ground.js";
import { nameArea, nameThing } from "./names.js";
import { pack } from "./packing.js";
import { drawThing, keyOf, radiusOf } from "./things.js";

/** @import {Area, AreaView, Disc, Hex, Inspected, Kind, Label, Point, Thing} from "./types.js" */
/** @typedef {{thing: Thing, area: string, disc: Disc, element: SVGGElement}} Stack */

/** A light's sign, so that its meaning does not rest on its colour. @type {Record<string, string>} */
const SIGNS = { move: "move", attack: "melee", place: "plus", explore: "explore", blocked: "close" };
const PIP_GAP = 0.085;
const DECK_RADIUS = 0.25;
const MILL_RADIUS = 0.27;

/** The CSS transform that puts a stack's picture on a disc. @param {Disc} disc */
export const placed = ({ x, y, r }) => `translate(${x}px, ${y}px) scale(${r / 25})`;

export class Place {
  /** @type {Map<string, Stack>} */
  stacks = new Map();
  /** @type {AreaView | undefined} */
  state;
  /** @type {string | undefined} */
  lit;
  #drawn = "";
  #lighted = "";

  /**
   * @param {Area} area
   * @param {Hex} hex
   * @param {Record<string, Kind>} kinds
   * @param {Label} label
   */
  constructor(area, hex, kinds, label) {
    this.area = area;
    this.hex = hex;
    this.kinds = kinds;
    this.label = label;
    this.target = svg("g", { "data-area": area.id, class: "area", role: "img", tabindex: -1 });
    this.target.append(svg("path", { class: "face", d: outline(area.polygon) }));
    this.glow = this.target.appendChild(svg("g", { class: "glow" }));
    this.figures = svg("g", { class: "figures" });
    this.fixtures = this.figures.appendChild(svg("g", { "aria-hidden": "true" }));
    this.sign = svg("g");
  }

  /**
   * Draws the area's contents, unless they are as they were.
   * @param {AreaView | undefined} state
   * @param {Thing[]} things
   * @param {string | null} crossing The bridge or mill of its hex.
   * @param {boolean} roomy Whether this is a game of whole hexes, whose pieces are drawn larger.
   */
  show(state, things, crossing, roomy) {
    const drawn = JSON.stringify([state, things, crossing]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.state = state;
    const absent = this.area.part === "bridge" && !crossing;
    this.target.classList.toggle("absent", absent);
    const pips = absent ? [] : this.#pips();
    this.#drawFixtures(pips);
    const radii = things.map((thing) => radiusOf(thing, this.#kind(thing)) * (roomy ? 1.9 : 1));
    const discs = this.#arrange(radii, pips, crossing);
    const before = this.stacks;
    this.stacks = new Map();
    things.forEach((thing, index) => {
      const stack = this.#stack(thing, discs[index], before.get(keyOf(thing)));
      this.stacks.set(keyOf(thing), stack);
    });
    for (const [key, { element }] of before) if (!this.stacks.has(key)) element.remove();
  }

  /**
   * @param {string | undefined} light
   * @param {Set<number>} units The lit units of the whole board.
   */
  light(light, units) {
    const stacks = [...this.stacks.values()];
    const litUnits = stacks.map(({ thing }) => thing.units.some((id) => units.has(id)));
    const things = stacks.map(({ thing }) => thing);
    const name = nameArea(this.area.id, this.state, things, light, this.label);
    const lighted = [this.#drawn, name, light, litUnits].join();
    if (lighted === this.#lighted) return;
    this.#lighted = lighted;
    if (light !== this.lit) this.#drawLight(light);
    this.lit = light;
    const open = Boolean(light) && light !== "blocked";
    offer(this.target, open, name);
    this.figures.classList.toggle("in-lit", open);
    stacks.forEach(({ thing, element }, index) => {
      if (thing.category !== "kind") return;
      offer(element, litUnits[index], `${nameThing(thing, this.label)}, ${this.area.id}`);
    });
  }

  /**
   * What is at a point of the area, or in one of its elements: a stack, or else the ground.
   * @param {Point | null} point
   * @param {Element | null} [element]
   * @returns {Inspected}
   */
  inspect(point, element = null) {
    const here = { area: this.area.id, terrain: this.state?.terrain ?? null };
    const stacks = [...this.stacks.values()];
    const stack =
      stacks.find((each) => each.element.contains(element)) ??
      stacks.find(({ disc }) => point && distance(point, [disc.x, disc.y]) <= disc.r);
    if (stack) {
      const { category, id, seat, units, piece } = stack.thing;
      return { ...here, category, id, seat, piece, units, unit: units[0], element: stack.element };
    }
    const crossing = crossingOf(this.state);
    const [category, id] = crossing ? ["piece", crossing] : ["terrain", here.terrain ?? "hidden"];
    return { ...here, category, id, element: this.target };
  }

  /** A point in the area's open ground; the middle of a river may be under a bridge. */
  get heart() {
    const path = this.hex.river?.path;
    return path && this.area.part === "river" ? path[path.length - 3] : this.area.centre;
  }

  /** @param {Thing} thing */
  #kind({ category, id }) {
    return (category === "kind" && this.kinds[id]) || {};
  }

  /**
   * @param {Thing} thing
   * @param {Disc} disc
   * @param {Stack | undefined} old
   * @returns {Stack}
   */
  #stack(thing, disc, old) {
    const element = old?.element ?? this.figures.appendChild(svg("g", { class: "thing" }));
    if (!old || old.thing.count !== thing.count || old.thing.points !== thing.points) {
      element.replaceChildren(drawThing(thing, this.#kind(thing)));
    }
    element.style.transform = placed(disc);
    if (thing.category === "kind") {
      element.dataset.unit = String(thing.units[0]);
      element.dataset.units = thing.units.join(" ");
      element.classList.toggle("active", Boolean(thing.active));
      element.classList.toggle("selected", Boolean(thing.selected));
    } else {
      element.setAttribute(`data-${thing.category}`, thing.id);
      element.setAttribute("aria-hidden", "true");
    }
    return { thing, area: this.area.id, disc, element };
  }

  /**
   * The water and a bridge are narrower than a token, so there tokens stand in a row and overhang.
   * @param {number[]} radii
   * @param {Point[]} pips
   * @param {string | null} crossing
   * @returns {Disc[]}
   */
  #arrange(radii, pips, crossing) {
    const { part, polygon, centre } = this.area;
    const path = this.hex.river?.path ?? [];
    if (part === "bridge") {
      return inLine([between(polygon[0], polygon[3], 0.5), between(polygon[1], polygon[2], 0.5)], radii, 0.22);
    }
    if (part === "river" || part === "ford") return inLine(crossing ? path.slice(-4) : path, radii, 0.26);
    const obstacles = pips.map(([x, y]) => ({ x, y, r: 0.03 }));
    if (crossing) obstacles.push({ x: path[4][0], y: path[4][1], r: DECK_RADIUS });
    if (crossing === "mill") obstacles.push({ x: path[1][0], y: path[1][1], r: MILL_RADIUS * 0.8 });
    return pack(inset(polygon, 0.015), centre, radii, obstacles);
  }

  /** Where the marks of the area's spaces go, in a game with capacity. */
  #pips() {
    if (typeof this.state?.room !== "number") return [];
    const { polygon, spaces, part } = this.area;
    const water = part === "river" || part === "ford";
    const { from, to } = water
      ? { from: polygon[polygon.length / 2 - 1], to: polygon[polygon.length / 2] }
      : ledge(polygon, part === "bridge" ? 0.02 : 0.085, "bottom");
    const gap = (water ? 0.07 : PIP_GAP) / distance(from, to);
    const [dx, dy] = water ? between([0, 0], [this.hex.centre[0] - from[0], this.hex.centre[1] - from[1]], 0.08) : [0, 0];
    return Array.from({ length: spaces }, (_unused, index) => {
      const [x, y] = between(from, to, 0.5 + (index - (spaces - 1) / 2) * gap);
      return [x + dx, y + dy];
    });
  }

  /** The mill, and a pip for each space: pale while it is free. @param {Point[]} pips */
  #drawFixtures(pips) {
    const taken = pips.length - (this.state?.room ?? 0);
    this.fixtures.replaceChildren(
      ...pips.map(([cx, cy], index) => svg("circle", { class: index < taken ? "pip taken" : "pip", cx, cy, r: 0.028 })),
    );
    if (crossingOf(this.state) !== "mill" || !this.hex.river) return;
    const mill = centred(this.hex.river.path[1], MILL_RADIUS * 2, inked(picture("piece", "mill")));
    this.fixtures.append(svg("g", { "data-piece": "mill" }, mill));
  }

  /** @param {string | undefined} light */
  #drawLight(light) {
    this.glow.replaceChildren();
    this.sign.replaceChildren();
    if (!light) return this.target.removeAttribute("data-light");
    this.target.setAttribute("data-light", light);
    const { part, polygon, centre } = this.area;
    const narrow = part !== "land" && part !== "bank";
    const d = outline(inset(polygon, narrow ? 0 : 0.05));
    this.glow.append(svg("path", { class: "glow-edge", d }), svg("path", { class: "glow-line", d }));
    if (!(light in SIGNS) || narrow) return;
    const empty = this.stacks.size === 0;
    const sign = svg("g", { class: `sign ${light}` }, centred(
      empty ? centre : ledge(polygon, 0.11, "top").middle,
      empty ? (this.hex.areas.length === 1 ? 0.42 : 0.3) : 0.24,
      `<circle cx="24" cy="24" r="23"/>${sized(0.66, picture("ui", SIGNS[light]))}`,
    ));
    this.sign.append(sign);
  }
}

/**
 * Makes an element a button that Tab reaches, or a plain picture again.
 * @param {SVGElement} element
 * @param {boolean} lit
 * @param {string} name
 */
function offer(element, lit, name) {
  element.classList.toggle("lit", lit);
  element.setAttribute("role", lit ? "button" : "img");
  element.setAttribute("tabindex", lit ? "0" : "-1");
  element.setAttribute("aria-label", name);
}

/**
 * Discs side by side along a line, about its middle.
 * @param {Point[]} path
 * @param {number[]} radii
 * @param {number} widest
 * @returns {Disc[]}
 */
function inLine(path, radii, widest) {
  const length = path.slice(1).reduce((sum, point, index) => sum + distance(path[index], point), 0);
  const total = radii.reduce((sum, r) => sum + 2 * r, 0);
  const scale = Math.min(widest / Math.max(...radii), Math.max(length, 0.66) / total, 1);
  let walked = (length - total * scale) / 2;
  return radii.map((radius) => {
    const r = radius * scale;
    const step = ((walked + r) / length) * (path.length - 1);
    const index = Math.min(path.length - 2, Math.max(0, Math.floor(step)));
    const [x, y] = between(path[index], path[index + 1], step - index);
    walked += 2 * r;
    return { x, y, r };
  });
}
