/** Adds and removes whole entries: units, cards, holds, set-ups, forces and boards. */

import { draft, listOf, tableOf } from "./draft.js";

/**
 * @typedef {import("./draft.js").Path} Path
 * @typedef {import("./draft.js").Change} Change
 */

/**
 * The least that a schema asks for.
 * @param {any} schema
 * @returns {any}
 */
function blank(schema) {
  if (schema.type === "integer") return Math.max(1, schema.minimum);
  if (schema.type === "array") {
    return Array.from({ length: schema.minItems ?? 0 }, () => blank(schema.items));
  }
  if (schema.type === "object") {
    const keys = listOf(schema.required);
    return Object.fromEntries(keys.map((key) => [key, blank(schema.properties[key])]));
  }
  return schema.enum?.[0] ?? "";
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
 * Add a unit or a card, under an id made from its name.
 * @param {any} schema
 * @param {Path} path
 * @param {string} name
 */
export function addNamed(schema, path, name) {
  return draft.edit(() => {
    if (!name) return [];
    const words = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    const stem =
      words
        .match(/[a-z][a-z0-9]*/g)
        ?.join("_")
        .slice(0, 30) ?? "own";
    let id = stem;
    for (let number = 2; draft.at([...path, id]); number++) id = `${stem}_${number}`;
    return [{ path: [...path, id], value: { name: { en: name, fr: name }, ...blank(schema) } }];
  });
}

/** @param {Path} path */
export function removeEntry(path) {
  return draft.edit(() => [...(path[0] === "units" ? usesOf(String(path[1])) : []), { path }]);
}

/**
 * The changes that take a unit out of armies, buildings and forces.
 * @param {string} unit
 * @returns {Change[]}
 */
function usesOf(unit) {
  const { setups, buildings, sides } = draft.document;
  const armies = [["army"], ...listOf(setups).map((_setup, row) => ["setups", row, "units"])];
  const lists = [
    ...Object.keys(tableOf(buildings)).map((building) => ["buildings", building]),
    ...Object.keys(tableOf(sides)).map((side) => ["sides", side, "forces"]),
  ];
  const counted = armies.map((army) => [...army, unit]).filter((p) => draft.at(p) !== undefined);
  const listed = lists.flatMap((list) =>
    listOf(draft.at(list))
      .flatMap((row, index) => (row === unit || row?.unit === unit ? [[...list, index]] : []))
      .reverse(),
  );
  return [...counted, ...listed].map((path) => ({ path }));
}
