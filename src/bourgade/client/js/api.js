/** The server's HTTP interface, and the tokens by which this browser holds its seats. */

import { _, language } from "./i18n.js";
import { recall, remember } from "./storage.js";

/** This page's own, since the browser may have opened it from its cache. */
const BUILD = new URL(import.meta.url).pathname.split("/")[2];

/**
 * Reload if the server has been upgraded under this page.
 * @param {string | null} seen
 */
export function followUpgrade(seen) {
  if (!seen || seen === BUILD) return false;
  remember("attended", undefined, "sessionStorage");
  location.reload();
  return true;
}

/** Whether a person has just opened this page, rather than an upgrade or the browser. Ask once. */
export function openedByHand() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const byHand = load?.type === "navigate" || recall("attended", false, "sessionStorage");
  remember("attended", true, "sessionStorage");
  return byHand && !document.hidden;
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
/** That one request for the list of games may name. */
export const MOST_TABLES = 10_000;

/** A request that failed, with a message fit to show. */
export class Refusal extends Error {}

/** No answer came, so the request may or may not have been carried out. */
export class NoAnswer extends Refusal {}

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
export function forgottenTables() {
  return recall("forgotten", []);
}

/** @param {string} id */
export function forgetTable(id) {
  remember("tables", { ...knownTables(), [id]: undefined });
  remember("forgotten", [...new Set([...forgottenTables(), id])].slice(-MOST_TABLES));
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
    throw new NoAnswer(_("The server cannot be reached. Is it still running?"));
  }
  followUpgrade(response.headers.get("X-Bourgade-Build"));
  const answer = await response.json().catch(() => null);
  if (response.ok && (answer || response.status === 204)) return answer;
  if (answer?.error) throw new Refusal(answer.error);
  throw new NoAnswer(_("The server answered with error {status}.", { status: response.status }));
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
