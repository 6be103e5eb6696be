/** The server's HTTP interface, and the tokens by which this browser holds its seats. */

import { _, language } from "./i18n.js";
import { recall, remember } from "./storage.js";

/** @type {string | null} */
let build = null;

/**
 * Reload if the server has been upgraded under this page.
 * @param {string | null} seen
 */
export function followUpgrade(seen) {
  build ??= seen;
  if (seen && seen !== build) location.reload();
  return Boolean(seen) && seen !== build;
}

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

/** A request that failed, with a message fit to show. */
export class Refusal extends Error {}

/** @returns {Record<string, string[]>} */
export function knownTables() {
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
 * The address of a table, which carries its tokens if this browser cannot store them.
 * @param {string} id
 * @param {string[]} tokens
 * @param {string} [screen]
 */
export function tableUrl(id, tokens = tokensOf(id), screen = "") {
  const stored = !tokens.length || keepTokens(id, tokens);
  return `/t/${id}${screen}${stored ? "" : `#token=${tokens.join(",")}`}`;
}

/** @param {string} id */
export function forgetTable(id) {
  const tables = knownTables();
  delete tables[id];
  remember("tables", tables);
}

/**
 * @param {string} method
 * @param {string} path Under /api.
 * @param {{body?: unknown, table?: string, query?: Record<string, string | number>}} [options]
 *   A Blob is sent as it is, and any other body as JSON. `table` adds that table's tokens.
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, table, query } = {}) {
  const search = new URLSearchParams({ ...query, lang: language });
  const headers = new Headers();
  const tokens = table ? tokensOf(table) : [];
  if (tokens.length) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  headers.set("X-Bourgade-Owner", recall("owner", ""));
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  let response;
  try {
    const sent = raw ? body : JSON.stringify(body);
    response = await fetch(`/api${path}?${search}`, { method, headers, body: sent });
  } catch {
    throw new Refusal(_("The server cannot be reached. Is it still running?"));
  }
  followUpgrade(response.headers.get("X-Bourgade-Build"));
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new Refusal(
    answer?.error ?? _("The server answered with error {status}.", { status: response.status }),
  );
}

/**
 * Create a table and go to it.
 * @param {object} body
 */
export async function createTable(body) {
  const { id, tokens } = await request("POST", "/tables", { body });
  location.assign(tableUrl(id, tokens));
}

/** @returns {Promise<import("./types.js").Offer>} */
export function fetchOffer() {
  return request("GET", "/scenarios");
}
