/**
 * Animates a change that has already been drawn. The board is thus always true, and an
 * animation can be cut short at any time.
 */

import { SWORD } from "../art/people.js";
import { CREAM, GOLD, RED, STEEL, at, inked, line, shape, sized, svg, turned } from "../art/pen.js";
import { FACES } from "../art/dice.js";
import { between, heading } from "./geometry.js";
import { placed } from "./place.js";
import { drawThing } from "./things.js";

/** @import {Stack} from "./place.js" */
/** @import {Disc, GameEvent, Kind, Point} from "./types.js" */

/** In milliseconds at normal speed. */
const STEP = 340;
const BLOW = 480;
const FLIP = 520;

const UNSEEN = [{ visibility: "hidden" }, { visibility: "hidden" }];

const ARROW =
  line("M2 24h38", 2.4) + shape("M47 24l-10-5v10z", STEEL) + shape("M1 19h7l4 5-4 5H1l3-5z", CREAM);

export class Motion {
  /** @type {Animation[]} */
  #running = [];
  /** @type {Element[]} */
  #props = [];
  /** @type {Element[]} */
  #posed = [];
  #speed = 1;
  /** When the last animation ends, in milliseconds at normal speed. */
  #end = 0;

  /**
   * @param {SVGGElement} stage
   * @param {Record<string, Kind>} kinds
   */
  constructor(stage, kinds) {
    this.stage = stage;
    this.kinds = kinds;
  }

  /** Cuts short whatever is moving. */
  stop() {
    for (const animation of this.#running.splice(0)) animation.cancel();
    for (const prop of this.#props.splice(0)) prop.remove();
    for (const element of this.#posed.splice(0)) element.classList.remove("posed");
    this.#end = 0;
  }

  /**
   * @param {object} change
   * @param {Stack[]} change.before
   * @param {Stack[]} change.after
   * @param {[SVGGElement, SVGGElement][]} change.flips The back and the face of each hex turned.
   * @param {GameEvent[]} change.events
   * @param {(area: string | undefined) => Point | undefined} locate
   * @param {number} speed
   * @returns {Promise<void>}
   */
  async play({ before, after, flips, events }, locate, speed) {
    this.#speed = speed;
    for (const [back, face] of flips) this.#flip(back, face);
    for (const { event, from, to, ranged } of events) {
      const [source, target] = [locate(from), locate(to)];
      if (event === "attack" && source && target) this.#blow(source, target, Boolean(ranged));
    }
    this.#rearrange(before, after, (unit) =>
      events
        .filter(({ event, units }) => event === "move" && units?.includes(unit))
        .slice(0, -1)
        .map(({ to }) => locate(to))
        .filter((point) => point !== undefined),
    );
    if (!this.#end) return;
    const first = this.#running[0];
    // A timer, since a tab in the background may never finish an animation.
    await new Promise((resolve) => setTimeout(resolve, this.#end / speed));
    if (this.#running[0] === first) this.stop();
  }

  /**
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} delay
   * @param {number} duration
   * @param {FillMode} [fill]
   */
  #animate(element, frames, delay, duration, fill = "both") {
    const timing = {
      delay: delay / this.#speed,
      duration: duration / this.#speed,
      fill,
      easing: "ease-in-out",
    };
    // The browser would animate these two properties on a blurred bitmap, so variables drive them.
    const posed = frames.map((frame) =>
      frame.transform ? { "--pose": frame.transform, "--fade": frame.opacity ?? 1 } : frame,
    );
    if (frames[0].transform) {
      element.classList.add("posed");
      this.#posed.push(element);
    }
    this.#running.push(element.animate(posed, timing));
    this.#end = Math.max(this.#end, delay + duration);
  }

  /**
   * Puts something on the stage until the animation ends, under what is there.
   * @param {Element} content
   */
  #prop(content) {
    const prop = svg("g");
    this.stage.prepend(prop);
    prop.append(content);
    this.#props.push(prop);
    return prop;
  }

  /** @type {(back: SVGGElement, face: SVGGElement) => void} */
  #flip(back, face) {
    face.before(back);
    back.removeAttribute("data-hex");
    this.#props.push(back);
    const [flat, edgewise] = [{ transform: "scale(1, 1)" }, { transform: "scale(0, 1.08)" }];
    this.#animate(back, [flat, edgewise], 0, FLIP / 2);
    this.#animate(face, [edgewise, flat], FLIP / 2, FLIP / 2);
  }

  /**
   * A sword or an arrow flies at the target, and bursts there.
   * @type {(from: Point, to: Point, ranged: boolean) => void}
   */
  #blow(from, to, ranged) {
    const start = Math.min(this.#end, 2 * BLOW);
    const art = ranged ? ARROW : turned(90, SWORD);
    /** @type {(point: Point, r: number, opacity: number) => Keyframe} */
    const frame = ([x, y], r, opacity) => ({
      transform: `${placed({ x, y, r })} rotate(${heading(from, to)}deg)`,
      opacity,
    });
    const weapon = this.#prop(svg("g", {}, at(-24, -24, 1, inked(art))));
    const flight = [0, 0.15, 0.5, 0.85, 0.9].map((t, index) =>
      frame(between(from, to, t), 0.36, index % 4 ? 1 : 0),
    );
    this.#animate(weapon, flight, start, BLOW * 0.7);
    const flash = FACES.disrupt(RED, RED) + sized(0.6, FACES.disrupt(GOLD, GOLD));
    const burst = this.#prop(svg("g", {}, at(-24, -24, 1, flash)));
    this.#animate(
      burst,
      [frame(to, 0.1, 0), frame(to, 0.6, 1), frame(to, 0.75, 0)],
      start + BLOW * 0.5,
      BLOW * 0.5,
    );
  }

  /**
   * Units walk to their new stacks, the rest make room, and what came or went fades.
   * @param {Stack[]} before
   * @param {Stack[]} after
   * @param {(unit: number) => Point[]} waypoints
   */
  #rearrange(before, after, waypoints) {
    const start = this.#end;
    const stayed = new Map(before.map((stack) => [stack.element, stack]));
    const kept = new Set(after.map(({ element }) => element));
    const now = new Map(after.flatMap((stack) => stack.thing.units.map((unit) => [unit, stack])));
    /** When each stack that units walk to is reached. @type {Map<Stack, number>} */
    const reached = new Map();

    for (const old of before) {
      const { units } = old.thing;
      const ends = new Set(
        units.length
          ? units.map((unit) => now.get(unit))
          : kept.has(old.element)
            ? []
            : [undefined],
      );
      for (const end of ends) {
        if (end?.element === old.element) continue;
        const party = units.filter((unit) => now.get(unit) === end);
        const ghost = this.#prop(
          drawThing({ ...old.thing, count: party.length }, this.kinds[old.thing.id] ?? {}),
        );
        if (!end) {
          const risen = { ...old.disc, y: old.disc.y - 0.35 };
          this.#animate(ghost, [pose(old.disc, 1), pose(risen, 0)], start, STEP);
          continue;
        }
        const stops = [
          old.disc,
          ...waypoints(party[0]).map(([x, y]) => ({ x, y, r: old.disc.r })),
          end.disc,
        ];
        const time =
          end.area === old.area && stops.length === 2
            ? STEP / 3
            : STEP * Math.min(2.5, stops.length / 2);
        this.#animate(
          ghost,
          stops.map((stop) => pose(stop, 1)),
          start,
          time,
        );
        this.#animate(ghost, UNSEEN, start + time, 0, "forwards");
        reached.set(end, start + time);
      }
    }

    for (const stack of after) {
      const { element, disc } = stack;
      const was = stayed.get(element)?.disc;
      const arrival = reached.get(stack);
      if (was) {
        if (placed(was) !== placed(disc))
          this.#animate(element, [pose(was, 1), pose(disc, 1)], start, STEP / 2);
      } else if (arrival) this.#animate(element, UNSEEN, 0, arrival, "none");
      else
        this.#animate(
          element,
          [pose({ ...disc, r: disc.r * 1.5 }, 0), pose(disc, 1)],
          start,
          STEP * 0.7,
        );
    }
  }
}

/** @type {(disc: Disc, opacity: number) => Keyframe} */
const pose = (disc, opacity) => ({ transform: placed(disc), opacity });
