/** Events, actions and their parts, as sentences with a control in each gap. */

import { button, h } from "../js/dom.js";
import { _ } from "../js/i18n.js";
import { chipRow, keyed, removeButton, update } from "./controls.js";
import { draft, listOf, tableOf } from "./draft.js";
import { blank } from "./entries.js";
import { labelOf, resolved } from "./terms.js";

/**
 * @typedef {import("./draft.js").Path} Path
 * @typedef {(schema: any, path: Path, label: string) => HTMLElement} Control
 */

const OPENING = ["when", "unit", "by"];
const CLOSING = ["text", "do"];

/** @param {string} key Between those that open and close a sentence, keys keep their order. */
const rank = (key) =>
  OPENING.includes(key) ? OPENING.indexOf(key) - OPENING.length : CLOSING.indexOf(key) + 1;

/**
 * The verbs of a condition or an effect, each with the keys that it takes.
 * @param {any} schema
 * @returns {Record<string, string[]> | null}
 */
export function verbsOf(schema) {
  if (schema.$ref) return draft.kit.effects;
  if (schema.properties?.strike_back) return draft.kit.powers;
  return schema.properties?.you_are ? draft.kit.conditions : null;
}

/**
 * A table's keys that are set, and a menu of those that could be.
 * @param {any} given
 * @param {Path} path
 * @param {Control} control
 * @param {string[]} [keys]
 * @param {string} [more] The words on that menu's button.
 */
export function sentence(given, path, control, keys, more = _("More")) {
  const { properties, required = [] } = resolved(given);
  const phrase = (/** @type {string} */ key) => labelOf({ properties }, key);
  const value = tableOf(draft.at(path));
  const verbs = verbsOf(given) ?? {};
  const verb = Object.keys(verbs).find((key) => key in value);
  const [opening, ...circumstances] = properties.strike_back ? draft.kit.circumstances : [];
  const others = given.$ref ? draft.kit.on_any_effect : circumstances;
  const taken = verb && [...(opening ? [opening] : []), verb, ...verbs[verb], ...others];
  const all = taken || (keys ?? Object.keys(properties)).toSorted((a, b) => rank(a) - rank(b));
  // A key that says nothing without another is offered after it, and leaves with it.
  const needs = properties.uses ? draft.kit.needs : {};
  const isReady = (/** @type {string} */ key) => !all.includes(needs[key]) || needs[key] in value;
  const drop = (/** @type {string} */ key) =>
    draft.edit(() =>
      all
        .filter((each) => each === key || (needs[each] === key && each in value))
        .map((each) => ({ path: [...path, each] })),
    );
  const isFixed = (/** @type {string} */ key) =>
    key === verb || key === needs[verb ?? ""] || required.includes(key);
  const clauses = all
    .filter((key) => key in value || isFixed(key))
    .map((key) => {
      const [place, words] = [[...path, key], phrase(key)];
      const remove = !isFixed(key) && removeButton(words, place, () => drop(key));
      const gap = properties[key].type !== "boolean" && control(properties[key], place, words);
      const attributes = { class: "clause", "data-path": JSON.stringify(place) };
      return h("div", attributes, h("span", {}, words), gap, remove);
    });
  /** @type {[string, string][]} */
  const offers = all
    .filter((key) => !(key in value) && isReady(key))
    .map((key) => [key, phrase(key)]);
  const add = (/** @type {string} */ key) => update([...path, key], () => blank(properties[key]));
  const row = chipRow(path, phrase(verb ?? all[0]), clauses, offers, add, more);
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
  const offers = Object.keys(verbs ?? {}).map((verb) => [verb, labelOf({ properties }, verb)]);
  const start = (/** @type {string} */ verb) =>
    properties.strike_back ? draft.kit.new_powers[verb] : { [verb]: blank(properties[verb]) };
  const adder = verbs
    ? chipRow(path, label, [], offers, (verb) => append(start(verb)), _("Add"))
    : button(_("Add"), () => append(blank(items)), keyed(path, "add"));
  return h("div", { class: "lines" }, lines, adder);
}
