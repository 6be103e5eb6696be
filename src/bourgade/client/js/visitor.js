/**
 * Who this browser is to the server: its language, and the tokens by which it holds its seats.
 * Nothing here waits for the translations.
 */

import { recall, remember } from "./storage.js";

/** @returns {import("./i18n.js").Language} */
function preferred() {
  const asked = new URLSearchParams(location.search).get("lang");
  for (const tag of [asked, recall("language", ""), ...navigator.languages]) {
    const code = String(tag).slice(0, 2);
    if (code === "en" || code === "fr") return code;
  }
  return "en";
}

export const language = preferred();

/**
 * Take the secrets out of the address, so that it can be shown and shared. They stay there if
 * this browser can keep them nowhere else.
 * @param {(secrets: URLSearchParams) => boolean} keep
 */
export function takeSecrets(keep) {
  const kept = keep(new URLSearchParams(location.hash.slice(1)));
  if (kept) history.replaceState(null, "", location.pathname + location.search);
  return kept;
}

const MOST_TOKENS = 16;
/** That one request for the list of games may name. */
const MOST_TABLES = 10_000;

/** @returns {Record<string, string[]>} */
function knownTables() {
  return recall("tables", {});
}

/** @param {string} id */
export function tokensOf(id) {
  const tables = knownTables();
  return Object.hasOwn(tables, id) ? tables[id] : [];
}

/**
 * @param {string} id
 * @param {string[]} tokens
 */
export function keepTokens(id, tokens) {
  const kept = [...new Set([...tokensOf(id), ...tokens])].slice(-MOST_TOKENS);
  return remember("tables", { ...knownTables(), [id]: kept });
}

/**
 * Drop a token that the server has refused to give a seat.
 * @param {string} id
 * @param {string} token
 */
export function dropToken(id, token) {
  const left = tokensOf(id).filter((each) => each !== token);
  remember("tables", { ...knownTables(), [id]: left.length ? left : undefined });
}

/** 128 bits, to hold a seat. */
export function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The address of a table, which carries its tokens if this browser cannot store them.
 * @param {string} id
 * @param {string[]} tokens
 * @param {string} [screen]
 */
export function tableUrl(id, tokens = tokensOf(id), screen = "") {
  const stored = !tokens.length || keepTokens(id, tokens);
  return `/t/${id}${screen}${stored ? "" : `#token=${tokens.join(",")}`}`;
}

/** Those to leave out of the list, though they are rematches or the owner's. @returns {string[]} */
function forgottenTables() {
  return recall("forgotten", []);
}

/** @param {string} id */
export function forgetTable(id) {
  remember("tables", { ...knownTables(), [id]: undefined });
  remember("forgotten", [...new Set([...forgottenTables(), id])].slice(-MOST_TABLES));
}

/** What the server needs in order to list this browser's games. */
export function knownGames() {
  const tables = Object.fromEntries(Object.entries(knownTables()).slice(-MOST_TABLES));
  return { tables, forgotten: forgottenTables() };
}

/**
 * @param {string} method
 * @param {string} path Under /api.
 * @param {{body?: unknown, table?: string, query?: Record<string, string | number>}} [options]
 *   A Blob is sent as it is, and any other body as JSON. `table` adds that table's tokens.
 * @returns {Promise<Response | null>} None if the server cannot be reached.
 */
export async function send(method, path, { body, table, query } = {}) {
  const search = new URLSearchParams({ ...query, lang: language });
  const headers = new Headers();
  const tokens = table ? tokensOf(table) : [];
  if (tokens.length) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  headers.set("X-Bourgade-Owner", recall("owner", ""));
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  const sent = raw ? body : JSON.stringify(body);
  return fetch(`/api${path}?${search}`, { method, headers, body: sent }).catch(() => null);
}
