/** Tells the user that something was refused or went wrong. */

import { Refusal } from "./api.js";
import { dialog, siteHeader } from "./chrome.js";
import { button, fill, h } from "./dom.js";
import { _ } from "./i18n.js";

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return _("Something went wrong on this page. Reloading it loses nothing.");
}

/**
 * Replace the whole page, when there is nothing else to show.
 * @param {unknown} error
 * @param {string} [comfort]
 */
export function showFailure(error, comfort) {
  fill(
    document.body,
    siteHeader(null),
    h(
      "main",
      { class: "page" },
      h(
        "div",
        { class: "panel stack" },
        h("h1", {}, _("This page cannot be opened")),
        h("p", { role: "alert" }, explain(error)),
        comfort && h("p", {}, comfort),
        h(
          "div",
          { class: "row" },
          button(_("Try again"), () => location.reload(), {
            class: "primary",
            "data-key": "retry",
          }),
          h("a", { class: "button", href: "/" }, _("Back to the start")),
        ),
      ),
    ),
  );
}

/**
 * Wrap a listener that talks to the server. It runs once at a time, and shows a failure.
 * @template {unknown[]} A
 * @param {(...args: A) => Promise<unknown>} work
 * @returns {(...args: A) => Promise<void>}
 */
export function attempt(work) {
  let running = false;
  return async (...args) => {
    if (running) return;
    running = true;
    try {
      await work(...args);
    } catch (error) {
      dialog(_("That did not work"), h("p", { class: "error-text" }, explain(error)));
    } finally {
      running = false;
    }
  };
}
