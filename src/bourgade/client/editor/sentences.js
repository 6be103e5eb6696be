/** Events, actions and their parts, as sentences with a control in each gap. */

import { button, h } from "../js/dom.js";
import { _, pgettext } from "../js/i18n.js";
import { chipRow, keyed, removeButton, update } from "./controls.js";
import { draft, listOf, tableOf } from "./draft.js";
import { blank, resolved } from "./entries.js";
import { labelOf } from "./terms.js";

/**
 * @typedef {import("./draft.js").Path} Path
 * @typedef {(schema: any, path: Path, label: string) => HTMLElement} Control
 */

/** @type {Record<string, string>} */
const PHRASES = {
  when: _("When"),
  side: _("for the side"),
  round: _("in round"),
  from_round: _("from round"),
  until_round: _("until round"),
  unit: _("for the unit"),
  if: _("if"),
  unless: _("unless"),
  uses: _("times at most"),
  per: _("for each"),
  by: _("by"),
  in: _("in"),
  target: _("aimed at"),
  within: _("within"),
  cost: _("for the price of"),
  bonus: _("as a bonus"),
  difficulty: _("at the difficulty"),
  text: _("in these words"),
  name: _("under the name"),
  do: _("then"),
  holds: _("you hold"),
  units: _("units"),
  pieces: _("pieces"),
  has: _("you have"),
  counter: _("the counter"),
  you_are: _("you are"),
  at_least: _("at least"),
  at_most: _("at most"),
  most: _("at most"),
  score: pgettext("effect", "score"),
  gain: pgettext("effect", "gain"),
  spend: _("lose the goods"),
  raise: _("raise"),
  lower: _("lower"),
  deploy: _("deploy"),
  withdraw: _("withdraw"),
  wound: pgettext("effect", "wound"),
  heal: pgettext("effect", "heal"),
  grant: _("grant"),
  traits: _("the traits"),
  place: pgettext("effect", "place"),
  remove: pgettext("effect", "remove"),
  roll: pgettext("effect", "roll"),
  choose: _("choose one of"),
  say: _("say"),
  win: _("victory for"),
  lose: _("defeat for"),
  end: _("end the game"),
  count: _("how many"),
  to: _("to"),
  until: _("until the end of the"),
  for_each: _("for each"),
  kill: _("on a Kill"),
  disrupt: _("on a Disrupt"),
  push: _("on a Push"),
  shield: _("on a Shield"),
  blank: _("on a blank"),
  trample: _("on a Trample"),
  otherwise: _("otherwise"),
};
const ORDER = Object.keys(PHRASES);
const ON_ANY_EFFECT = ["side", "if", "unless", "name"];

const phrase = (/** @type {string} */ key) => PHRASES[key] ?? labelOf(key);

/**
 * The verbs of a condition or an effect, each with the keys that it takes.
 * @param {any} schema
 * @returns {Record<string, string[]> | null}
 */
export function verbsOf(schema) {
  if (schema.$ref) return draft.kit.effects;
  return schema.properties?.you_are ? draft.kit.conditions : null;
}

/**
 * A table's keys that are set, and a menu of those that could be.
 * @param {any} given
 * @param {Path} path
 * @param {Control} control
 * @param {string[]} [keys]
 */
export function sentence(given, path, control, keys) {
  const { properties, required = [] } = resolved(given);
  const value = tableOf(draft.at(path));
  const verbs = verbsOf(given) ?? {};
  const verb = Object.keys(verbs).find((key) => key in value);
  const taken = verb && [verb, ...verbs[verb], ...(given.$ref ? ON_ANY_EFFECT : [])];
  const all =
    taken ||
    (keys ?? Object.keys(properties)).toSorted((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  const isFixed = (/** @type {string} */ key) => key === verb || required.includes(key);
  const clauses = all
    .filter((key) => key in value || isFixed(key))
    .map((key) => {
      const [place, words] = [[...path, key], phrase(key)];
      const remove =
        !isFixed(key) && removeButton(words, place, () => update(place, () => undefined));
      const gap = properties[key].type !== "boolean" && control(properties[key], place, words);
      const attributes = { class: "clause", "data-path": JSON.stringify(place) };
      return h("div", attributes, h("span", {}, words), gap, remove);
    });
  /** @type {[string, string][]} */
  const offers = all.filter((key) => !(key in value)).map((key) => [key, phrase(key)]);
  const row = chipRow(path, phrase(verb ?? "do"), clauses, offers, (key) =>
    update([...path, key], () => blank(properties[key])),
  );
  row.classList.add("sentence");
  return row;
}

/**
 * A list of conditions, effects or the like, one to a line.
 * @param {any} schema
 * @param {Path} path
 * @param {string} label
 * @param {Control} control
 */
export function sentences({ items }, path, label, control) {
  const { properties } = resolved(items);
  const rows = listOf(draft.at(path));
  const lines = rows.map((_row, index) => {
    const remove = () =>
      update(path, (list) => (list.length > 1 ? list.toSpliced(index, 1) : undefined));
    const place = [...path, index];
    return h(
      "div",
      { class: "line" },
      sentence(items, place, control),
      removeButton(label, place, remove),
    );
  });
  const append = (/** @type {any} */ row) => update(path, (list) => [...listOf(list), row]);
  const verbs = verbsOf(items);
  /** @type {[string, string][]} */
  const offers = Object.keys(verbs ?? {}).map((verb) => [verb, phrase(verb)]);
  const adder = verbs
    ? chipRow(path, label, [], offers, (verb) => append({ [verb]: blank(properties[verb]) }))
    : button(_("Add"), () => append(blank(items)), keyed(path, "add"));
  return h("div", { class: "lines" }, lines, adder);
}
