/** Which part of the map is on the screen. */

import { bounds } from "./geometry.js";

/** @import {Point} from "./types.js" */

/** The largest that a hex's radius gets, in pixels. */
const CLOSEST = 260;
/** Below this radius, in pixels, a crowded area is hard to read and to tap. */
const LEGIBLE = 58;
/** The nearest and the farthest that the camera goes by itself on a small screen. */
const [ROOMY, TIGHT] = [74, 50];
/** The space left around what is framed, in hex radii. */
const BORDER = 0.08;
/** An area's name is never written smaller than this, in pixels. */
const SMALLEST_NAME = 9;

export class Camera {
  zoom = 1;

  /**
   * @param {SVGSVGElement[]} sheets Stacked pictures of the same size, which move together.
   * @param {{left: number, top: number, width: number, height: number}} map
   */
  constructor(sheets, map) {
    this.sheets = sheets;
    this.map = map;
    this.x = map.left + map.width / 2;
    this.y = map.top + map.height / 2;
    this.look(this.x, this.y, 1);
    new ResizeObserver(() => this.#sizeNames()).observe(sheets[0]);
  }

  /** Pixels to a hex radius when the whole map is shown; 0 while the board is hidden. */
  get #fitted() {
    const { width, height } = this.sheets[0].getBoundingClientRect();
    return Math.min(width / this.map.width, height / this.map.height);
  }

  /** Half the width and height of what is shown, in hex radii. @param {number} zoom */
  #reach(zoom) {
    const { width, height } = this.sheets[0].getBoundingClientRect();
    const scale = 2 * this.#fitted * zoom;
    return scale
      ? [width / scale, height / scale]
      : [this.map.width / 2 / zoom, this.map.height / 2 / zoom];
  }

  /** @param {number} zoom */
  #allowed(zoom) {
    return zoom <= 1 ? 1 : Math.min(zoom, Math.max(2, CLOSEST / (this.#fitted || 1)));
  }

  /**
   * Centres a point, as nearly as can be without losing the map.
   * @param {number} x
   * @param {number} y
   * @param {number} zoom 1 shows the whole map.
   */
  look(x, y, zoom) {
    const { left, top, width, height } = this.map;
    this.zoom = this.#allowed(zoom);
    const [across, down] = this.zoom === 1 ? [width, height] : this.#reach(this.zoom);
    this.x = within(x, left + width / 2, width / 2 - across * 0.8);
    this.y = within(y, top + height / 2, height / 2 - down * 0.8);
    const [w, h] = [width / this.zoom, height / this.zoom];
    for (const sheet of this.sheets)
      sheet.setAttribute("viewBox", `${this.x - w / 2} ${this.y - h / 2} ${w} ${h}`);
    this.#sizeNames();
  }

  /** Names grow as the map shrinks, until there is no room for them. */
  #sizeNames() {
    const radius = this.#fitted * this.zoom;
    const size = Math.max(11.5, Math.ceil((100 * SMALLEST_NAME) / (radius || 1)));
    for (const { style } of this.sheets) style.setProperty("--name", `${size > 20 ? 0 : size}px`);
  }

  /**
   * Where the whole map is too small to play on, shows as many of these shapes as stay legible.
   * @param {Point[][]} shapes The first matters most.
   * @param {boolean} whole Whether to show them all, however small.
   */
  frame(shapes, whole) {
    const fitted = this.#fitted;
    if (!shapes.length || !fitted || fitted >= TIGHT - 6) return this.reveal(shapes.map(middle));
    const screen = this.sheets[0].getBoundingClientRect();
    const radiusFor = (/** @type {Point[]} */ some) => {
      const { width, height } = bounds(some);
      return Math.min(screen.width / (width + 2 * BORDER), screen.height / (height + 2 * BORDER));
    };
    const shown = shapes.reduce((kept, shape) =>
      whole || radiusFor([...kept, ...shape]) >= TIGHT ? [...kept, ...shape] : kept,
    );
    const [x, y] = middle(shown);
    this.look(x, y, Math.min(ROOMY, radiusFor(shown)) / fitted);
  }

  /** The point of the map under a point of the window. @type {(x: number, y: number) => Point} */
  toMap(x, y) {
    const { left, top, width, height } = this.sheets[0].getBoundingClientRect();
    const scale = this.#fitted * this.zoom || 1;
    return [this.x + (x - left - width / 2) / scale, this.y + (y - top - height / 2) / scale];
  }

  /** Drags the map by some pixels. @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    const scale = this.#fitted * this.zoom || 1;
    this.look(this.x - dx / scale, this.y - dy / scale, this.zoom);
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The point of the map that stays where it is.
   */
  magnify(factor, [x, y] = [this.x, this.y]) {
    const zoom = this.#allowed(this.zoom * factor);
    const ratio = this.zoom / zoom;
    this.look(x + (this.x - x) * ratio, y + (this.y - y) * ratio, zoom);
  }

  /** Centres a point, coming closer on a small screen. @param {Point} point */
  approach([x, y]) {
    const needed = LEGIBLE / (this.#fitted || LEGIBLE);
    this.look(x, y, needed > 1.2 ? Math.max(this.zoom, needed) : this.zoom);
  }

  /**
   * Pans to the first of these points, unless one of them is well in sight.
   * @param {Point[]} points
   */
  reveal(points) {
    if (this.zoom === 1 || !points.length) return;
    const [across, down] = this.#reach(this.zoom);
    const seen = points.some(
      ([x, y]) => Math.abs(x - this.x) < across - 0.3 && Math.abs(y - this.y) < down - 0.3,
    );
    if (!seen) this.look(points[0][0], points[0][1], this.zoom);
  }
}

/** @type {(points: Point[]) => Point} */
function middle(points) {
  const { left, top, width, height } = bounds(points);
  return [left + width / 2, top + height / 2];
}

/** @type {(value: number, centre: number, spread: number) => number} */
const within = (value, centre, spread) =>
  spread <= 0 ? centre : Math.min(centre + spread, Math.max(centre - spread, value));
