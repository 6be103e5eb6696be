/** An attack as the controls hold it, and its notation. */

import { _, language } from "../js/i18n.js";

/** @typedef {Record<string, number>} Counts */
/** @typedef {{dice: Counts, units: Counts, granted: Record<string, string[]>}} Side */
/**
 * @typedef {object} Setup
 * @property {Side} attack
 * @property {Side} defence
 * @property {string} terrain
 * @property {string[]} options
 * @property {Record<string, Record<string, string[]>>} given By role and kind, the traits that
 *   the cards in the fight grant by themselves.
 */
/**
 * @typedef {object} Choices
 * @property {Record<string, string>} dice
 * @property {Record<string, string>} faces
 * @property {Record<string, string>} traits
 * @property {Record<string, {name: string, word: string, attacks: boolean, grantable: string[]}>} units
 * @property {Record<string, string>} terrains
 * @property {Record<string, string>} scenarios
 * @property {Record<string, Record<string, string>>} pictures
 * @property {boolean} charges Whether a charge changes any unit's dice.
 * @property {number} max_dice
 * @property {number} max_characters
 */

/** @type {Record<string, string>} */
const LETTERS = {
  ...(language === "fr"
    ? { black: "N", yellow: "J", white: "B" }
    : { black: "K", yellow: "Y", white: "W" }),
  red: "R",
  purple: "G",
  doom: "D",
};

/** Each name is also a word of the notation. @type {Record<string, string>} */
export const OPTIONS = {
  ranged: _("Ranged"),
  gigantic: _("Gigantic attack"),
  charging: _("Charge"),
  sure_blow: _("Sure blow"),
  wall: _("Wall"),
  stakes: _("Stakes"),
};

/** @returns {Setup} */
export function emptySetup() {
  return {
    attack: { dice: {}, units: {}, granted: {} },
    defence: { dice: {}, units: {}, granted: {} },
    terrain: "plain",
    options: [],
    given: { attack: {}, defence: {} },
  };
}

/** @param {Side} side */
export function isEmpty(side) {
  return Object.keys(side.dice).length + Object.keys(side.units).length === 0;
}

/**
 * @param {Setup} setup
 * @param {Choices} choices
 */
export function notation(setup, choices) {
  /** @param {Side} side */
  const words = (side) => [
    ...Object.entries(side.units).flatMap(([kind, count]) => [
      `${count} ${choices.units[kind]?.word ?? `[${kind}]`}`,
      ...(side.granted[kind] ?? []).map((id) => _("with {trait}", { trait: choices.traits[id] })),
    ]),
    ...Object.entries(side.dice).map(([colour, count]) => `${count}${LETTERS[colour]}`),
  ];
  const sides = [words(setup.attack).join(" ")];
  if (!isEmpty(setup.defence)) sides.push(words(setup.defence).join(" "));
  const terrain = setup.terrain === "plain" ? [] : [choices.terrains[setup.terrain]];
  const extras = [...terrain, ...setup.options.map((option) => OPTIONS[option])];
  return [sides.join(" : "), ...extras.map((word) => word.toLowerCase())]
    .join(", ")
    .replace(/^,/, "")
    .trim();
}
