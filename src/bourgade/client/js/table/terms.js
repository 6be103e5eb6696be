/** The names and pictures of the things in the game that this page shows. */

import { icon, usePictures } from "../art/index.js";
import { h } from "../dom.js";

/** @import { Glossary, Layout, Term } from "../types.js" */

/** @type {Glossary} */
let glossary = {};

/** @type {Layout} */
export let layout;

/**
 * @param {Layout} newLayout
 * @param {Glossary} newGlossary
 */
export function learn(newLayout, newGlossary) {
  layout = newLayout;
  glossary = newGlossary;
  usePictures(layout.pictures);
}

/**
 * @param {string} category
 * @param {string} id
 * @returns {Term}
 */
export function term(category, id) {
  return glossary[category]?.[id] ?? { name: id.replaceAll("_", " "), text: "", rule: null };
}

/**
 * @param {string} category
 * @param {string} id
 */
export function isTerm(category, id) {
  return Object.hasOwn(glossary[category] ?? {}, id);
}

/**
 * The attributes that make an element explain a term on hover, focus or tap.
 * @param {string} category
 * @param {string} id
 * @param {string | number} [place] Tells it from the others of the same term in its panel.
 */
export function explains(category, id, place = "") {
  return {
    "data-explain": `${category}:${id}`,
    "data-key": `${category}-${id}-${place}`,
    tabindex: 0,
  };
}

/**
 * A picture that explains itself, with a count if one is given.
 * @param {string} category
 * @param {string} id
 * @param {{count?: number, seat?: number, place?: string | number}} [options]
 */
export function chip(category, id, { count, seat, place } = {}) {
  const { name } = term(category, id);
  return h(
    "span",
    {
      class: count === 0 ? "chip none" : "chip",
      role: "img",
      "aria-label": count === undefined ? name : `${name} × ${count}`,
      ...explains(category, id, place ?? seat),
    },
    icon(category, id, { seat, type: unitType(id) }),
    count !== undefined && h("b", {}, count),
  );
}

/**
 * A chip for each thing of which there is at least one.
 * @param {string} category
 * @param {Record<string, number> | undefined} counts
 * @param {{seat?: number, place?: string | number}} [options]
 */
export function chips(category, counts, options) {
  const held = Object.entries(counts ?? {}).filter(([, count]) => count > 0);
  return held.map(([id, count]) => chip(category, id, { count, ...options }));
}

/** @param {string[]} ids */
export function tally(ids) {
  /** @type {Record<string, number>} */
  const counts = Object.create(null);
  for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

/**
 * The type whose picture stands in for a designer's own unit.
 * @param {string} kind
 */
export function unitType(kind) {
  return layout.kinds[kind]?.type;
}
