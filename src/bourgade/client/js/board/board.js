/** The board: draws a view of a game, lights the choices, and reports what the player picks. */

import { usePictures } from "../art/index.js";
import { svg } from "../art/pen.js";
import { _ } from "../i18n.js";
import { Camera } from "./camera.js";
import { bounds } from "./geometry.js";
import { listenToGestures } from "./gestures.js";
import { crossingOf, drawRim, drawTile, lookOf } from "./ground.js";
import { ARROWS, nextInOrder, nextToward } from "./keyboard.js";
import { drawBadge, drawTrail } from "./marks.js";
import { Motion } from "./motion.js";
import { Place } from "./place.js";
import { Sea } from "./sea.js";
import { stacksOf } from "./things.js";
import { drawNameplates, drawZones, footprint, nameplates } from "./zones.js";

/** @import {GameEvent, Inspected, Layout, Lights, Marks, Options, View} from "./types.js" */

const KEY_PAN = 70;
const KEY_ZOOM = 1.3;

export class Board {
  /** A layer for the page's own marks, in the map's coordinates. */
  overlay = svg("g");
  #root = document.createElement("div");
  #ground = svg("g", { "stroke-linejoin": "round", "stroke-linecap": "round" });
  #trails = svg("g", { class: "marks", "aria-hidden": "true" });
  #marks = svg("g", { class: "marks", "aria-hidden": "true" });
  #hand = svg("g", { class: "marks carried", "aria-hidden": "true" });
  #marked = "";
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
  #sea;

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
    const sorts = { kind: kinds, piece: layout.pieces ?? {} };
    usePictures(layout.pictures);
    const hexes = new Map(layout.hexes.map((hex) => [hex.id, hex]));
    const plates = nameplates(layout, label);
    const reserved = plates.flatMap(footprint);
    for (const area of layout.areas) {
      const hex = hexes.get(area.hex);
      if (hex) this.#places.set(area.id, new Place(area, hex, sorts, label, reserved));
    }

    // The ground is a sheet of its own, so that a move does not make the browser paint it again.
    const below = svg("svg", { class: "ground", "aria-hidden": "true" });
    below.append(drawRim(layout.hexes), this.#ground);
    const holds = layout.hexes.length && layout.holds_to_fill;
    this.#sea = holds ? new Sea(layout.hexes, holds) : null;
    const places = [...this.#places.values()];
    const signs = svg("g", { class: "signs", "aria-hidden": "true" });
    signs.append(...places.map((place) => place.sign));
    const stage = svg("g", { class: "stage", "aria-hidden": "true" });
    const above = svg("svg", { role: "none" });
    above.append(...places.map((place) => place.target), this.overlay, this.#trails);
    above.prepend(drawZones(layout));
    above.append(...places.map((place) => place.figures), drawNameplates(plates));
    above.append(signs, this.#marks, stage, this.#hand);
    if (this.#sea) {
      below.prepend(this.#sea.water);
      above.prepend(this.#sea.ship);
    }

    this.#root.className = "board-view";
    this.#root.tabIndex = 0;
    this.#root.role = "application";
    this.#root.ariaLabel = _(
      "The map. Arrows and Page keys go from area to area, Enter chooses, I explains, plus and minus zoom.",
    );
    this.#root.append(below, above);
    element.append(this.#root);

    const corners = this.#sea?.extent ?? layout.hexes.flatMap((hex) => hex.corners);
    const map = bounds(corners.length ? corners : [[0, 0]]);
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
    this.#sea?.show(view);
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
    const last = events.findLast((event) => locate(event.to ?? event.area));
    const action = locate(last?.to ?? last?.area);
    if (action) this.#camera.reveal([action]);
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    await this.#motion.play({ before, after: this.#stacks(), flips, events }, locate, speed);
  }

  /**
   * Lights the choices, in place of the last ones, and brings one into sight.
   * @param {Lights} [lights]
   */
  light(lights = {}) {
    if (JSON.stringify(lights) === JSON.stringify(this.#lights)) return;
    this.#lights = structuredClone(lights);
    this.#applyLights();
    const offered = [...this.#places.values()].filter(
      ({ target, figures }) => target.matches(".lit") || figures.querySelector(".lit"),
    );
    this.#camera.reveal(offered.map((place) => place.heart));
  }

  /**
   * Draws routes and badges, in place of the last ones.
   * @param {Marks} marks
   */
  mark({ trails = [], badges = [] }) {
    const marked = JSON.stringify([trails, badges]);
    if (marked === this.#marked) return;
    this.#marked = marked;
    const locate = (/** @type {string} */ id) => this.#places.get(id)?.heart;
    const drawn = (/** @type {boolean} */ past) =>
      trails
        .filter(({ seat }) => past === (seat !== undefined))
        .flatMap((trail) => drawTrail(trail, locate));
    this.#trails.replaceChildren(...drawn(true));
    this.#marks.replaceChildren(
      ...drawn(false),
      ...badges.flatMap((badge, index) => {
        const above = badges.slice(0, index).filter(({ area }) => area === badge.area).length;
        const spot = this.#places.get(badge.area)?.badgeSpot(above);
        return spot ? drawBadge(badge, spot) : [];
      }),
    );
  }

  /**
   * On a small screen, closes in on some areas.
   * @param {string[]} ids The first matters most.
   * @param {boolean} [whole] Whether all must be seen, however small that makes them.
   */
  frame(ids, whole = false) {
    const places = ids.flatMap((id) => this.#places.get(id) ?? []);
    this.#camera.frame(
      places.map((place) => place.area.polygon),
      whole,
    );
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
    for (const place of this.#places.values()) place.light(this.#lights);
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
        grab: (event) => this.#grab(event),
        carry: (event) => this.#carry(event),
        drop: (event) => {
          this.#hand.replaceChildren();
          this.#options.onDrop?.(event && this.#thingUnder(event));
          this.#hover(null);
        },
      },
      signal,
    );
    this.#root.addEventListener("keydown", (event) => this.#key(event), { signal });
    this.#root.addEventListener("focusin", (event) => this.#focused(event), { signal });
    this.#root.addEventListener("focusout", () => this.#hover(null), { signal });
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const thing = this.#thingAt(event);
    const units = (thing && this.#options.onGrab?.(thing)) ?? [];
    const carried = this.#stacks().filter(({ thing }) =>
      thing.units.some((u) => units.includes(u)),
    );
    this.#hand.replaceChildren(
      ...carried.map(({ element }, index) => {
        const ghost = svg("g", {
          transform: `translate(${index * 0.2} ${index * -0.1}) scale(.011)`,
        });
        ghost.append(...[...element.children].map((child) => child.cloneNode(true)));
        return ghost;
      }),
    );
    return carried.length > 0;
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const [x, y] = this.#camera.toMap(event.clientX, event.clientY);
    this.#hand.setAttribute("transform", `translate(${x} ${y - 0.3})`);
    this.#hover(this.#thingUnder(event));
  }

  /** While the pointer is captured, its events no longer say what it is over. @param {PointerEvent} event */
  #thingUnder({ clientX, clientY }) {
    const target = document.elementFromPoint(clientX, clientY);
    return this.#placeAt({ target })?.inspect(this.#camera.toMap(clientX, clientY), target) ?? null;
  }

  /** @param {{target: EventTarget | null}} event */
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
    if (!this.#options.onChoose?.(thing, event)) this.#options.onInspect?.(thing);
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
    const from = this.#placeAt(event);
    const places = [...this.#places.values()].filter(({ target }) => !target.matches(".absent"));
    const go = (/** @type {Place | undefined} */ to) => to?.target.focus({ preventScroll: true });
    if (arrow && event.shiftKey) this.#camera.pan(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN);
    else if (arrow) go(nextToward(places, from, [this.#camera.x, this.#camera.y], arrow));
    else if (key === "PageDown" || key === "PageUp")
      go(nextInOrder(places, from, key === "PageDown" ? 1 : -1));
    else if ((key === "Enter" || key === " ") && from) void (event.repeat || this.#choose(event));
    else if (key === "i" || key === "I") this.#ask(event);
    else if (key === "+" || key === "=") this.zoom(KEY_ZOOM);
    else if (key === "-") this.zoom(1 / KEY_ZOOM);
    else if (key === "0") this.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
