/** Translation. The catalogue is loaded before any module that imports this one runs. */

import { remember } from "./storage.js";
import { language } from "./visitor.js";

export { language };

/** @typedef {"en" | "fr"} Language */
/** @typedef {Record<string, string | number>} Args */

/** @type {Record<Language, string>} */
export const LANGUAGES = { en: "English", fr: "Français" };

/** @returns {Promise<Record<string, string | string[]>>} */
async function fetchCatalogue() {
  if (language === "en") return {};
  try {
    const response = await fetch(new URL(`../catalogue/${language}.json`, import.meta.url));
    return response.ok ? (await response.json()).messages : {};
  } catch {
    return {};
  }
}

document.documentElement.lang = language;

const catalogue = new Map(Object.entries(await fetchCatalogue()));
const plurals = new Intl.PluralRules(language);

/**
 * @param {string} text
 * @param {Args} args
 */
function fill(text, args) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(args[name] ?? whole));
}

/**
 * @param {string} key
 * @param {number} form
 */
function lookUp(key, form = 0) {
  const entry = catalogue.get(key);
  return Array.isArray(entry) ? entry[form] : entry;
}

/**
 * @param {string} message
 * @param {Args} [args]
 */
export function _(message, args = {}) {
  return fill(lookUp(message) || message, args);
}

/**
 * The count is also given to the message as `{n}`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Args} [args]
 */
export function ngettext(one, many, n, args = {}) {
  const form = plurals.select(n) === "one" ? 0 : 1;
  return fill(lookUp(one, form) || [one, many][form], { n, ...args });
}

/**
 * @param {string} context
 * @param {string} message
 * @param {Args} [args]
 */
export function pgettext(context, message, args = {}) {
  return fill(lookUp(`${context}\u0004${message}`) || message, args);
}

/**
 * The reader's version of a name that a scenario gives in several languages.
 * @param {string | Partial<Record<Language, string>> | null | undefined} names
 */
export function localName(names) {
  if (typeof names === "string") return names;
  return names?.[language] || names?.en || names?.fr || "";
}

/**
 * Switch to another language, which reloads the page.
 * @param {string} code
 */
export function setLanguage(code) {
  remember("language", code);
  const url = new URL(location.href);
  if (url.searchParams.has("lang")) url.searchParams.set("lang", code);
  history.replaceState(null, "", url);
  location.reload();
}
