/** Builds a form for any part of a scenario from its JSON Schema. */

import { icon } from "../js/art/index.js";
import { button, field, h } from "../js/dom.js";
import { _, localName } from "../js/i18n.js";
import {
  amounts,
  choiceInput,
  diceList,
  keyed,
  nameInputs,
  numberInput,
  placeInput,
  removeButton,
  roundList,
  selectorInput,
  switchInput,
  traitList,
  update,
  wordList,
} from "./controls.js";
import { draft, keysOf, listOf } from "./draft.js";
import { addNamed, addRow, removeEntry } from "./entries.js";
import { elementAt } from "./problems.js";
import { sentence, sentences, verbsOf } from "./sentences.js";
import { addByName, stockList } from "./stock.js";
import { labelOf, nameOf, pictureOf } from "./terms.js";

/** @typedef {import("./draft.js").Path} Path */

/** @type {Record<string, {category: string, prompt: string}>} */
const NAMED = {
  units: { category: "kind", prompt: _("Name of a new unit") },
  cards: { category: "card", prompt: _("Name of a new Legend card") },
  council: { category: "council", prompt: _("Name of a new Council card") },
  zones: { category: "zone", prompt: _("Name of a new zone") },
  goods: { category: "token", prompt: _("Name of a new good") },
  counters: { category: "counter", prompt: _("Name of a new counter") },
  pieces: { category: "piece", prompt: _("Name of a new piece") },
  tokens: { category: "tokens", prompt: _("Name of a new set of tokens") },
  faces: { category: "shows", prompt: _("Name of a new face") },
  sides: { category: "side", prompt: _("Name of a new side") },
  events: { category: "rule", prompt: _("Name of a new event") },
  actions: { category: "rule", prompt: _("Name of a new action") },
};

/** @type {Record<string, {title: (number: number) => string, add: string}>} */
const ROWS = {
  holds: { title: (number) => _("Hold {number}", { number }), add: _("Add a hold") },
  setups: { title: (number) => _("Player {number}", { number }), add: _("Add a set-up") },
  starts: { title: (number) => _("Player {number}", { number }), add: _("Add a start") },
  forces: { title: (number) => _("Group {number}", { number }), add: _("Add a group") },
  boards: { title: (number) => _("Board {number}", { number }), add: _("Add a board") },
};

/** The keys of a unit, a card or a rule that are fields. The others make up its sentence. */
const FIELDS = [
  "id",
  "name",
  "picture",
  "type",
  "hp",
  "hero",
  "allegiance",
  "melee",
  "shoot",
  "fire",
  "range",
  "min_range",
  "defence",
  "traits",
];
const CARD_FIELDS = [...FIELDS, "count", "cost", "gain", "effect"];

/**
 * Short fields share the first row, lists follow, and a card's name comes last.
 * @param {any} schema
 */
function rank(schema) {
  if (schema["x-reads"] === "name") return 2;
  return schema["x-reads"] === "dice" || ["array", "object"].includes(schema.type) ? 1 : 0;
}

/**
 * Bring the cards' headings up to date with their names.
 * @param {Element} root
 */
export function retitle(root) {
  for (const title of root.querySelectorAll("[data-title]")) {
    const { title: path = "[]", category = "" } = /** @type {HTMLElement} */ (title).dataset;
    title.textContent = titleAt(JSON.parse(path), category);
  }
  for (const told of root.querySelectorAll("[data-told]")) {
    told.textContent = draft.reading.sentences[told.getAttribute("data-told") ?? ""] ?? "";
  }
}

/** @type {(path: Path) => string} */
const idAt = (path) => String(draft.at([...path, "id"]) ?? path.at(-1));

/** @type {(path: Path, category: string) => string} */
const titleAt = (path, category) =>
  String(localName(draft.at([...path, "name"])) || nameOf(idAt(path), category));

/**
 * The fields of a table.
 * @param {any} schema
 * @param {Path} path
 * @param {string[]} [keys]
 * @returns {HTMLElement}
 */
export function form(schema, path, keys = Object.keys(schema.properties)) {
  const fields = keys
    .filter((key) => key !== "fixed" && key !== "id") // Fixed terrain is painted on the map.
    .filter((key) => !["fire", "range", "min_range"].includes(key) || draft.at([...path, "shoot"]))
    .sort((a, b) => (path.length ? rank(schema.properties[a]) - rank(schema.properties[b]) : 0))
    .map((key) => {
      const inner = { ...schema.properties[key], optional: !schema.required?.includes(key) };
      const element = labelled(inner, [...path, key], labelOf(schema, key));
      element.dataset.path = JSON.stringify([...path, key]);
      return element;
    });
  return h("div", { class: "form" }, fields);
}

/**
 * @param {any} schema
 * @param {Path} path
 * @param {string} label
 * @returns {HTMLElement}
 */
function labelled(schema, path, label) {
  const reads = schema["x-reads"];
  if (reads === "name" && path.at(-1) === "name")
    return path.length > 1 ? renaming(path) : nameInputs(path);
  if (schema.type === "boolean") return switchInput(path, label);
  if (["integer", "string"].includes(schema.type) && reads !== "dice")
    return field(label, control(schema, path));
  const content = compound(schema, path, label);
  if (path.length === 1) return h("section", { class: "part" }, h("h2", {}, label), content);
  const key = String(path.at(-1));
  if (schema.required) {
    const title = h("h3", {}, pictureOf(key, path[0] === "sides" ? "side" : "civilian"), label);
    return h("div", { class: "card wide" }, title, content);
  }
  const kind = reads === "dice" ? "wide dice-field" : "wide";
  return h("fieldset", { class: kind }, h("legend", {}, label), content);
}

/** @type {(schema: any, path: Path, label?: string) => HTMLElement} */
function control(schema, path, label) {
  const reads = schema["x-reads"];
  if (schema.type === "integer") return numberInput(schema, path, label);
  if (["hex", "area", "new_id"].includes(reads)) return placeInput(path, label);
  if (schema["x-several"]) return selectorInput(schema, path, label);
  if (schema.type === "string" && reads !== "dice") return choiceInput(schema, path, label);
  const isTable = schema.type === "object" && !schema.propertyNames && reads !== "name";
  return isTable ? sentence(schema, path, control) : compound(schema, path, label ?? "");
}

/** @param {Path} path */
function renaming(path) {
  const summary = h("summary", keyed(path), _("Rename"));
  return h("details", { class: "renaming" }, summary, nameInputs(path));
}

/**
 * @param {any} schema
 * @param {Path} path
 * @param {string} label
 * @returns {HTMLElement}
 */
function compound(schema, path, label) {
  if (schema["x-reads"] === "dice") return diceList(path, label);
  if (schema["x-reads"] === "name") return nameInputs(path);
  const named = NAMED[String(path.at(-1))];
  if (schema.type === "object") {
    if (!schema.propertyNames) return form(schema, path);
    const isNew = schema.propertyNames["x-reads"]?.startsWith("new_");
    return isNew
      ? namedCards(schema.additionalProperties, path, named)
      : amounts(schema, path, label);
  }
  const { items } = schema;
  if (items.properties?.id) return namedCards(items, path, named);
  if (verbsOf(items) || ["grants", "powers"].includes(String(path.at(-1)))) return sentences(schema, path, label, control);
  if (items["x-reads"] === "trait") return traitList(path, label);
  if (items["x-reads"] === "hex") {
    const inputs = [0, 1, 2].map((index) => placeInput([...path, index], `${label} ${index + 1}`));
    return h("div", { class: "row" }, inputs);
  }
  if (path.at(-1) === "rounds") return roundList(path, label);
  if (items.type === "integer") return distances(schema, path);
  return items.type === "string" ? wordList(schema, path, label) : rowCards(schema, path);
}

/**
 * @param {Path} path
 * @param {string} title
 * @param {import("../js/dom.js").Child} heading
 * @param {HTMLElement} content
 */
function card(path, title, heading, content) {
  const remove = removeButton(title, path, () => removeEntry(path));
  const head = h("div", { class: "card-title" }, h("h3", {}, heading), remove);
  return h("div", { class: "card", "data-path": JSON.stringify(path) }, head, content);
}

/**
 * Units, cards, sides or rules, each with an id.
 * @param {any} entry
 * @param {Path} path
 * @param {{category: string, prompt: string}} kind
 */
function namedCards(entry, path, { category, prompt }) {
  const hidden = ["stock", "printed", ...(path.length > 2 ? ["by", "difficulty"] : [])];
  const keys = Object.keys(entry.properties).filter((key) => !hidden.includes(key));
  const hasStock = "stock" in entry.properties;
  const isScripted = "do" in entry.properties || "grants" in entry.properties;
  const plain = keys.filter(
    (key) => !isScripted || (category === "rule" ? FIELDS : CARD_FIELDS).includes(key),
  );
  const spoken = keys.filter((key) => !plain.includes(key));
  const more = hasStock ? _("Command, powers and more") : undefined;
  const cards = keysOf(draft.at(path)).map((key) => {
    const place = [...path, key];
    const [id, title] = [idAt(place), titleAt(place, category)];
    const text = h(
      "span",
      { "data-title": JSON.stringify(place), "data-category": category },
      title,
    );
    const owner = path[0] === "units" ? path.slice(1, 2) : [];
    const told = `${path.at(-1)}/${[...owner, id].join("_")}`;
    const content = h(
      "div",
      { class: "stack" },
      isScripted && h("p", { class: "told", "data-told": told }, draft.reading.sentences[told]),
      form(entry, place, plain),
      isScripted && sentence(entry, place, control, spoken, more),
    );
    return card(place, title, [pictureOf(id, category), text], content);
  });
  const name = h("input", { required: true, maxlength: 60, ...keyed(path, "new") });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = name.value.trim();
    const before = keysOf(draft.at(path));
    if (!hasStock || !(await addByName(typed))) await addNamed(entry, path, typed);
    const added = keysOf(draft.at(path)).find((key) => !before.includes(key));
    if (added !== undefined)
      elementAt(document.body, [...path, added])?.scrollIntoView({ block: "nearest" });
  };
  const add = h("button", keyed(path, "add"), icon("ui", "plus"), _("Add"));
  const note = category === "kind" && _("Then bring it into play on the Forces page.");
  const fields = [field(prompt, name), add, note && h("p", { class: "muted" }, note)];
  const adder = h("form", { class: "card new", onsubmit }, fields);
  const content = hasStock ? [stockList(), adder, cards] : [cards, adder];
  return h("div", { class: `cards of-${category}` }, ...content);
}

/**
 * Holds, set-ups and the like, in their order.
 * @param {any} schema
 * @param {Path} path
 */
function rowCards(schema, path) {
  const key = String(path.at(-1));
  const rows = listOf(draft.at(path));
  const cards = rows.map((row, index) => {
    const [place, title] = [[...path, index], ROWS[key].title(index + 1)];
    const picture = typeof row?.unit === "string" ? pictureOf(row.unit, "kind") : null;
    return card(place, title, [picture, title], compound(schema.items, place, title));
  });
  const add = button([icon("ui", "plus"), ROWS[key].add], () => addRow(schema.items, path), {
    class: "card new",
    ...keyed(path, "add"),
  });
  return h("div", { class: `cards ${key}` }, cards, rows.length < schema.maxItems && add);
}

/**
 * A number for each distance.
 * @param {any} schema
 * @param {Path} path
 */
function distances(schema, path) {
  const count = listOf(draft.at(path)).length;
  const inputs = Array.from({ length: count }, (_none, index) => {
    const values = { number: index + 1 };
    const label = index + 1 < count ? _("At {number}", values) : _("At {number} or more", values);
    return field(label, numberInput(schema.items, [...path, index]));
  });
  const longer = () => update(path, (list) => [...listOf(list), 1]);
  const shorter = () => update(path, (list) => listOf(list).slice(0, -1));
  return h(
    "div",
    { class: "form" },
    inputs,
    button(_("Add a distance"), longer, {
      disabled: count >= schema.maxItems,
      ...keyed(path, "+"),
    }),
    button(_("Remove the last"), shorter, { disabled: count < 2, ...keyed(path, "-") }),
  );
}
