/** The board: draws a view of a game, lights the choices, and reports what the player picks. */

import { svg } from "../art/pen.js";
import { _ } from "../i18n.js";
import { Camera } from "./camera.js";
import { bounds, through } from "./geometry.js";
import { listenToGestures } from "./gestures.js";
import { crossingOf, drawRim, drawTile, lookOf } from "./ground.js";
import { Motion } from "./motion.js";
import { Place } from "./place.js";
import { stacksOf } from "./things.js";

/** @import {GameEvent, Inspected, Layout, Lights, Options, View} from "./types.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_PAN = 70;
const KEY_ZOOM = 1.3;

export class Board {
  /** A layer for the page's own marks, in the map's coordinates. */
  overlay = svg("g");
  #root = document.createElement("div");
  #ground = svg("g", { "stroke-linejoin": "round", "stroke-linecap": "round" });
  #trail = svg("g", { class: "trail", "aria-hidden": "true" });
  #listening = new AbortController();
  /** @type {Map<string, Place>} */
  #places = new Map();
  /** @type {Map<string, {look: string, element: SVGGElement}>} */
  #tiles = new Map();
  /** @type {Lights} */
  #lights = {};
  /** @type {Element | null} */
  #hovered = null;
  #layout;
  #options;
  #camera;
  #motion;

  /**
   * @param {Element} element The board fills it.
   * @param {Layout} layout
   * @param {Options} [options]
   */
  constructor(element, layout, options = {}) {
    this.#layout = layout;
    this.#options = options;
    const { label = () => null, margin = 0.25 } = options;
    const kinds = layout.kinds ?? {};
    const hexes = new Map(layout.hexes.map((hex) => [hex.id, hex]));
    for (const area of layout.areas) {
      const hex = hexes.get(area.hex);
      if (hex) this.#places.set(area.id, new Place(area, hex, kinds, label));
    }

    // The ground is a sheet of its own, so that a move does not make the browser paint it again.
    const below = svg("svg", { class: "ground", "aria-hidden": "true" });
    below.append(drawRim(layout.hexes), this.#ground);
    const places = [...this.#places.values()];
    const signs = svg("g", { class: "signs", "aria-hidden": "true" });
    signs.append(...places.map((place) => place.sign));
    const stage = svg("g", { class: "stage", "aria-hidden": "true" });
    const above = svg("svg", { role: "none" });
    above.append(...places.map((place) => place.target), this.overlay, this.#trail);
    above.append(...places.map((place) => place.figures), signs, stage);

    this.#root.className = "board-view";
    this.#root.tabIndex = 0;
    this.#root.role = "application";
    this.#root.ariaLabel = _(
      "The map. Arrows and Page keys go from area to area, Enter chooses, I explains, plus and minus zoom.",
    );
    this.#root.append(below, above);
    element.append(this.#root);

    const map = bounds(layout.hexes.length ? layout.hexes.flatMap((hex) => hex.corners) : [[0, 0]]);
    this.#camera = new Camera([above, below], {
      left: map.left - margin,
      top: map.top - margin,
      width: map.width + 2 * margin,
      height: map.height + 2 * margin,
    });
    this.#motion = new Motion(stage, kinds);
    this.#listen();
  }

  /**
   * Draws a position, changing only what differs from the last one.
   * @param {View} view An area that it leaves out is face down.
   * @param {{events?: GameEvent[], speed?: number}} [how] Speed 1 is normal, 2 twice as fast, 0 at once.
   * @returns {Promise<void>} Settles when the animation is over.
   */
  async show(view, { events = [], speed = 1 } = {}) {
    this.#motion.stop();
    const first = this.#tiles.size === 0;
    const before = this.#stacks();
    const flips = this.#layTiles(view);
    const stacks = stacksOf(view);
    for (const [id, place] of this.#places) {
      const crossing =
        place.hex.areas.map((area) => crossingOf(view.areas[area])).find(Boolean) ?? null;
      place.show(view.areas[id], stacks.get(id) ?? [], crossing);
    }
    this.#applyLights();
    if (this.#hovered?.isConnected === false) this.#hover(null);
    if (first || !speed) return;
    /** @param {string | undefined} area */
    const locate = (area) => this.#places.get(area ?? "")?.heart;
    const action = locate(
      events.findLast(({ event }) => event === "move" || event === "attack")?.to,
    );
    if (action) this.#camera.reveal([action]);
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    await this.#motion.play({ before, after: this.#stacks(), flips, events }, locate, speed);
  }

  /**
   * Lights the choices, in place of the last ones, and brings one into sight.
   * @param {Lights} [lights] An area's light is move, attack, order, place, explore, blocked or selected.
   */
  light(lights = {}) {
    if (JSON.stringify(lights) === JSON.stringify(this.#lights)) return;
    this.#lights = structuredClone(lights);
    this.#applyLights();
    const path = (lights.path ?? [])
      .flatMap((id) => this.#places.get(id) ?? [])
      .map((place) => place.heart);
    this.#trail.replaceChildren();
    if (path.length > 1) {
      const d = through(path);
      this.#trail.append(
        svg("path", { class: "trail-edge", d }),
        svg("path", { class: "trail-line", d }),
      );
      this.#trail.append(
        ...path.slice(0, -1).map(([cx, cy]) => svg("circle", { cx, cy, r: 0.09 })),
      );
    }
    const offered = [...this.#places.values()].filter(
      ({ target, figures }) => target.matches(".lit") || figures.querySelector(".lit"),
    );
    this.#camera.reveal(offered.map((place) => place.heart));
  }

  /** Brings an area to the middle, closer on a small screen. @param {string} id */
  focusArea(id) {
    const place = this.#places.get(id);
    if (place) this.#camera.approach(place.heart);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#camera.magnify(factor);
  }

  /** Shows the whole map. */
  fit() {
    this.#camera.look(0, 0, 1);
  }

  /** Where the camera is, to carry it to another board. */
  get viewpoint() {
    const { x, y, zoom } = this.#camera;
    return { x, y, zoom };
  }

  set viewpoint({ x, y, zoom }) {
    this.#camera.look(x, y, zoom);
  }

  destroy() {
    this.#listening.abort();
    this.#motion.stop();
    this.#root.remove();
  }

  #stacks() {
    return [...this.#places.values()].flatMap((place) => [...place.stacks.values()]);
  }

  /**
   * Draws the tiles that changed, and gives the back and face of each that was turned up.
   * @param {View} view
   */
  #layTiles(view) {
    /** @type {[SVGGElement, SVGGElement][]} */
    const flips = [];
    for (const hex of this.#layout.hexes) {
      const areas = hex.areas.flatMap((id) => this.#places.get(id)?.area ?? []);
      const look = lookOf(areas, view.areas);
      const old = this.#tiles.get(hex.id);
      if (old?.look === look) continue;
      const element = drawTile(hex, areas, view.areas);
      this.#tiles.set(hex.id, { look, element });
      old?.element.remove();
      this.#ground.append(element);
      if (old?.element.matches(".face-down") && !element.matches(".face-down"))
        flips.push([old.element, element]);
    }
    return flips;
  }

  #applyLights() {
    const units = new Set(this.#lights.units);
    for (const [id, place] of this.#places) place.light(this.#lights.areas?.[id], units);
  }

  #listen() {
    const { signal } = this.#listening;
    listenToGestures(
      this.#root,
      this.#camera,
      {
        click: (event) => this.#choose(event),
        ask: (event) => this.#ask(event),
        hover: (event) => this.#hover(event && this.#thingAt(event)),
      },
      signal,
    );
    this.#root.addEventListener("keydown", (event) => this.#key(event), { signal });
    this.#root.addEventListener("focusin", (event) => this.#focused(event), { signal });
    this.#root.addEventListener("focusout", () => this.#hover(null), { signal });
  }

  /** @param {Event} event */
  #placeAt({ target }) {
    const node = target instanceof Node ? target : null;
    return [...this.#places.values()].find(
      (place) => place.target.contains(node) || place.figures.contains(node),
    );
  }

  /** @param {Event} event */
  #thingAt(event) {
    const point =
      event instanceof MouseEvent ? this.#camera.toMap(event.clientX, event.clientY) : null;
    return (
      this.#placeAt(event)?.inspect(point, event.target instanceof Element ? event.target : null) ??
      null
    );
  }

  /** @param {Event} event */
  #choose(event) {
    const thing = this.#thingAt(event);
    if (!thing) return;
    const unit = thing.units?.find((id) => this.#lights.units?.includes(id));
    if (unit !== undefined) return this.#options.onUnit?.(unit, event);
    if (!this.#placeAt(event)?.target.matches(".lit")) this.#options.onInspect?.(thing);
    this.#options.onArea?.(thing.area, event);
  }

  /** @param {Event} event */
  #ask(event) {
    const thing = this.#thingAt(event);
    if (thing) this.#options.onInspect?.(thing);
  }

  /** @param {Inspected | null} thing */
  #hover(thing) {
    if ((thing?.element ?? null) === this.#hovered) return;
    this.#hovered = thing?.element ?? null;
    this.#options.onHover?.(thing?.area ?? null, thing);
  }

  /** @param {FocusEvent} event */
  #focused(event) {
    const place = this.#placeAt(event);
    if (!place || !this.#root.querySelector(":focus-visible")) return;
    this.#camera.reveal([place.heart]);
    this.#hover(this.#thingAt(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const arrow = ARROWS[key];
    if (arrow && event.shiftKey) this.#camera.pan(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN);
    else if (arrow) this.#walk(this.#placeAt(event), arrow);
    else if (key === "PageDown" || key === "PageUp")
      this.#leaf(this.#placeAt(event), key === "PageDown" ? 1 : -1);
    else if ((key === "Enter" || key === " ") && this.#placeAt(event)) this.#choose(event);
    else if (key === "i" || key === "I") this.#ask(event);
    else if (key === "+" || key === "=") this.zoom(KEY_ZOOM);
    else if (key === "-") this.zoom(1 / KEY_ZOOM);
    else if (key === "0") this.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * Moves the focus to the nearest area in a direction, or from nowhere to the middle of the screen.
   * @param {Place | undefined} from
   * @param {number[]} direction
   */
  #walk(from, [dx, dy]) {
    const [x, y] = from?.heart ?? [this.#camera.x, this.#camera.y];
    /** @param {Place} place */
    const cost = ({ heart }) => {
      const along = (heart[0] - x) * dx + (heart[1] - y) * dy;
      const aside = Math.abs((heart[0] - x) * dy + (heart[1] - y) * dx);
      return from && along < Math.max(0.01, aside * 0.9) ? Infinity : Math.hypot(along, aside * 2);
    };
    const [next] = this.#inPlay()
      .filter((place) => cost(place) < Infinity)
      .sort((a, b) => cost(a) - cost(b));
    next?.target.focus({ preventScroll: true });
  }

  /**
   * Moves the focus through the areas in order, which reaches them all on a map of any shape.
   * @param {Place | undefined} from
   * @param {number} step
   */
  #leaf(from, step) {
    const places = this.#inPlay();
    places
      .at(from ? (places.indexOf(from) + step) % places.length : 0)
      ?.target.focus({ preventScroll: true });
  }

  #inPlay() {
    return [...this.#places.values()].filter((place) => !place.target.matches(".absent"));
  }
}
