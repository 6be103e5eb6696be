/** The drafts that this browser keeps, each under its own key. */

import { keysUnder, newKey, recall, remember } from "../js/storage.js";

/**
 * @typedef {{text: string} | {changes: import("./draft.js").Change[]}} Edit
 * @typedef {object} Stored
 * @property {string} name
 * @property {string} text
 * @property {Edit[]} pending What was entered since, and the server has not yet applied.
 * @property {string[]} past
 * @property {number} time
 * @property {string} stamp New at each save, so that a tab can tell that another has written.
 */

const PREFIX = "editor.draft.";
const RELEASE_1 = "editor.versions";

/** @returns {Map<string, Stored>} By id, the latest first. */
export function storedDrafts() {
  takeOldDraft();
  /** @type {[string, Stored][]} */
  const found = keysUnder(PREFIX).map((key) => [
    key.slice(PREFIX.length),
    recall(key, /** @type {any} */ (null)),
  ]);
  const whole = found.filter(([, stored]) => typeof stored?.text === "string");
  return new Map(whole.sort(([, a], [, b]) => b.time - a.time));
}

/**
 * @param {string} id
 * @returns {string | undefined}
 */
export function stampOf(id) {
  return recall(PREFIX + id, /** @type {any} */ (null))?.stamp;
}

/**
 * @param {string} id
 * @param {Stored | undefined} stored Undefined deletes the draft.
 */
export function shelve(id, stored) {
  return remember(PREFIX + id, stored);
}

/** Release 1.0.0 kept one draft, as a list of its versions. */
function takeOldDraft() {
  /** @type {{name: string, text: string}[]} */
  const versions = recall(RELEASE_1, []);
  const last = Array.isArray(versions) ? versions.at(-1) : null;
  if (typeof last?.text !== "string") return;
  const past = versions.slice(0, -1).map(({ text }) => text);
  const stored = { ...last, past, pending: [], time: Date.now(), stamp: newKey() };
  if (shelve("first", stored)) remember(RELEASE_1, undefined);
}
