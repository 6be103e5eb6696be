/** Adds and removes whole entries: units, cards, holds, set-ups, forces and boards. */

import { toast } from "../js/chrome.js";
import { _ } from "../js/i18n.js";
import { choicesOf } from "./controls.js";
import { draft, keysOf, listOf, tableOf, valueAt } from "./draft.js";
import { nameOf, resolved } from "./terms.js";

/**
 * @typedef {import("./draft.js").Path} Path
 * @typedef {import("./draft.js").Change} Change
 */

/**
 * A value to start from: the least that a schema asks for, and that makes sense.
 * @param {any} given
 * @returns {any}
 */
export function blank(given) {
  const schema = resolved(given);
  const reads = schema["x-reads"];
  if (given.$ref) return { score: 1 };
  if (schema.properties?.strike_back) return draft.kit.new_powers.add;
  if (schema.properties?.holds && schema.properties.you_are) return { units: "any" };
  if (reads === "name") return { en: "…", fr: "…" };
  if (reads === "dice") return "K";
  if (reads === "new_id") return "allies";
  if (reads === "any_unit" && schema["x-several"]) return "troops";
  if (schema.type === "boolean") return true;
  if (schema.type === "integer") return Math.max(1, schema.minimum);
  if (schema.items?.["x-reads"] === "spot") return []; // A zone's areas are picked on the map.
  if (schema.type === "array")
    return Array.from({ length: schema.minItems || 1 }, () => blank(schema.items));
  if (schema.additionalProperties?.properties) return { blank: { count: 1 } }; // A token's faces.
  if (schema.propertyNames) return { [blank(schema.propertyNames)]: 1 };
  if (schema.type === "object") {
    const keys = listOf(schema.required);
    return Object.fromEntries(keys.map((key) => [key, blank(schema.properties[key])]));
  }
  return choicesOf(schema).ids?.[0] ?? "";
}

/**
 * Add a copy of the last row, or a blank one.
 * @param {any} schema
 * @param {Path} path
 */
export function addRow(schema, path) {
  return draft.edit(() => {
    const rows = listOf(draft.at(path));
    return [{ path: [...path, rows.length], value: rows.at(-1) ?? blank(schema) }];
  });
}

/**
 * Add a unit, a card, a side or the like, under an id made from its name.
 * @param {any} schema
 * @param {Path} path
 * @param {string} name
 */
export function addNamed(schema, path, name) {
  return draft.edit(async () => {
    if (!name) return [];
    const words = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    const stem =
      words
        .match(/[a-z][a-z0-9]*/g)
        ?.join("_")
        .slice(0, 30) ?? "own";
    const rows = listOf(draft.at(path));
    const ids = [...Object.keys(tableOf(draft.at(path))), ...rows.map((row) => row?.id)];
    /** @type {(stem: string) => Change} */
    const under = (stem) => {
      let id = stem;
      for (let number = 2; ids.includes(id); number++) id = `${stem}_${number}`;
      const value = { name: { en: name, fr: name }, ...blank(schema) };
      return schema.properties.id
        ? { path: [...path, rows.length], value: { ...value, id } }
        : { path: [...path, id], value };
    };
    // The reader takes "dog" or "loups" for a word that it knows.
    const plain = under(stem);
    const { document, problems } = await draft.tried([plain]);
    const isTaken = problems.some(
      ({ warning, message, path }) =>
        !warning &&
        !["areas", "faces"].includes(String(path.at(-1))) &&
        !draft.reading.problems.some((old) => old.message === message),
    );
    return [valueAt(document, plain.path) && !isTaken ? plain : under(`my_${stem}`)];
  });
}

/** @param {Path} path */
export function removeEntry(path) {
  return draft.edit(() => {
    const uses = path[0] === "units" && path.length === 2 ? usesOf(String(path[1])) : [];
    if (uses.length) {
      const name = nameOf(String(path[1]), "kind");
      toast(
        _("{name} is also taken out of the forces, armies and buildings. Undo brings that back.", {
          name,
        }),
      );
    }
    return [...uses, { path }];
  });
}

/**
 * The changes that take a unit out of armies, buildings and forces.
 * @param {string} unit
 * @returns {Change[]}
 */
function usesOf(unit) {
  const { setups, buildings, sides } = draft.document;
  const armies = [["army"], ...listOf(setups).map((_setup, row) => ["setups", row, "units"])];
  armies.push(...keysOf(sides).map((side) => ["sides", side, "reserve"]));
  const lists = [
    ...Object.keys(tableOf(buildings)).map((building) => ["buildings", building]),
    ...keysOf(sides).map((side) => ["sides", side, "forces"]),
  ];
  const counted = armies.map((army) => [...army, unit]).filter((p) => draft.at(p) !== undefined);
  const listed = lists.flatMap((list) =>
    listOf(draft.at(list))
      .flatMap((row, index) => (row === unit || row?.unit === unit ? [[...list, index]] : []))
      .reverse(),
  );
  return [...counted, ...listed].map((path) => ({ path }));
}
