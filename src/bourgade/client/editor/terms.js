/** The names and pictures of a file's keys and words. */

import { icon } from "../js/art/index.js";
import { _, localName } from "../js/i18n.js";
import { draft, listOf, tableOf } from "./draft.js";

/** @type {Record<string, string>} What a map shows only in the editor. */
const WORDS = {
  ford: _("Ford"),
  animal_mark: _("Animal mark"),
  civilian_mark: _("Civilian mark"),
};

const CATEGORIES = ["token", "order", "piece", "terrain", "civilian", "kind", "card", "side"];

/** @type {Record<string, (string | number)[]>} Where a designer's own names are. */
const OWN = { kind: ["units"], card: ["legend", "cards"], council: ["council"] };
Object.assign(OWN, { zone: ["zones"], token: ["goods"], counter: ["counters"], piece: ["pieces"] });
Object.assign(OWN, { tokens: ["tokens"] });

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
  const sets = category === "shows" ? Object.values(tableOf(draft.document.tokens)) : [];
  const named = side || sets.map((set) => lookUp(set?.faces, id)).find(Boolean);
  const own = localName(
    named ? named.name : category in OWN && draft.at([...OWN[category], id, "name"]),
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

/** @param {any} schema */
export const resolved = (schema) => (schema?.$ref ? draft.kit.schema.definitions.Effect : schema);

/**
 * @param {any} table The schema of the table that has the key.
 * @param {string} key
 * @returns {string}
 */
export function labelOf(table, key) {
  return lookUp(table?.properties, key)?.title ?? nameOf(key);
}

/**
 * @param {any} schema That of the value.
 * @param {string} id
 * @param {string} [category]
 * @returns {string}
 */
export function valueName(schema, id, category) {
  return lookUp(schema["x-labels"], id) ?? nameOf(id, category);
}

/**
 * A value's place in words, as in "Sides › Reds › Starting forces › Pikemen (A2a) › Number".
 * @param {import("./draft.js").Path} path
 */
export function placeName(path) {
  let { schema } = draft.kit;
  const steps = path.map((step, end) => {
    const table = schema;
    schema = resolved(table?.items ?? table?.properties?.[step] ?? table?.additionalProperties);
    const value = draft.at(path.slice(0, end + 1));
    const own = end > 0 && localName(value?.name);
    if (own) return String(own);
    if (typeof step === "string") return labelOf(table, step);
    if (value?.unit && value.at) return `${nameOf(String(value.unit), "kind")} (${value.at})`;
    return value?.id ? nameOf(String(value.id)) : String(step + 1);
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
