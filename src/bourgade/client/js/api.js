/** The server's HTTP interface. */

import { _ } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { send, tableUrl } from "./visitor.js";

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

/** A request that failed, with a message fit to show. */
export class Refusal extends Error {}

/** No answer came, so the request may or may not have been carried out. */
export class NoAnswer extends Refusal {}

/** @type {(...question: Parameters<typeof send>) => Promise<any>} */
export const request = (...question) => answerTo(send(...question));

/**
 * @param {Promise<Response | null>} sent
 * @returns {Promise<any>}
 */
export async function answerTo(sent) {
  const response = await sent;
  if (!response) throw new NoAnswer(_("The server cannot be reached. Is it still running?"));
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
