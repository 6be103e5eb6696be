/** The buttons for all that can be done by pointing, so that a keyboard can do it too. */

import { icon } from "../art/index.js";
import { confirmFirst } from "../chrome.js";
import { button, h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { actionFace } from "../table/actions.js";
import { usingKeyboard } from "../table/keys.js";
import { orderPicker } from "../table/options.js";
import { term, unitType } from "../table/terms.js";
import { isAimedUse, isStep, planMarks, planNotes } from "./faces.js";

/** @import { Desk } from "../table/steps.js" */
/** @import { Pointer } from "./pointer.js" */
/** @import { Offer, Plan, Shortcut, Stack } from "./types.js" */

/**
 * @typedef {object} Hands
 * @property {(plan: Plan) => void} follow
 * @property {(stack: Stack | null) => void} pickUp
 * @property {(units: number[]) => void} toggle
 * @property {(order: string) => void} pickOrder
 */

const MOST_DEEDS = 4;
const FEW = 2;

/**
 * @param {Desk} desk
 * @param {Hands} hands
 * @param {Plan} plan
 * @param {{who?: string, odds?: boolean}} [how]
 */
export function planButton({ view, scene, odds, allows, taught }, hands, plan, how = {}) {
  const show = () => scene.mark(planMarks(plan, view.player));
  const hide = () => scene.mark(null);
  const face = actionFace({ ...plan, chances: undefined }, view);
  const who = how.who && h("small", { class: "who" }, how.who);
  const table = how.odds && !isStep(plan) && odds.table(plan.gamble);
  return button([...face, who, planNotes(plan, view.player), table], () => hands.follow(plan), {
    class: "action",
    "data-key": `plan-${plan.steps}-${plan.targets}`,
    "data-plan": plan.steps.join(),
    "data-verb": plan.verb,
    "data-target": plan.targets[0],
    "data-forgoes": plan.forgoes.length > 0,
    "data-harmless": plan.harmless,
    "data-taught": taught && allows(plan.steps),
    disabled: !allows(plan.steps),
    onpointerenter: show,
    onfocus: show,
    onpointerleave: hide,
    onblur: hide,
  });
}

/**
 * @param {Desk} desk
 * @param {Hands} hands
 * @param {Stack} stack
 */
function stackButton({ view, scene, allows, taught }, hands, stack) {
  const kind = view.units.find(({ id }) => id === stack.units[0])?.kind ?? "";
  const picture = icon("kind", kind, { seat: view.player, type: unitType(kind) });
  const wanted = stack.plans.some(({ steps }) => allows(steps));
  return button([picture, h("span", { class: "label" }, stack.label)], () => hands.pickUp(stack), {
    class: "action",
    "data-key": `stack-${stack.area}`,
    "data-stack": stack.area,
    "data-taught": taught && wanted,
    disabled: taught && !wanted,
    onpointerenter: () => scene.point(stack.area),
    onpointerleave: () => scene.point(),
  });
}

/**
 * The units of the stack in hand, by kind. Pressing one leaves it behind.
 * @param {Desk} desk
 * @param {Hands} hands
 * @param {Stack} stack
 * @param {number[]} leave
 */
function party({ view, taught }, hands, stack, leave) {
  const units = view.units.filter(({ id }) => stack.units.includes(id));
  const buttons = [...new Set(units.map(({ kind }) => kind))].map((kind) => {
    const ids = units.filter((unit) => unit.kind === kind).map(({ id }) => id);
    const args = { going: ids.filter((id) => !leave.includes(id)).length, all: ids.length };
    const label = _("{going}/{all} {name}: leave one behind", {
      name: term("kind", kind).name,
      ...args,
    });
    const picture = icon("kind", kind, { seat: view.player, type: unitType(kind) });
    return button([picture, `${args.going}/${args.all}`], () => hands.toggle(ids), {
      "aria-label": label,
      title: label,
      "data-key": `party-${kind}`,
      disabled: taught,
    });
  });
  return units.length > 1 && h("div", { class: "party" }, buttons);
}

/**
 * @param {Desk} desk
 * @param {Hands} hands
 * @param {Pointer} pointer
 */
export function planList(desk, hands, { offer, stack, wishes }) {
  const others = offer.stacks.filter((each) => each !== stack);
  const calls = others.flatMap(({ plans }) => plans.filter(({ commands }) => commands));
  const commands = calls.map((plan) => planButton(desk, hands, plan));
  const choices = others.map((each) => stackButton(desk, hands, each));
  if (!stack) return [...commands, ...choices];
  const buttons = (/** @type {Plan[]} */ plans, odds = false) =>
    plans.map((plan) => planButton(desk, hands, plan, { odds: odds && Boolean(plan.attack) }));
  // What gives up the thing on offer is not put forward while the stack can take that thing.
  const apt = stack.plans.filter(({ forgoes }) => !forgoes.length);
  // An action with several targets is put forward once, and then asks for one.
  const asking = stack.plans.filter(({ aimed }) => !aimed).map(({ steps }) => String(steps));
  const here = (apt.length ? apt : stack.plans)
    .filter(({ harmless }) => !harmless)
    .filter((plan) => plan.verb === "advance" || (!isStep(plan) && plan.route.length === 1))
    .filter((plan) => !isAimedUse(plan) || !asking.includes(String(plan.steps.slice(0, -1))))
    .sort((a, b) => Number(b.verb === "command") - Number(a.verb === "command"));
  const taught = stack.plans.filter(({ steps }) => desk.taught && desk.allows(steps));
  // A deed with no area to point at has only its button, so it is never folded away.
  const unaimed = stack.plans.filter(({ aimed, route }) => !aimed && route.length === 1);
  const shown = here.filter((plan, index) => index < MOST_DEEDS || !plan.aimed);
  const first = [...new Set([...taught, ...shown, ...unaimed])];
  const rest = stack.plans.filter((plan) => !first.includes(plan));
  const more = _("Tap or drag to a lit area, or list all {n}", { n: rest.length });
  const order = wishes.order ?? stack.orders[0];
  // Command comes before the hero's own deeds, but after those of a stack picked up to obey it.
  return [
    stack.active ? commands : [],
    h(
      "div",
      { class: "in-hand" },
      h("b", {}, stack.label),
      party(desk, hands, stack, wishes.leave),
    ),
    buttons(first, true),
    rest.length > FEW
      ? desk.folds.draw("plans", more, buttons(rest), usingKeyboard())
      : buttons(rest),
    stack.orders.length > 1 && orderPicker(stack.orders, order, desk.view, hands.pickOrder),
    stack.active ? [] : commands,
    choices,
  ].flat();
}

/**
 * @param {Desk} desk
 * @param {Shortcut} shortcut
 * @param {SVGElement} picture
 * @param {Record<string, unknown>} attributes
 * @param {() => void} [press]
 */
function shortcutButton({ act, allows, taught }, { steps, label }, picture, attributes, press) {
  return button([picture, h("span", { class: "label" }, label)], press ?? (() => act(steps)), {
    class: "action",
    "data-plan": steps.join(),
    "data-taught": taught && allows(steps),
    disabled: !allows(steps),
    ...attributes,
  });
}

/**
 * @param {Desk} desk
 * @param {Offer} offer
 * @param {(actions: number[]) => void} queueUp
 */
export function shortcuts(desk, { repeats, queue }, queueUp) {
  const seat = desk.view.player;
  return [
    ...repeats.map((repeat) =>
      shortcutButton(
        desk,
        repeat,
        icon("kind", repeat.kind, { seat, type: unitType(repeat.kind) }),
        {
          "data-key": `repeat-${repeat.area}`,
          onpointerenter: () => desk.scene.point(repeat.area),
        },
      ),
    ),
    queue &&
      !desk.taught &&
      button(
        [icon("ui", "ship"), h("span", { class: "label" }, queue.label)],
        () => queueUp(queue.actions),
        { class: "action", "data-key": "queue" },
      ),
  ];
}

/**
 * With orders unplayed it asks first, and is never the boldest button.
 * @param {Desk} desk
 * @param {NonNullable<Offer["ending"]>} ending
 */
export function endButton(desk, ending) {
  const { unplayed, steps, label } = ending;
  const question = ngettext(
    "You still have {n} order to play. End the turn anyway?",
    "You still have {n} orders to play. End the turn anyway?",
    unplayed,
  );
  const ask = () =>
    confirmFirst(label, question, [label, _("Keep playing")], () => desk.act(steps));
  const attributes = {
    class: unplayed ? "action declining" : "action declining likely",
    "data-key": "end",
    "data-verb": "end",
  };
  return shortcutButton(
    desk,
    ending,
    icon("ui", "hourglass"),
    attributes,
    unplayed ? ask : undefined,
  );
}
