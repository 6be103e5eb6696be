/** One area on the screen: its target, its light, and the stacks that stand in it. */

import { picture } from "../art/index.js";
import { inked, sized, svg } from "../art/pen.js";
import { seatColour } from "../art/seats.js";
import { between, border, distance, inset, ledges, outline } from "./geometry.js";
import { centred, crossingOf, isWhole } from "./ground.js";
import { nameArea, nameThing } from "./names.js";
import { pack } from "./packing.js";
import { drawStaying, drawThing, keyOf, radiusOf } from "./things.js";

/** @import {Area, AreaView, Disc, Hex, Inspected, Kind, Label, Lights, Point, Thing} from "./types.js" */
/** @typedef {{thing: Thing, area: string, disc: Disc, element: SVGGElement}} Stack */

/**
 * A light's sign, so that its meaning does not rest on its colour.
 * @type {Record<string, string>}
 */
const SIGNS = {
  move: "move",
  attack: "melee",
  place: "plus",
  explore: "explore",
  blocked: "close",
};
const PIP_GAP = 0.085;
const DECK_RADIUS = 0.25;
const MILL_RADIUS = 0.25;

/** The CSS transform that puts a stack's picture on a disc. @param {Disc} disc */
export const placed = ({ x, y, r }) => `translate(${x}px, ${y}px) scale(${r / 25})`;

/** The mill stands upstream of its bridge. @param {Point[]} path */
const millOn = (path) => between(path[1], path[2], 0.6);

export class Place {
  /** @type {Map<string, Stack>} */
  stacks = new Map();
  /** @type {AreaView | undefined} */
  state;
  #drawn = "";
  #lighted = "";
  #reserved;

  /**
   * @param {Area} area
   * @param {Hex} hex
   * @param {Record<string, Record<string, Kind>>} kinds By category: those of units and of pieces.
   * @param {Label} label
   * @param {Disc[]} reserved The ground, anywhere on the map, that stacks keep off.
   */
  constructor(area, hex, kinds, label, reserved) {
    this.#reserved = reserved.filter(({ x, y, r }) => border(area.polygon, [x, y]).depth > -r);
    this.area = area;
    this.hex = hex;
    this.kinds = kinds;
    this.label = label;
    this.target = svg("g", { "data-area": area.id, class: "area", role: "img", tabindex: -1 });
    this.target.append(svg("path", { class: "face", d: outline(area.polygon) }));
    this.glow = this.target.appendChild(svg("g", { class: isWhole(hex) ? "glow broad" : "glow" }));
    this.figures = svg("g", { class: "figures" });
    this.fixtures = this.figures.appendChild(svg("g", { "aria-hidden": "true" }));
    this.sign = svg("g");
  }

  /**
   * Draws the area's contents, unless they are as they were.
   * @param {AreaView | undefined} state
   * @param {Thing[]} things
   * @param {string | null} crossing The bridge or mill of its hex.
   */
  show(state, things, crossing) {
    const drawn = JSON.stringify([state, things, crossing]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.state = state;
    const absent = this.area.part === "bridge" && !crossing;
    this.target.classList.toggle("absent", absent);
    const pips = absent || (this.area.part === "river" && !things.length) ? [] : this.#pips();
    this.#drawFixtures(pips);
    const radii = things.map(
      (thing) => radiusOf(thing, this.#kind(thing), things.length) * (isWhole(this.hex) ? 1.9 : 1),
    );
    const discs = this.#arrange(radii, pips, crossing);
    const before = this.stacks;
    this.stacks = new Map();
    things.forEach((thing, index) => {
      const stack = this.#stack(thing, discs[index], before.get(keyOf(thing)));
      this.stacks.set(keyOf(thing), stack);
    });
    for (const [key, { element }] of before) if (!this.stacks.has(key)) element.remove();
  }

  /** @param {Lights} lights Those of the whole board. */
  light({ areas = {}, labels = {}, units = [], left = [] }) {
    const light = areas[this.area.id];
    const stacks = [...this.stacks.values()];
    const litUnits = stacks.map(({ thing }) => thing.units.some((id) => units.includes(id)));
    const staying = stacks.map(({ thing }) => thing.units.filter((id) => left.includes(id)).length);
    const things = stacks.map(({ thing }) => thing);
    const told = labels[this.area.id];
    const described = nameArea(this.area.id, this.state, things, told ? "" : light, this.label);
    const name = told ? `${told}. ${described}` : described;
    const lighted = [this.#drawn, name, light, litUnits, staying].join();
    if (lighted === this.#lighted) return;
    this.#lighted = lighted;
    this.#drawLight(light);
    const open = Boolean(light) && light !== "blocked" && light !== "subject";
    offer(this.target, open, name);
    this.figures.classList.toggle("in-lit", open);
    stacks.forEach(({ thing, element }, index) => {
      if (thing.category !== "kind") return;
      offer(element, litUnits[index], `${nameThing(thing, this.label)}, ${this.area.id}`);
      element.classList.toggle("left", staying[index] === thing.count);
      element.querySelector(".staying")?.remove();
      if (staying[index]) element.append(drawStaying(staying[index]));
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

  /**
   * Where a badge goes: in the middle of an empty area, and else above what stands there.
   * @param {number} rank How many badges the area has already.
   */
  badgeSpot(rank) {
    const [x, y] = this.heart;
    return [x, y - (this.stacks.size ? 0.3 : 0.08) + rank * 0.3];
  }

  /** @param {Thing} thing */
  #kind({ category, id }) {
    return this.kinds[category]?.[id] ?? {};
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
      return inLine(
        [between(polygon[0], polygon[3], 0.5), between(polygon[1], polygon[2], 0.5)],
        radii,
        0.22,
      );
    }
    if (part === "river" || part === "ford")
      return inLine(crossing ? path.slice(-4) : path, radii, 0.26);
    const obstacles = [...this.#reserved, ...pips.map(([x, y]) => ({ x, y, r: 0.03 }))];
    if (crossing) obstacles.push({ x: path[4][0], y: path[4][1], r: DECK_RADIUS });
    if (crossing === "mill")
      obstacles.push({ x: millOn(path)[0], y: millOn(path)[1], r: MILL_RADIUS * 0.8 });
    return pack(polygon, centre, radii, obstacles);
  }

  /** Where the marks of the area's spaces go, in a game with capacity. */
  #pips() {
    if (typeof this.state?.room !== "number") return [];
    const { polygon, spaces, part } = this.area;
    const { top, bottom } = ledges(polygon, part === "bridge" ? 0 : 0.1);
    const water = part === "river" || part === "ford";
    const [from, to] = water ? [polygon[1], polygon[polygon.length - 2]] : bottom;
    const gap = (water ? 0.07 : PIP_GAP) / distance(from, to);
    const middle = top === bottom && !water ? 0.72 : 0.5;
    return Array.from({ length: spaces }, (_unused, index) =>
      between(from, to, middle + (index - (spaces - 1) / 2) * gap),
    );
  }

  /**
   * The mill, a banner's claim, and a pip for each space: pale while it is free.
   * @param {Point[]} pips
   */
  #drawFixtures(pips) {
    const taken = pips.length - (this.state?.room ?? 0);
    this.fixtures.replaceChildren(
      ...pips.map(([cx, cy], index) =>
        svg("circle", { class: index < taken ? "pip taken" : "pip", cx, cy, r: 0.028 }),
      ),
    );
    const banner = this.state?.pieces?.find(({ piece }) => piece === "banner");
    if (banner) {
      const d = outline(inset(this.area.polygon, 0.06));
      this.fixtures.append(svg("path", { class: "claim", d, stroke: seatColour(banner.seat) }));
    }
    if (crossingOf(this.state) !== "mill" || !this.hex.river) return;
    const mill = centred(
      millOn(this.hex.river.path),
      MILL_RADIUS * 2,
      inked(picture("piece", "mill")),
    );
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
    const d = outline(inset(polygon, narrow ? 0 : isWhole(this.hex) ? 0.08 : 0.046));
    this.glow.append(
      svg("path", { class: "glow-edge", d }),
      svg("path", { class: "glow-line", d }),
    );
    if (!(light in SIGNS) || narrow) return;
    const empty = this.stacks.size === 0;
    const [from, to] = ledges(polygon, 0.11).top;
    const size = (empty ? 0.3 : 0.24) * (isWhole(this.hex) ? 1.9 : 1);
    const art = `<circle cx="24" cy="24" r="23"/>${sized(0.66, picture("ui", SIGNS[light]))}`;
    this.sign.append(
      svg(
        "g",
        { class: `sign ${light}` },
        centred(empty ? centre : between(from, to, 0.92), size, art),
      ),
    );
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
  const scale = Math.min(widest / Math.max(...radii), Math.max(length, 0.76) / total, 1);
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
