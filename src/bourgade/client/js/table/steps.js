/** The engine's own small steps, as buttons. Plans stand for most of them. */

import { button, h } from "../dom.js";
import { _ } from "../i18n.js";
import { actionFace, arrange, declines, explainAction } from "./actions.js";
import { cardFace } from "./commons.js";
import { usingKeyboard } from "./keys.js";
import { gambleOf, isGamble, isHarmless } from "./odds.js";
import { explains } from "./terms.js";
import { tipOn } from "./tooltip.js";

/** @import { Action, View } from "../types.js" */

/**
 * What the parts of the decision panel share.
 * @typedef {object} Desk
 * @property {View} view
 * @property {import("./scene.js").Scene} scene
 * @property {import("./odds.js").Odds} odds
 * @property {import("./options.js").Folds} folds
 * @property {(steps: number[]) => void} act
 * @property {(steps: number[]) => boolean} allows A lesson allows one thing at a time.
 * @property {boolean} taught
 */

/**
 * @param {Desk} desk
 * @param {Action} action
 */
function attributes({ allows, taught }, action) {
  return {
    "data-key": `action-${action.id}`,
    "data-action": action.id,
    "data-verb": action.verb,
    "data-target": action.area,
    "data-harmless": isHarmless(action),
    "data-taught": taught && allows([action.id]),
    disabled: !allows([action.id]),
  };
}

/**
 * A button with the odds in full, for the chooser.
 * @param {Desk} desk
 * @param {Action} action
 */
export function stepChoice(desk, action) {
  const face = actionFace({ ...action, chances: undefined }, desk.view);
  return button([...face, desk.odds.table(gambleOf(action))], () => desk.act([action.id]), {
    class: "action",
    ...attributes(desk, action),
  });
}

/**
 * @param {Desk} desk
 * @param {Action} action
 * @param {boolean} shown Whether it is in sight, and so worth asking the odds of.
 */
function stepButton(desk, action, shown) {
  const { view, odds, scene } = desk;
  const table = () => odds.table(gambleOf(action));
  const explained = isGamble(action) || explainAction(action);
  const element = button(
    [...actionFace(action, view), shown && action.attack && table()],
    () => desk.act([action.id]),
    {
      class: declines(action) ? "action declining" : "action",
      ...attributes(desk, action),
      ...(explained && tipOn(() => [table(), explainAction(action)])),
    },
  );
  for (const type of ["pointerenter", "focus"])
    element.addEventListener(type, () => scene.point(action.area));
  for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => scene.point());
  return element;
}

/**
 * @param {Desk} desk
 * @param {Action} action
 */
function councilCard(desk, action) {
  const card = String(action.card);
  return button(
    cardFace("council", card),
    () => desk.act([action.id]),
    { class: "card council-card", ...explains("council", card), ...attributes(desk, action) },
  );
}

/**
 * @param {Desk} desk
 * @param {Action[]} actions
 */
export function stepList(desk, actions) {
  const { targets, bluffs, plain, closing } = arrange(actions);
  const buttons = (/** @type {Action[]} */ some) => some.map((a) => stepButton(desk, a, true));
  const cards = desk.view.prompt?.id === "council";
  const spots = _("Choose a lit area, or list all {n}", { n: targets.length });
  const ruses = _("Bluff the captain ({n} ways)", { n: bluffs.length });
  const open = desk.taught || usingKeyboard() || !plain.length;
  return [
    targets.length > 0 &&
      desk.folds.draw("targets", spots, buttons(targets), open),
    cards
      ? h(
          "div",
          { class: "cards" },
          plain.map((action) => councilCard(desk, action)),
        )
      : buttons(plain),
    bluffs.length > 0 && desk.folds.draw("bluffs", ruses, buttons(bluffs), desk.taught),
    buttons(closing),
  ].flat();
}

/**
 * The steps that plans stand for, folded away.
 * @param {Desk} desk
 * @param {Action[]} actions
 */
export function stepByStep(desk, actions) {
  const buttons = actions.map((action) => stepButton(desk, action, false));
  return actions.length > 0 && desk.folds.draw("steps", _("One step at a time"), buttons, false);
}
