/** The drafts that this browser keeps, each under its own key. */

import { keysUnder, newKey, recall, remember } from "../js/storage.js";

/**
 * @typedef {{text: string} | {changes: import("./draft.js").Change[]}} Edit
 * @typedef {Record<string, number>} Version How many times each browser has saved a draft.
 * @typedef {object} Stored
 * @property {string} name
 * @property {string} text
 * @property {string} opened The text with which the draft began.
 * @property {Edit[]} pending What was entered since, and the server has not yet applied.
 * @property {string[]} past
 * @property {number} time
 * @property {string} stamp New at each save, so that a tab can tell that another has written.
 * @property {Version} version
 */

const PREFIX = "editor.draft.";
const RELEASE_1 = "editor.versions";

/** @returns {Map<string, Stored>} By id, the latest first. */
export function storedDrafts() {
  takeOldDraft();
  const found = keysUnder(PREFIX).flatMap((key) => {
    const id = key.slice(PREFIX.length);
    const stored = storedDraft(id);
    return stored ? [/** @type {const} */ ([id, stored])] : [];
  });
  return new Map(found.sort(([, a], [, b]) => b.time - a.time));
}

/**
 * @param {string} id
 * @returns {Stored | undefined}
 */
export function storedDraft(id) {
  const stored = recall(PREFIX + id, /** @type {any} */ (null));
  if (typeof stored?.text !== "string") return undefined;
  // Release 1.1.0 stored neither of these.
  return { opened: stored.past[0] ?? stored.text, version: { [stored.stamp]: 1 }, ...stored };
}

/**
 * A version after one more save in this browser.
 * @param {Version} version
 */
export function nextVersion(version) {
  const browser = recall("editor.browser", newKey());
  remember("editor.browser", browser);
  return { ...version, [browser]: (version[browser] ?? 0) + 1 };
}

/** @param {string} name It gets a number if another draft has it. */
export function freeName(name) {
  const taken = new Set([...storedDrafts().values()].map((stored) => stored.name));
  const stem = name.replace(/(-\d+)?\.toml$/i, "");
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}.toml`;
  return name;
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
  if (remember(`${PREFIX}first`, stored)) remember(RELEASE_1, undefined);
}
