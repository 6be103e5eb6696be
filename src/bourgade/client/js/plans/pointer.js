/** What the player has picked up, and what pointing at something would then do. */

import { banner, isAimedUse, isStep, lightOfPlan } from "./faces.js";
import { NO_PLANS } from "./planner.js";

/** @import { Inspected, Lights, Marks } from "../board/types.js" */
/** @import { Offer, Plan, Stack, Wishes } from "./types.js" */

/** Where a stack could go, only these stand for a scenario's own actions. */
const SCENERY = ["piece", "civilian", "tokens", "shows"];

export class Pointer {
  /** @type {Offer} */
  offer = NO_PLANS;
  /** @type {Wishes} */
  wishes = { leave: [], order: null };
  /** The area of the stack in hand. @type {string | null} */
  #area = null;
  /** The units of the last plan, which are likeliest to go on. @type {number[]} */
  #recent = [];
  /** Those of its stack that it left behind. @type {number[]} */
  #behind = [];

  get stack() {
    return this.offer.stacks.find(({ area }) => area === this.#area) ?? null;
  }

  /**
   * A new decision. The stack that it is about is in hand, or else the last one played, but never
   * one that could only act by giving up what is being offered.
   * @param {Offer} offer
   */
  begin(offer) {
    this.offer = offer;
    this.wishes = { leave: [], order: null };
    const stacks = offer.stacks.filter(({ plans }) => plans.some(({ forgoes }) => !forgoes.length));
    const has = (/** @type {number[]} */ some, /** @type {Stack} */ { units }) =>
      units.some((unit) => some.includes(unit));
    const active = stacks.filter((stack) => stack.active);
    const obvious =
      active.find((stack) => has(this.#recent, stack)) ??
      active.find((stack) => !has(this.#behind, stack)) ??
      active[0] ??
      stacks.find((stack) => has(this.#recent, stack)) ??
      (stacks[1] ? null : stacks[0]);
    this.#area = obvious?.area ?? null;
  }

  /** @param {Stack | null} stack */
  pickUp(stack) {
    this.#area = stack?.area ?? null;
  }

  /** @param {Plan} plan */
  followed({ units }) {
    this.#recent = units;
    this.#behind = this.stackOf({ units })?.units.filter((unit) => !units.includes(unit)) ?? [];
  }

  /** Leave one more of these like units behind or, when all are, none. @param {number[]} units */
  toggle(units) {
    const { leave } = this.wishes;
    const next = units.findLast((unit) => !leave.includes(unit));
    const others = leave.filter((unit) => !units.includes(unit));
    const all = this.stack?.units.every((unit) => unit === next || leave.includes(unit));
    this.wishes = { ...this.wishes, leave: next === undefined || all ? others : [...leave, next] };
  }

  /** The stack that a thing on the board is part of. @param {{units?: number[]}} thing */
  stackOf({ units = [] }) {
    return this.offer.stacks.find((stack) => stack.units.some((id) => units.includes(id))) ?? null;
  }

  /**
   * The plans that pointing at a thing could mean, those of the stack in hand if it has any.
   * A stack that is dropped on a piece may well have been meant for the ground beside it.
   * @param {Inspected} thing
   * @returns {[Stack, Plan][]}
   */
  meanings({ area, category, id }, dropped = false) {
    const of = (/** @type {Stack} */ stack) => {
      const there = stack.plans.filter(({ targets }) => targets.includes(area));
      const named = there.filter(({ thing }) => thing === id);
      const aimed = there.filter((plan) => plan.aimed && !isAimedUse(plan));
      // A bank is a place to go first, and a site for a bridge only when it is no step away.
      const steps = aimed.filter(isStep);
      const beside = dropped ? steps.filter((plan) => !named.includes(plan)) : [];
      const plans = named.length ? [...beside, ...named] : steps.length ? steps : aimed;
      const uses = steps.length && !SCENERY.includes(category) ? [] : there.filter(isAimedUse);
      return [...new Set([...plans, ...uses])].map((plan) => /** @type {[Stack, Plan]} */ ([stack, plan]));
    };
    const held = this.stack ? of(this.stack) : [];
    return held.length ? held : this.offer.stacks.flatMap(of);
  }

  /** The stacks that a hero can command. */
  #called() {
    return this.offer.stacks.filter(({ plans }) => plans.some(({ commands }) => commands));
  }

  /**
   * A banner on each of those, whatever is in hand.
   * @param {number} seat
   * @returns {Marks | null}
   */
  marks(seat) {
    const badges = this.#called().map(({ area }) => banner(area, seat));
    return badges.length ? { trails: [], badges } : null;
  }

  /** @returns {Required<Lights>} */
  lights() {
    const { stack } = this;
    /** @type {Record<string, string>[]} */
    const [areas, labels] = [{}, {}];
    const called = this.#called();
    const lit = called.length || stack ? called : this.offer.stacks;
    for (const each of lit.filter((each) => each !== stack))
      [areas[each.area], labels[each.area]] = ["order", each.label];
    for (const plan of stack?.plans.filter((each) => each.aimed && !each.harmless).toReversed() ?? []) {
      for (const area of plan.targets) {
        if (areas[area] && !isStep(plan) && !plan.attack) continue;
        [areas[area], labels[area]] = [lightOfPlan(plan), plan.label];
      }
    }
    if (stack && !areas[stack.area]) areas[stack.area] = "subject";
    const units = this.offer.stacks.flatMap((each) => each.units);
    return { areas, labels, units, left: this.wishes.leave };
  }
}
