/** The names and pictures of a file's keys and words. */

import { icon } from "../js/art/index.js";
import { _, localName, pgettext } from "../js/i18n.js";
import { draft, listOf } from "./draft.js";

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
  about: _("Description"),
  difficulty: _("Difficulty"),
  zones: _("Zones"),
  areas: _("Areas"),
  goods: _("Goods"),
  counters: _("Counters"),
  pieces: _("Pieces"),
  picture: _("Picture"),
  start: _("Starts at"),
  size: _("Spaces taken"),
  cover: _("Gives cover"),
  fragile: _("A Trample destroys it"),
  events: _("Events"),
  actions: _("Actions"),
  ties: _("A tie goes to the most of"),
  rulings: _("Rulings"),
  rally: _("Rally point"),
  fallen: _("Destroyed units"),
  team: _("Team"),
  bot: _("Always played by a bot"),
  joins: _("With fewer players, joins"),
  becomes: _("Levels up into"),
  grants: _("Grants"),
  first_pick: _("The first Council card goes to"),
  unplayed_orders: _("Unplayed orders are"),
  rallied: _("A unit rallies with"),
  paid_reroll: _("A paid re-roll costs"),
  cornered: _("A cornered unit"),
  heal: _("Heal works on"),
  villagers_out: _("The villagers are out with"),
  unicorn: _("The Unicorn comes"),
  herd_orders: _("A herd order is"),
  homes: _("Homes are"),
  harvest: _("Units that enter harvest"),
  harvest_xp: _("XP is earned for"),
  builder: _("A dwelling or a tent is built from"),
  grinding: _("The cart grinds"),
  contaminated: _("A contaminated civilian"),
  civilian_price: _("A civilian costs"),
  noble_lady: _("The Noble Lady counts"),
  soothsayer: _("The Soothsayer counts"),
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
  you: _("you"),
  team: _("your team"),
  rival: _("a rival"),
  any: _("any"),
  here: _("here"),
  anywhere: _("anywhere"),
  points: _("points"),
  turn: _("turn"),
  round: _("round"),
  game: _("game"),
  easy: _("Easy"),
  normal: _("Normal"),
  hard: _("Hard"),
};

/** Words that have a sense of their own under one key. @type {Record<string, Record<string, string>>} */
const VALUES = {
  when: {
    start: _("the game starts"),
    round: _("a round starts"),
    turn: _("your turn starts"),
    camp: _("the Camp comes"),
    end: _("the game ends"),
    enter: _("your unit enters an area"),
    wound: _("you wound an enemy"),
    defeat: _("you defeat an enemy"),
    fall: _("your unit falls"),
  },
  per: { building: _("building"), soldier: _("soldier") },
  fallen: { lost: _("are lost"), return: _("return to the reserve") },
  first_pick: { rotates: _("each player in turn"), last_player: _("the last player") },
  unplayed_orders: { lost: _("lost"), kept: _("kept") },
  rallied: { last_hit_point: _("its last hit point"), healed: _("all its hit points") },
  paid_reroll: { one_xp: _("1 XP"), none: _("(there is none)") },
  cornered: { disrupted: _("is disrupted"), stays: _("stays") },
  heal: { itself: _("the healer"), its_area: _("its whole area") },
  villagers_out: { only_animals_left: _("only animals left"), nothing_left: _("nothing left") },
  unicorn: { once: _("once"), again: _("again, if destroyed") },
  herd_orders: { any: _("any order"), activation: _("an Activation") },
  homes: { safe: _("closed to rivals"), open: _("open to rivals") },
  harvest: { one_each: _("one piece each"), everything: _("everything") },
  harvest_xp: { any_harvest: _("any harvest"), wheat_only: _("wheat only") },
  builder: { anywhere: _("anywhere"), at_home: _("home") },
  grinding: {
    in_or_next_to_hex: _("in or next to the mill’s hex"),
    next_to_hex: _("next to the mill’s hex"),
  },
  contaminated: { apart: _("is kept apart"), counts: _("counts as your civilian") },
  civilian_price: { recruit: _("as much as a recruit"), free: _("nothing") },
  noble_lady: { bridges: _("bridges"), mill_too: _("bridges and the mill") },
  soothsayer: { own_cards: _("your own cards"), all_cards: _("everyone’s cards") },
};

/** @type {(key: unknown, id: string, category?: string) => string} */
export function valueName(key, id, category) {
  return lookUp(lookUp(VALUES, String(key)), id) ?? nameOf(id, category);
}

const CATEGORIES = ["token", "order", "piece", "terrain", "civilian", "kind", "card", "side"];

/** @type {Record<string, (string | number)[]>} Where a designer's own names are. */
const OWN = { kind: ["units"], card: ["legend", "cards"], council: ["council"] };
Object.assign(OWN, { zone: ["zones"], token: ["goods"], counter: ["counters"], piece: ["pieces"] });

/**
 * @param {Record<string, any> | undefined} table
 * @param {string} key
 */
function lookUp(table, key) {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** @param {string} id */
export function categoryOf(id) {
  const own = Object.keys(OWN).find((category) => draft.at([...OWN[category], id]));
  return CATEGORIES.find((category) => lookUp(draft.kit.words[category], id)) ?? own ?? "";
}

/**
 * @param {string} id
 * @param {string} [category]
 * @returns {string}
 */
export function nameOf(id, category = categoryOf(id)) {
  const side = category === "side" && listOf(draft.document.sides).find((each) => each?.id === id);
  const own = localName(
    side ? side.name : category in OWN && draft.at([...OWN[category], id, "name"]),
  );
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
 * A value's place in words, as in "Sides › Reds › Starting forces › Pikemen (A2a) › Number".
 * @param {import("./draft.js").Path} path
 */
export function placeName(path) {
  const steps = path.map((step, end) => {
    const value = draft.at(path.slice(0, end + 1));
    const own = end > 0 && localName(value?.name);
    if (own) return String(own);
    if (typeof step === "string") return labelOf(step);
    if (value?.unit && value.at) return `${nameOf(value.unit, "kind")} (${value.at})`;
    return value?.id ? nameOf(value.id) : String(step + 1);
  });
  return steps.join(" › ");
}

/**
 * @param {string} id
 * @param {string} [category]
 */
export function pictureOf(id, category = categoryOf(id)) {
  if (category === "side" && Array.isArray(draft.document.sides)) return null;
  if (category === "side")
    return icon("kind", String(draft.at(["sides", id, "forces", 0, "unit"])));
  if (!category || ["trait", "zone", "rule"].includes(category) || id === "any") return null;
  return icon(id === "cart" ? "kind" : category, id, { type: draft.at(["units", id, "type"]) });
}

/**
 * The id under which the board knows a piece of the file.
 * @param {string} piece
 */
export function drawnAs(piece) {
  return lookUp(draft.kit.drawn_as, piece) ?? piece;
}
