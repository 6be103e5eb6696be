/** How an offered action looks: its picture, its light on the board, and where it is listed. */

import { die, emblem, icon } from "../art/index.js";
import { h } from "../dom.js";
import { explainTerm } from "./explain.js";
import { successRate } from "./odds.js";
import { unitType } from "./terms.js";

/** @import { Action, View } from "../types.js" */

/** @type {Record<string, string>} */
const LIGHTS = {
  move: "move",
  explore: "explore",
  order: "order",
  select: "order",
  melee: "attack",
  shoot: "attack",
  gigantic: "attack",
};

/** @type {Record<string, string>} */
const VERB_PICTURES = {
  move: "move",
  advance: "move",
  push: "move",
  melee: "melee",
  gigantic: "melee",
  shoot: "shoot",
  explore: "explore",
  build: "build",
  all: "check",
  go: "check",
  done: "check",
  end: "hourglass",
  pass: "close",
};

const DECLINING = ["pass", "done", "end"];

/** @param {Action} action */
export function declines(action) {
  return DECLINING.includes(action.verb);
}

/**
 * @param {Action} action
 * @returns {number[]} The units that a click may stand for.
 */
export function unitsOf(action) {
  return action.units ?? (action.unit === undefined ? [] : [action.unit]);
}

/** @param {Action} action */
export function lightOf(action) {
  return action.attack ? "attack" : (LIGHTS[action.verb] ?? "place");
}

/**
 * The glossary's entry for the thing that an action is about.
 * @param {Action} action
 * @returns {[string, string] | null}
 */
function subjectOf({ verb, card, civilian, piece, token, kind, order, into }) {
  if (card) return [verb === "take" ? "council" : "card", card];
  if (civilian) return ["civilian", civilian];
  if (piece) return ["piece", piece];
  if (token) return ["token", token];
  if (kind && verb !== "move") return ["kind", kind];
  return order ? ["order", into ?? order] : null;
}

/**
 * @param {Action} action
 * @param {View} view
 */
function picture(action, view) {
  const unit = view.units.find(({ id }) => id === action.unit);
  const seat = unit?.seat ?? view.player;
  const subject = subjectOf({ kind: unit?.kind, ...action });
  if (subject) return icon(subject[0], subject[1], { seat, type: unitType(subject[1]) });
  if (action.die) return die(action.die, action.face ?? null);
  if (action.rival !== undefined) return emblem(action.rival);
  if (action.verb === "draw") return icon("card", "back");
  if (action.verb === "earn") return icon("token", "xp");
  if (action.verb === "stakes") return icon("piece", "stakes");
  return icon("ui", VERB_PICTURES[action.verb] ?? (action.risk ? "dice" : "next"));
}

/**
 * What an action's button shows.
 * @param {Action} action
 * @param {View} view
 */
export function actionFace(action, view) {
  const rate = successRate(action);
  return [
    picture(action, view),
    h("span", { class: "label" }, action.label),
    rate && h("span", { class: "rate" }, icon("ui", "dice"), rate),
  ];
}

/** @param {Action} action */
export function explainAction(action) {
  const subject = subjectOf(action);
  return subject && explainTerm(...subject);
}

/**
 * Long runs of like actions are folded away: those that a click on the board gives, and bluffs.
 * @param {Action[]} actions
 */
export function arrange(actions) {
  const many = (/** @type {Action} */ action) =>
    actions.filter(({ verb }) => verb === action.verb).length > 3;
  const targets = actions.filter(
    (action) =>
      action.area &&
      !action.attack &&
      !action.cost &&
      (many(action) || ["move", "order", "explore"].includes(action.verb)),
  );
  const bluffs = actions.filter((action) => action.risk === "bluff");
  const rest = actions.filter((action) => !targets.includes(action) && !bluffs.includes(action));
  return {
    targets,
    bluffs,
    plain: rest.filter((action) => !declines(action)),
    closing: rest.filter(declines),
  };
}
