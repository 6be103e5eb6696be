/** The names and pictures of a file's keys and words. */

import { icon } from "../js/art/index.js";
import { _, localName, pgettext } from "../js/i18n.js";
import { draft } from "./draft.js";

/** @type {Record<string, string>} */
const KEYS = {
  name: _("Name"),
  rounds: _("Rounds"),
  orders: _("Activation orders each round"),
  fishing: _("Where Peasants may fish"),
  holds_to_fill: _("Full holds that end the game"),
  holds: _("Hold cards"),
  setups: _("Set-ups, in turn order"),
  dwelling: _("Dwelling"),
  units: _("Units"),
  animals: _("Animal tokens"),
  army: _("Each player's army"),
  reserve: _("Common reserve"),
  costs: _("Costs"),
  recruit: pgettext("cost", "Recruit"),
  cavalry: _("Extra for cavalry"),
  buildings: _("Units that each building allows"),
  civilians: _("Discussions"),
  safe: _("Safe answer"),
  bold: _("Bold answer, won"),
  loss: _("Bold answer, lost"),
  council: _("Council deck"),
  legend: _("Legend deck"),
  start_tokens: _("Starting tokens"),
  start_cards: _("Starting cards"),
  hand: _("Hand size"),
  draw_cost: _("XP for a draw"),
  cards: _("Cards"),
  count: pgettext("copies", "Number"),
  cost: _("Cost"),
  gain: _("Gain"),
  effect: _("Effect"),
  type: _("Type"),
  hp: _("Hit points"),
  melee: _("Melee"),
  shoot: pgettext("dice", "Shot"),
  defence: _("Defence"),
  fire: pgettext("shot", "Fire"),
  range: _("Range"),
  traits: _("Traits"),
  sides: _("Sides"),
  forces: _("Starting forces"),
  unit: _("Unit"),
  at: pgettext("area", "Place"),
  banners: _("Banners for each player"),
  banner_reach: _("Farthest banner from the Queen"),
  movement: _("A Prince's points, by distance from his Queen"),
  points: _("Points scored"),
  island: _("Island"),
  shares: _("Shares of terrain"),
  boards: _("Boards"),
  players: _("Players"),
  radius: _("Radius"),
  centre: _("Centre"),
  starts: _("Starts"),
  princes: _("Princes"),
  crossing: _("Crossing"),
};

/** @type {Record<string, string>} */
const WORDS = {
  infantry: _("Infantry"),
  cavalry: _("Cavalry"),
  flying: _("Flying"),
  animal: _("Animal"),
  direct: pgettext("shot", "Direct"),
  arcing: pgettext("shot", "Arcing"),
  bank: _("River bank"),
  bridge: _("Bridge or mill"),
  ford: _("Ford"),
  animal_mark: _("Animal mark"),
  civilian_mark: _("Civilian mark"),
  n: _("North"),
  ne: _("North-east"),
  se: _("South-east"),
  s: _("South"),
  sw: _("South-west"),
  nw: _("North-west"),
};

const CATEGORIES = ["token", "order", "piece", "terrain", "civilian", "kind", "card", "side"];

/** @type {Record<string, (string | number)[]>} Where a designer's own names are. */
const OWN = { kind: ["units"], card: ["legend", "cards"], council: ["council"] };

/**
 * @param {Record<string, any> | undefined} table
 * @param {string} key
 */
function lookUp(table, key) {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** @param {string} id */
export function categoryOf(id) {
  return CATEGORIES.find((category) => lookUp(draft.kit.words[category], id)) ?? "";
}

/**
 * @param {string} id
 * @param {string} [category]
 * @returns {string}
 */
export function nameOf(id, category = categoryOf(id)) {
  const own = category in OWN && localName(draft.at([...OWN[category], id, "name"]));
  const known = lookUp(draft.kit.words[category], id)?.name ?? lookUp(WORDS, id);
  return String(own || known || id.replaceAll("_", " "));
}

/**
 * @param {string} id
 * @param {string} category
 * @returns {string | undefined}
 */
export function helpOf(id, category) {
  return lookUp(draft.kit.words[category], id)?.text;
}

/** @param {string} key */
export function labelOf(key) {
  return KEYS[key] ?? nameOf(key);
}

/**
 * @param {string} id
 * @param {string} [category]
 */
export function pictureOf(id, category = categoryOf(id)) {
  if (category === "side") return icon("kind", String(draft.at(["sides", id, "forces", 0, "unit"])));
  if (!category || category === "trait") return null;
  return icon(id === "cart" ? "kind" : category, id, { type: draft.at(["units", id, "type"]) });
}

/**
 * The id under which the board knows a piece of the file.
 * @param {string} piece
 */
export function drawnAs(piece) {
  return lookUp(draft.kit.drawn_as, piece) ?? piece;
}
