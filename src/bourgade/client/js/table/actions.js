/** How an offered action looks: its picture, its light on the board, and where it is listed. */

import { die, emblem, icon } from "../art/index.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { explainTerm } from "./explain.js";
import { chanceText, fraction, isHarmless } from "./odds.js";
import { isTerm, term, unitType } from "./terms.js";

/** @import { Action, View } from "../types.js" */

/** @type {Record<string, string>} */
const LIGHTS = {
  move: "move",
  all: "move",
  go: "move",
  advance: "move",
  explore: "explore",
  order: "order",
  select: "selected",
  melee: "attack",
  shoot: "attack",
  gigantic: "attack",
  burn: "attack",
};

/** @type {Record<string, [string, string]>} */
const VERB_PICTURES = {
  move: ["ui", "move"],
  advance: ["ui", "move"],
  push: ["ui", "move"],
  melee: ["ui", "melee"],
  gigantic: ["ui", "melee"],
  shoot: ["ui", "shoot"],
  explore: ["ui", "explore"],
  home: ["ui", "home"],
  all: ["ui", "check"],
  go: ["ui", "check"],
  done: ["ui", "check"],
  safe: ["ui", "check"],
  bold: ["ui", "dice"],
  end: ["ui", "hourglass"],
  pass: ["ui", "close"],
  draw: ["token", "card"],
  earn: ["token", "xp"],
  reap: ["token", "wheat"],
  fish: ["token", "fish"],
  grind: ["token", "flour"],
  plant: ["token", "banners"],
  stakes: ["piece", "stakes"],
  command: ["piece", "banner"],
  campfire: ["piece", "campfire"],
  stable: ["piece", "stable"],
  burn: ["piece", "grove"],
  call: ["piece", "well"],
  rally: ["piece", "rally"],
};

const LONGEST_UNFOLDED = 3;
const DECLINING = ["pass", "done", "end"];

/** @param {Action} action */
export function declines(action) {
  return DECLINING.includes(action.verb);
}

/**
 * The actions of a view, where sending a group off also has its destination: a second click there
 * sends those picked, or else all.
 * @param {Action[]} actions
 * @param {View} view
 */
export function withDestination(actions, { prompt }) {
  const sending =
    actions.find(({ verb }) => verb === "go") ?? actions.find(({ verb }) => verb === "all");
  return actions.map((action) => (action === sending ? { ...action, area: prompt?.area } : action));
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
  if (isHarmless(action)) return "place";
  return action.attack ? "attack" : (LIGHTS[action.verb] ?? "place");
}

/**
 * The glossary's entry for the thing that an action is about.
 * @param {Omit<Action, "id">} action
 * @returns {[string, string] | null}
 */
function subjectOf({ verb, card, piece, token, kind, order, into }) {
  if (card) return [verb === "take" ? "council" : "card", card];
  if (piece && verb !== "move") return [isTerm("civilian", piece) ? "civilian" : "piece", piece];
  if (token) return ["token", token];
  if (kind && verb !== "move") return ["kind", kind];
  return order ? ["order", into ?? order] : null;
}

/**
 * @param {Omit<Action, "id">} action
 * @param {View} view
 */
function picture(action, view) {
  const unit = view.units.find(({ id }) => id === action.unit);
  const seat = unit?.seat ?? view.player;
  const subject = subjectOf({ kind: unit?.kind, ...action });
  if (action.die) return die(action.die, action.face ?? null);
  if (subject) return icon(subject[0], subject[1], { seat, type: unitType(subject[1]) });
  if (action.rival !== undefined) return emblem(action.rival);
  const [category, id] = VERB_PICTURES[action.verb.split(" ")[0]] ?? ["ui", "next"];
  return icon(category, id, { seat });
}

/** @param {Omit<Action, "id">} action */
function price({ cost = {} }) {
  return Object.entries(cost)
    .filter(([, count]) => count > 0)
    .map(([token, count]) => {
      const label = _("Costs {token} × {count}", { token: term("token", token).name, count });
      return h(
        "span",
        { role: "img", "aria-label": label, title: label },
        `−${count}`,
        icon("token", token),
      );
    });
}

/**
 * What the button of an action or of a plan shows.
 * @param {Omit<Action, "id">} action
 * @param {View} view
 */
export function actionFace(action, view) {
  const rate = action.chances?.success && chanceText(fraction(action.chances.success));
  return [
    picture(action, view),
    h("span", { class: "label" }, action.label),
    h("span", { class: "terms" }, price(action), rate && h("span", {}, icon("ui", "dice"), rate)),
  ];
}

/** @param {Action} action */
export function explainAction(action) {
  const subject = subjectOf(action);
  return subject && explainTerm(...subject);
}

/**
 * Orders are listed first, and attacks and steps last, so that like actions stay together.
 * @param {Action} action
 */
function rank({ verb, area, attack }) {
  if (verb === "order") return 0;
  if (!area) return 1;
  return attack ? 2 : 3;
}

/**
 * Long runs of like actions are folded away: those that a click on the board gives, and bluffs.
 * @param {Action[]} actions
 */
export function arrange(actions) {
  const run = (/** @type {(action: Action) => unknown} */ belongs) => {
    const found = actions.filter(belongs);
    return found.length > LONGEST_UNFOLDED ? found : [];
  };
  const targets = run((action) => action.area && !action.attack && !action.cost);
  const bluffs = run((action) => action.risk === "bluff");
  const rest = actions.filter((action) => !targets.includes(action) && !bluffs.includes(action));
  return {
    targets,
    bluffs,
    plain: rest.filter((action) => !declines(action)).sort((a, b) => rank(a) - rank(b)),
    closing: rest.filter(declines),
  };
}
