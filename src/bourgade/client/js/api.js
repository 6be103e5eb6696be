/** The server's HTTP interface, and the tokens by which this browser holds its seats. */

import { _, language } from "./i18n.js";
import { recall, remember } from "./storage.js";

const MOST_TABLES = 200;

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
  const others = Object.entries(knownTables()).filter(([other]) => other !== id);
  const kept = [...new Set([...tokensOf(id), ...tokens])];
  remember("tables", Object.fromEntries([...others, [id, kept]].slice(-MOST_TABLES)));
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
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  let response;
  try {
    const sent = raw ? body : JSON.stringify(body);
    response = await fetch(`/api${path}?${search}`, { method, headers, body: sent });
  } catch {
    throw new Refusal(_("The server cannot be reached. Is it still running?"));
  }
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
  keepTokens(id, tokens);
  location.assign(`/t/${id}`);
}

/** @returns {Promise<import("./types.js").Offer>} */
export function fetchOffer() {
  return request("GET", "/scenarios");
}
