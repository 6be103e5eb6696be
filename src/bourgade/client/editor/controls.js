/** The controls for single values and for short lists of words. */

import { die, icon } from "../js/art/index.js";
import { button, checkbox, field, h, select } from "../js/dom.js";
import { _ } from "../js/i18n.js";
import { draft, listOf, tableOf } from "./draft.js";
import { helpOf, nameOf, pictureOf, valueName } from "./terms.js";

/**
 * @typedef {import("./draft.js").Path} Path
 * @typedef {import("../js/dom.js").Child} Child
 */

/** @type {Record<string, string>} */
const DICE = { K: "black", R: "red", Y: "yellow", W: "white", G: "purple" };
const WHOLE = ["any", "anywhere", "this"];
const PLACES = ["spot", "zone", "place"];
/** @type {Record<string, string>} */
const CATEGORIES = {
  ...{ unit: "kind", any_unit: "kind", side: "side", sides: "side", zone: "zone" },
  ...{ counter: "counter", piece: "piece", pieces: "piece", boon: "trait", granted: "trait" },
  ...{ some_unit: "kind", tokens: "tokens", token_face: "shows" },
};

/**
 * @param {Path} path
 * @param {any} value
 */
function store(path, value) {
  void draft.enter({ changes: [{ path, value }] });
}

/**
 * Keep what is typed from its first key, and apply it when the field is left. What is typed and
 * erased again is no edit.
 * @param {HTMLElement} control
 * @param {Path} path
 * @param {() => any} value
 */
function typedInto(control, path, value) {
  const inputs =
    control instanceof HTMLInputElement ? [control] : [...control.querySelectorAll("input")];
  const shown = () => JSON.stringify(inputs.map((input) => input.value));
  let applied = shown();
  control.addEventListener("input", () =>
    draft.hold(shown() === applied ? null : { changes: [{ path, value: value() }] }),
  );
  for (const type of ["change", "focusout"]) {
    control.addEventListener(type, () => {
      applied = shown();
      draft.release();
    });
  }
}

/**
 * Replace a value by what a function makes of it.
 * @param {Path} path
 * @param {(value: any) => any} change
 */
export function update(path, change) {
  return draft.edit(() => [{ path, value: change(draft.at(path)) }]);
}

/**
 * @param {Path} path
 * @param {string} [role]
 */
export function keyed(path, role = "") {
  return { "data-key": [...path, role].join("/") };
}

/**
 * @param {any} schema
 * @param {Path} path
 * @param {string} [label] For an input with no visible label.
 */
export function numberInput(schema, path, label) {
  const input = h("input", {
    type: "number",
    min: schema.minimum,
    max: schema.maximum,
    value: draft.at(path) ?? schema.default,
    "aria-label": label,
    ...keyed(path),
  });
  const least = schema.default ?? Math.max(0, schema.minimum);
  input.addEventListener("change", () => (input.value ||= String(least)));
  typedInto(input, path, () => (input.value ? input.valueAsNumber : least));
  return input;
}

/**
 * @param {Path} path
 * @param {string} [label]
 */
export function placeInput(path, label) {
  const attributes = { class: "place", maxlength: 40, "aria-label": label, ...keyed(path) };
  const input = h("input", { value: draft.at(path), spellcheck: "false", ...attributes });
  typedInto(input, path, () => input.value || undefined);
  return input;
}

/**
 * @param {Path} path
 * @param {string} label
 */
export function switchInput(path, label) {
  const onChange = (/** @type {boolean} */ on) => store(path, on || undefined);
  return checkbox(label, draft.at(path) === true, onChange, keyed(path));
}

/**
 * @param {any} schema
 * @returns {{ids: string[], category?: string}}
 */
export function choicesOf(schema) {
  const reads = schema["x-reads"];
  if (!reads) return { ids: schema.enum };
  /** @type {{id: string}[]} */
  const areas = PLACES.includes(reads) ? (draft.reading.boards[0]?.layout.areas ?? []) : [];
  const hexes = new Set(areas.map(({ id }) => id.slice(0, -1)));
  const ids = [...(draft.reading.known[reads] ?? []), ...areas.map(({ id }) => id), ...hexes];
  return { ids, category: CATEGORIES[reads] };
}

/**
 * @param {any} schema
 * @param {Path} path
 * @param {string} [label]
 */
export function choiceInput(schema, path, label) {
  const { ids, category } = choicesOf(schema);
  const chosen = draft.at(path) ?? schema.default ?? "";
  /** @type {[string, string][]} */
  const options = ids.map((id) => [id, valueName(schema, id, category)]);
  if (chosen && !ids.includes(chosen)) options.unshift([chosen, chosen]);
  if (!chosen || (schema.optional && !schema.default)) options.unshift(["", "—"]);
  const attributes = { "aria-label": label, ...keyed(path) };
  return select(options, chosen, (id) => store(path, id || undefined), attributes);
}

/**
 * A selector: a menu for each of its words, such as "cavalry" or "not heroes", and a way to add one.
 * @param {any} schema
 * @param {Path} path
 * @param {string} [label]
 */
export function selectorInput(schema, path, label) {
  const { ids, category } = choicesOf(schema);
  const chosen = String(draft.at(path) ?? schema.default ?? "").split(", ");
  /** @type {[string, string][]} */
  const plain = ids.map((id) => [id, valueName(schema, id, category)]);
  /** @type {[string, string][]} */
  const negated = plain
    .filter(([id]) => !WHOLE.includes(id))
    .map(([id, name]) => [`not ${id}`, _("except: {name}", { name })]);
  const write = (/** @type {string[]} */ words) =>
    update(path, () => words.filter(Boolean).join(", ") || undefined);
  const menus = chosen.map((word, index) => {
    const options = [...plain, ...(index ? negated : [])];
    if (word && !options.some(([id]) => id === word))
      options.unshift(negated.find(([id]) => id === word) ?? [word, word]);
    if (!word || chosen.length > 1 || schema.optional) options.unshift(["", "—"]);
    const attributes = { "aria-label": label, ...keyed(path, index ? String(index) : "") };
    return select(options, word, (id) => write(chosen.with(index, id)), attributes);
  });
  const next = ids.find((id) => !chosen.includes(id) && !WHOLE.includes(id));
  const title = _("Add another, or an exception");
  const attributes = { class: "quiet", "aria-label": title, title, ...keyed(path, "more") };
  const more = next && chosen[0] !== "this" && button("…", () => write([...chosen, next]), attributes);
  return h("span", { class: "selector" }, menus, more);
}

/** @param {Path} path */
export function nameInputs(path) {
  const [en, fr] = ["en", "fr"].map((lang) =>
    h("input", { value: draft.at([...path, lang]), lang, maxlength: 200, ...keyed(path, lang) }),
  );
  const labels =
    path.at(-1) === "name"
      ? [_("English name"), _("French name")]
      : [_("In English"), _("In French")];
  const names = h("div", { class: "names" }, field(labels[0], en), field(labels[1], fr));
  const isNamed = () => en.value.trim() || fr.value.trim();
  typedInto(names, path, () => (isNamed() ? { en: en.value, fr: fr.value } : undefined));
  return names;
}

/**
 * @param {string} name
 * @param {Path} path
 * @param {() => unknown} remove
 */
export function removeButton(name, path, remove) {
  const label = _("Remove {name}", { name });
  const attributes = { class: "quiet remove", "aria-label": label, title: label };
  return button(icon("ui", "close"), () => draft.removing(remove), {
    ...attributes,
    ...keyed(path, "remove"),
  });
}

/**
 * @param {Path} path
 * @param {string} name
 * @param {Child} content
 * @param {() => unknown} remove
 * @param {string} [title]
 */
export function chip(path, name, content, remove, title) {
  const attributes = { class: "chip", title, "data-path": JSON.stringify(path) };
  return h("span", attributes, content, removeButton(name, path, remove));
}

/**
 * A row of chips, and a button that opens the things that can be added.
 * @param {Path} path
 * @param {string} label
 * @param {HTMLElement[]} chips
 * @param {[string, Child][]} offers Pairs of an id and its picture and name.
 * @param {(id: string) => unknown} add
 * @param {string} [words] For a button that could be taken for another one nearby.
 */
export function chipRow(path, label, chips, offers, add, words) {
  const purpose = _("Add to {name}", { name: label });
  const menu = h("div", { class: "offers", hidden: true });
  const show = (/** @type {boolean} */ open) => {
    menu.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
  };
  const opener = button([icon("ui", "plus"), words], () => show(Boolean(menu.hidden)), {
    class: "add",
    "aria-label": words ? `${words} (${purpose})` : purpose,
    "aria-expanded": false,
    ...keyed(path, "add"),
  });
  const choose = (/** @type {string} */ id) => {
    show(false);
    opener.focus();
    add(id);
  };
  menu.append(...offers.map(([id, face]) => button(face, () => choose(id), { class: "quiet" })));
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    show(false);
    opener.focus();
  });
  return h("div", { class: "chips" }, chips, offers.length > 0 && [opener, menu]);
}

/**
 * @param {any} schema
 * @param {string[]} ids
 * @param {string} [category]
 * @returns {[string, Child][]}
 */
function offered(schema, ids, category) {
  return ids.map((id) => [id, [pictureOf(id, category), valueName(schema, id, category)]]);
}

/**
 * So many of each thing: a price, a gain or an army.
 * @param {any} schema
 * @param {Path} path
 * @param {string} label
 */
export function amounts(schema, path, label) {
  const { ids, category } = choicesOf(schema.propertyNames);
  const held = Object.keys(tableOf(draft.at(path)));
  const chips = held.map((id) => {
    const [name, place] = [nameOf(id, category), [...path, id]];
    const number = numberInput(schema.additionalProperties, place, name);
    const content = [pictureOf(id, category), name, number];
    return chip(place, name, content, () => update(place, () => undefined));
  });
  const others = ids.filter((id) => !held.includes(id));
  return chipRow(path, label, chips, offered(schema.propertyNames, others, category), (id) =>
    update([...path, id], () => 1),
  );
}

/**
 * A list of words: the slots of a hold, or the units of a building.
 * @param {any} schema
 * @param {Path} path
 * @param {string} label
 */
export function wordList(schema, path, label) {
  const { ids, category } = choicesOf(schema.items);
  const words = (/** @type {any} */ list) => listOf(list ?? schema.default);
  const held = words(draft.at(path));
  const chips = held.map((value, index) => {
    const id = String(value ?? "?");
    const remove = () => update(path, (list) => words(list).toSpliced(index, 1));
    const name = valueName(schema.items, id, category);
    return chip([...path, index], name, [pictureOf(id, category), name], remove);
  });
  const repeats = schema.maxItems > ids.length; // As the slots of a hold do.
  const others = ids.filter((id) => repeats || !held.includes(id));
  return chipRow(path, label, chips, offered(schema.items, others, category), (id) =>
    update(path, (list) => [...words(list), id]),
  );
}

/**
 * @param {Path} path
 * @param {string} label
 */
export function diceList(path, label) {
  const lettersOf = (/** @type {any} */ value) => (typeof value === "string" ? [...value] : []);
  const letters = lettersOf(draft.at(path));
  const chips = letters.map((letter, index) => {
    const name = nameOf(DICE[letter], "die");
    const remove = () =>
      update(path, (dice) => lettersOf(dice).toSpliced(index, 1).join("") || undefined);
    return chip([...path, index], name, die(DICE[letter], null), remove, name);
  });
  /** @type {[string, Child][]} */
  const offers = Object.entries(DICE).map(([letter, colour]) => [
    letter,
    [die(colour, null), nameOf(colour, "die")],
  ]);
  return chipRow(path, label, chips, letters.length < draft.kit.max_dice ? offers : [], (letter) =>
    update(path, (dice) => lettersOf(dice).join("") + letter),
  );
}

/**
 * @param {Path} path
 * @param {string} label
 */
export function traitList(path, label) {
  const { traits, ranked_traits: ranked, max_rank: max } = draft.kit;
  const held = listOf(draft.at(path)).map((trait) => String(trait ?? "?").split(" "));
  const chips = held.map(([id, rank], index) => {
    const [name, place] = [nameOf(id, "trait"), [...path, index]];
    const attributes = { type: "number", min: 1, max, value: rank, "aria-label": name };
    const number = h("input", { ...attributes, ...keyed(place) });
    typedInto(number, place, () => `${id} ${number.value}`);
    const remove = () => update(path, (list) => listOf(list).toSpliced(index, 1));
    return chip(place, name, [name, ranked.includes(id) && number], remove, helpOf(id, "trait"));
  });
  /** @type {[string, Child][]} */
  const offers = traits
    .filter((trait) => !held.some(([id]) => id === trait))
    .map((id) => [id, h("span", { title: helpOf(id, "trait") }, nameOf(id, "trait"))]);
  return chipRow(path, label, chips, offers, (id) =>
    update(path, (list) => [...listOf(list), ranked.includes(id) ? `${id} 2` : id]),
  );
}

/**
 * Some of the game's rounds.
 * @param {Path} path
 * @param {string} label
 */
export function roundList(path, label) {
  const held = listOf(draft.at(path));
  const chips = held.map((round, index) => {
    const remove = () => update(path, (list) => listOf(list).toSpliced(index, 1));
    return chip([...path, index], String(round), String(round), remove);
  });
  const rounds = Array.from({ length: Math.min(Number(draft.document.rounds) || 0, 200) }, (_none, n) => n + 1);
  /** @type {[string, Child][]} */
  const offers = rounds.filter((n) => !held.includes(n)).map((n) => [String(n), String(n)]);
  return chipRow(path, label, chips, offers, (round) =>
    update(path, (list) => [...listOf(list), Number(round)].sort((a, b) => a - b)),
  );
}
