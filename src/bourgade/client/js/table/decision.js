/** The decision in front of the player: its buttons, and what a gesture on the board means. */

import { allowSecondClick } from "../clicks.js";
import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { isLavish, isWeighty, planMarks, planNotes } from "../plans/faces.js";
import { endButton, planButton, planList, shortcuts } from "../plans/panel.js";
import { NO_PLANS } from "../plans/planner.js";
import { Pointer } from "../plans/pointer.js";
import { clickedWithMouse, pressEnded, pressedWithMouse } from "../press.js";
import { declines, lightOf, unitsOf, withDestination } from "./actions.js";
import { closeChooser, openChooser } from "./chooser.js";
import { ruleLink } from "./explain.js";
import { hintAreas, hintBox } from "./hint.js";
import { arrowKeys } from "./keys.js";
import { gambleOf, isGamble } from "./odds.js";
import { barredRow, Folds, standingShortcut } from "./options.js";
import { stepByStep, stepChoice, stepList } from "./steps.js";

/** @import { Inspected } from "../board/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Offer, Plan, Stack } from "../plans/types.js" */
/** @import { Action, Doc } from "../types.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Desk } from "./steps.js" */

/**
 * @typedef {object} Errands What the decision has the table do.
 * @property {(steps: number[]) => void} act
 * @property {(actions: number[]) => void} queueUp
 * @property {(message: {type: string}) => void} deliver
 */

const STACK_VERBS = ["order", "herd", "select", "march", "move", "explore"];
const UNLIKELY =
  ".declining, [data-forgoes], [data-harmless], " +
  "[data-verb=play], [data-verb=draw], [data-verb=bluff], [data-verb=use]";
const LIKELY = `#actions > .action:enabled:not(${UNLIKELY})`;

export class Decision {
  element = h("div", { id: "actions", class: "action-list", onkeydown: arrowKeys });

  /** @type {Doc | null} */
  #doc = null;
  /** The only steps that a lesson allows now. @type {number[] | null} */
  #taught = null;
  /** @type {Hint | null} */
  #hint = null;
  #carrying = false;
  /** Set while the plans on show are for other units than those chosen. @type {Promise<void> | null} */
  #replanning = null;
  #pointer = new Pointer();
  #folds = new Folds();
  #scene;
  #odds;
  #planner;
  #errands;

  /** @type {import("../plans/panel.js").Hands} */
  #hands = {
    follow: (plan) => {
      if (this.#replanning) return;
      this.#pointer.followed(plan);
      this.#errands.act(plan.steps);
    },
    pickUp: (stack) => {
      this.#pointer.pickUp(stack);
      this.#draw();
      this.#frame();
      if (this.element.contains(document.activeElement) || document.activeElement === document.body)
        this.#scene.focusControls(false);
      this.#rewind();
    },
    toggle: (units) => {
      allowSecondClick();
      this.#pointer.toggle(units);
      this.#replan();
    },
    pickOrder: (order) => {
      this.#pointer.wishes = { ...this.#pointer.wishes, order };
      this.#replan();
    },
  };

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("./odds.js").Odds} odds
   * @param {import("../plans/planner.js").Planner} planner
   * @param {Errands} errands
   */
  constructor(scene, odds, planner, errands) {
    this.#scene = scene;
    this.#odds = odds;
    this.#planner = planner;
    this.#errands = errands;
  }

  /**
   * Whether this very decision is on show, so that what the player has picked up can stay.
   * @param {Doc} doc
   */
  shows({ n, view }) {
    return n === this.#doc?.n && view.seat === this.#doc.view.seat;
  }

  /**
   * @param {Doc} doc
   * @param {Offer | null} offer None if the decision is the one on show.
   * @param {number[] | null} taught
   */
  offer(doc, offer, taught) {
    const facts = (/** @type {Doc | null} */ each, /** @type {unknown} */ steps) =>
      JSON.stringify([each?.view.actions, each?.you.standing, steps]);
    if (!offer && facts(doc, taught) === facts(this.#doc, this.#taught)) return;
    [this.#doc, this.#taught] = [doc, taught];
    if (offer) {
      closeChooser();
      this.#hint = this.#replanning = null;
      this.#pointer.begin(offer);
      this.#rewind();
    }
    const wanted = this.#pointer.offer.stacks.find((stack) =>
      stack.plans.some(({ steps }) => String(steps) === String(taught)),
    );
    if (wanted) this.#pointer.pickUp(wanted);
    this.#draw();
    this.#frame();
  }

  /**
   * Take the decision away, and show something else in its place.
   * @param {Child} content
   */
  withdraw(content) {
    closeChooser();
    this.#doc = this.#replanning = this.element.ariaBusy = null;
    this.element.classList.remove("taught");
    this.#pointer.begin(NO_PLANS);
    this.#scene.light({});
    this.#scene.mark(null);
    if (this.element.firstChild !== content) fill(this.element, content);
  }

  /** @param {Hint} hint */
  hint(hint) {
    this.#hint = hint;
    this.#draw();
    this.element.querySelector("button")?.focus();
    this.#scene.frame(hintAreas(hint), true);
  }

  /**
   * @param {Inspected | null} thing
   * @returns {Child} What choosing it would do, or why it would do nothing.
   */
  preview(thing) {
    const desk = this.#desk();
    if (document.querySelector(".chooser")) return null;
    this.#markAtRest();
    if (!thing || !desk) return null;
    const plans = this.#picksUp(thing) ? [] : this.#meanings(thing, desk);
    if (plans.length) this.#scene.mark(planMarks(plans[0][1], desk.view.player));
    const barred = desk.view.unavailable.filter(({ area }) => area === thing.area && !plans.length);
    const entry = (/** @type {string} */ label, /** @type {Child[]} */ ...more) =>
      h("div", { class: "preview" }, h("b", {}, label), ...more);
    return [
      ...plans.map(([, plan]) =>
        entry(
          plan.label,
          planNotes(plan, desk.view.player),
          plan.attack && this.#odds.table(plan.gamble),
        ),
      ),
      ...this.#stepsAt(thing).map((step) => entry(step.label, this.#odds.table(gambleOf(step)))),
      ...barred.map(({ label, reason, rule }) =>
        entry(label, h("span", {}, reason, " ", ruleLink(rule))),
      ),
    ];
  }

  /**
   * @param {Inspected} thing
   * @param {Event} event
   * @returns {boolean} Whether that meant anything.
   */
  choose(thing, event) {
    const pointer = this.#pointer;
    const stack = this.#picksUp(thing);
    if (!stack) return this.#aim(thing, clickedWithMouse(event));
    if (stack !== pointer.stack) this.#hands.pickUp(stack);
    else if (stack.units.length > 1 && thing.units && !this.#taught)
      this.#hands.toggle(thing.units.filter((unit) => stack.units.includes(unit)));
    else return false;
    return true;
  }

  /** The units that a drag from here carries. @param {Inspected} thing */
  grab(thing) {
    const stack = this.#doc && this.#pointer.stackOf(thing);
    if (!stack) return undefined;
    if (stack !== this.#pointer.stack) this.#rewind();
    this.#pointer.pickUp(stack);
    this.#draw();
    this.#carrying = true;
    return stack.units.filter((unit) => !this.#pointer.wishes.leave.includes(unit));
  }

  /** A mouse has shown the cost on the way, but a finger has covered it. @param {Inspected | null} thing */
  drop(thing) {
    if (thing && thing.area !== this.#pointer.stack?.area) this.#aim(thing, pressedWithMouse(), true);
    this.#carrying = false;
  }

  /** @param {HTMLElement} element A card in the hand, or an empty slot of the hold. */
  clickPiece(element) {
    const desk = this.#desk();
    const { card, wants } = element.dataset;
    const fits = (/** @type {Action} */ step) => (card ? step.card === card : step.into === wants);
    const actions = this.#steps().filter(fits);
    if (!desk || !actions.length) return false;
    const honest = actions.find(({ token }) => wants && token === wants);
    actions.sort((a, b) => Number(isGamble(a)) - Number(isGamble(b)));
    if (honest) desk.act([honest.id]);
    else
      openChooser(
        element,
        actions.map((action) => stepChoice(desk, action)),
      );
    return true;
  }

  /** @returns {Desk | null} */
  #desk() {
    const taught = this.#taught;
    if (!this.#doc) return null;
    return {
      view: this.#doc.view,
      scene: this.#scene,
      odds: this.#odds,
      folds: this.#folds,
      act: this.#errands.act,
      allows: (steps) => !taught || String(steps) === String(taught),
      taught: taught !== null,
    };
  }

  /** The steps that no plan stands for. */
  #loose() {
    const { stacks, ending, repeats, routine } = this.#pointer.offer;
    const firsts = stacks.flatMap(({ plans }) => plans.map(({ steps }) => steps[0]));
    const isPlanned = (/** @type {Action} */ step) => {
      if (this.#taught?.length === 1 && this.#taught[0] === step.id) return false;
      if (declines(step)) return Boolean(ending) && (routine || step.verb === "end");
      if (stacks.length && STACK_VERBS.includes(step.verb)) return true;
      return (firsts.includes(step.id) && step.verb !== "deploy") || repeats.length > 0;
    };
    return this.#doc?.view.actions.filter((step) => !isPlanned(step)) ?? [];
  }

  /** Those of them that may be taken. */
  #steps() {
    const desk = this.#desk();
    const allowed = this.#loose().filter(({ id }) => desk?.allows([id]));
    return desk ? withDestination(allowed, desk.view) : [];
  }

  /** @param {Inspected} thing */
  #stepsAt({ area, units = [] }) {
    return this.#steps().filter(
      (step) => step.area === area || unitsOf(step).some((id) => units.includes(id)),
    );
  }

  /**
   * @param {Inspected} thing
   * @param {Desk} desk
   */
  #meanings(thing, desk, carried = this.#carrying) {
    const meant = this.#pointer.meanings(thing, carried);
    const meanings = meant.filter(([, { steps }]) => desk.allows(steps));
    return carried ? meanings.filter(([stack]) => stack === this.#pointer.stack) : meanings;
  }

  /**
   * The stack that choosing a thing would pick up: by its units or, with none in hand, by its area.
   * @param {Inspected} thing
   * @returns {Stack | null}
   */
  #picksUp(thing) {
    const pointer = this.#pointer;
    if (this.#carrying || this.#taught) return null;
    const named = pointer.meanings(thing).some(([, plan]) => plan.thing === thing.id);
    const there = pointer.offer.stacks.find(({ area }) => area === thing.area);
    const meant = named || this.#steps().some(({ area }) => area === thing.area);
    return pointer.stackOf(thing) ?? (there && !pointer.stack && !meant ? there : null);
  }

  /**
   * One harmless meaning is carried out at once, as is a modest one that a mouse has previewed.
   * Anything else is shown first, and so is the plan of a stack that is not in hand while another is.
   * @param {Inspected} thing
   * @param {boolean} previewed
   * @param {boolean} [dropped]
   */
  #aim(thing, previewed, dropped = false) {
    const desk = this.#desk();
    if (!desk) return false;
    if (this.#replanning) {
      const doc = this.#doc;
      this.#replanning.then(() => doc && this.shows(doc) && this.#aim(thing, previewed, dropped));
      return true;
    }
    const [plans, steps] = [this.#meanings(thing, desk, dropped), this.#stepsAt(thing)];
    const repeat = this.#pointer.offer.repeats.find(({ area }) => area === thing.area);
    const [[stack, plan] = [], [step]] = [plans[0], steps];
    const held = this.#pointer.stack;
    const unexpected = plan && (isLavish(plan) || (stack !== held && (held || plan.forgoes.length)));
    const lone = plans.length + steps.length === 1 && !unexpected;
    if (repeat && desk.allows(repeat.steps)) desk.act(repeat.steps);
    else if (lone && plan && (plan.attack ? dropped && previewed : previewed || !isWeighty(plan)))
      this.#hands.follow(plan);
    else if (lone && step && !step.attack && (previewed || !isGamble(step))) desk.act([step.id]);
    else if (plan || step) this.#ask(desk, thing, plans, steps);
    else return false;
    return true;
  }

  /**
   * @param {Desk} desk
   * @param {Inspected} thing
   * @param {[Stack, Plan][]} plans
   * @param {Action[]} steps
   */
  #ask(desk, { area }, plans, steps) {
    const who = (/** @type {Stack} */ stack) => (stack === this.#pointer.stack ? "" : stack.label);
    openChooser(this.#scene.areaElement(area), [
      ...plans.map(([stack, plan]) =>
        planButton(desk, this.#hands, plan, { who: who(stack), odds: true }),
      ),
      ...steps.map((step) => stepChoice(desk, step)),
    ]);
  }

  #replan() {
    const [doc, { wishes }] = [this.#doc, this.#pointer];
    if (!doc) return;
    this.#replanning = this.#planner.ask(doc.n, wishes).then(async (offer) => {
      // A button that is redrawn under a finger never gets its click.
      await pressEnded(this.element);
      if (!this.shows(doc) || wishes !== this.#pointer.wishes) return;
      [this.#pointer.offer, this.#replanning] = [offer, null];
      this.#draw();
    });
    this.#draw();
  }

  #draw() {
    const [doc, desk, pointer] = [this.#doc, this.#desk(), this.#pointer];
    if (!doc || !desk) return;
    const { view, speech, you } = doc;
    const { ending, likely } = pointer.offer;
    // The main button comes first, since a small screen shows only the top of the list.
    const loose = this.#loose().sort((a, b) => Number(b.id === likely) - Number(a.id === likely));
    const standing = you.standing.find(
      ({ id, value }) => id === view.prompt?.id && value === "off",
    );
    const barred = view.unavailable.map(barredRow);
    const unavailable = _("Not available ({n})", { n: barred.length });
    this.element.ariaBusy = this.#replanning && "true";
    fill(
      this.element,
      this.#hint && hintBox(this.#hint, desk.act),
      speech && h("blockquote", { class: "speech" }, speech),
      shortcuts(desk, pointer.offer, this.#errands.queueUp),
      planList(desk, this.#hands, pointer),
      stepList(desk, loose),
      ending && !loose.some(({ verb }) => verb === "end") && endButton(desk, ending),
      !desk.taught && [
        standing && standingShortcut(standing, this.#errands.deliver),
        ...(stepByStep(
          desk,
          view.actions.filter((step) => !loose.includes(step)),
        ) || []),
        ...(barred.length ? this.#folds.draw("barred", unavailable, barred, false) : []),
      ],
    );
    this.#stress(desk);
    this.#light(desk);
  }

  /**
   * Make one button the boldest: what a lesson wants, a hint, or else the likely next act.
   * @param {Desk} desk
   */
  #stress({ taught }) {
    const { element } = this;
    const [wanted, ...alike] = element.querySelectorAll("[data-taught]");
    for (const other of alike) other.remove();
    element.classList.toggle("taught", taught);
    wanted?.scrollIntoView({ block: "nearest" });
    const [boldest, ...rivals] = element.querySelectorAll(".likely");
    for (const rival of rivals) rival.classList.remove("likely");
    if (boldest) return;
    const named = element.querySelector(`[data-action="${this.#pointer.offer.likely}"]`);
    if (named) return named.classList.add("likely");
    // A stack that can only move is played on the board.
    const [first, second] = element.querySelectorAll(
      this.#pointer.stack ? `${LIKELY}[data-plan]` : LIKELY,
    );
    // Of several answers, such as the cards to discard, the first is no better than the others.
    const arbitrary = second && first.matches("[data-action]:not([data-verb=all])");
    if (!arbitrary) first?.classList.add("likely");
  }

  /** @param {Desk} desk */
  #light({ taught, allows }) {
    const { stack, offer } = this.#pointer;
    const lights = this.#pointer.lights();
    const wanted = stack?.plans.find(({ steps }) => taught && allows(steps));
    if (taught)
      lights.areas = Object.fromEntries(
        Object.entries(lights.areas).filter(([area]) => wanted?.targets.includes(area)),
      );
    for (const { area, steps } of offer.repeats) if (allows(steps)) lights.areas[area] = "place";
    const steps = this.#steps();
    for (const step of steps) {
      if (step.area && lights.areas[step.area] !== "attack")
        lights.areas[step.area] = lightOf(step);
    }
    lights.units.push(...steps.filter(({ area }) => !area).flatMap(unitsOf));
    this.#scene.light(lights);
    this.#markAtRest();
  }

  /** Show the top of the list, which says whose actions these are. */
  #rewind() {
    this.element.closest(".pane")?.scrollTo(0, 0);
  }

  #markAtRest() {
    this.#scene.mark(this.#hint?.marks ?? this.#pointer.marks(this.#doc?.view.player ?? 0));
  }

  /** On a small screen, close in on what can be chosen. */
  #frame() {
    const { stack, offer } = this.#pointer;
    const reach = stack && [stack.area, ...stack.plans.flatMap(({ targets }) => targets)];
    const spots = this.#steps().flatMap(({ area }) => area ?? []);
    const choices = [...offer.stacks, ...offer.repeats].map(({ area }) => area);
    const fight = this.#doc?.view.combat?.area ?? [];
    this.#scene.frame(reach ?? [...choices, ...spots].concat(fight), !reach);
  }
}
