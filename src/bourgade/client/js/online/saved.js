/** The games that this browser has a seat in. */

import { forgetTable, knownTables, request, tableUrl } from "../api.js";
import { emblem, icon } from "../art/index.js";
import { confirmFirst } from "../chrome.js";
import { button, h, redraw } from "../dom.js";
import { attempt } from "../failure.js";
import { _, language } from "../i18n.js";
import { fileButton, iconButton } from "../widgets.js";
import { lastRead } from "./chat.js";

/** @import { Listing, SavedGame } from "../types.js" */

const REFRESH_MS = 3000;
const MOST_KNOWN = 10_000;

/** @returns {Promise<Listing>} */
export function fetchSaved(page = 0) {
  const tables = Object.fromEntries(Object.entries(knownTables()).slice(-MOST_KNOWN));
  return request("POST", "/tables/list", { body: { tables, page } });
}

/** @param {SavedGame} game */
function status({ over, yours, seats, winners, player, round, rounds }) {
  if (over) {
    const names = new Intl.ListFormat(language).format(winners.map((seat) => seats[seat].name));
    return [names ? _("Won by {names}", { names }) : _("Nobody wins")];
  }
  const { name, open, level } = seats[player];
  const awaited = open && !level ? _("Waiting for a friend") : _("Waiting for {name}", { name });
  const progress = _("Round {round} of {rounds}", { round: Math.max(round, 1), rounds });
  return yours ? [progress] : [progress, awaited];
}

const importRecord = attempt(async (/** @type {File} */ file) => {
  const { id, tokens } = await request("POST", "/import", { body: file });
  location.assign(tableUrl(id, tokens, "/replay"));
});

export class SavedGames {
  #content = h("div");
  element = h(
    "section",
    { id: "saved" },
    h(
      "div",
      { class: "section-title" },
      h("h2", {}, _("Your games")),
      fileButton(_("Import a record"), ".json", importRecord),
    ),
    this.#content,
  );
  #page = 0;
  #asked = 0;

  /** @param {Listing} listing */
  constructor(listing) {
    this.#show(listing);
    setInterval(() => this.#turnTo(this.#page), REFRESH_MS);
  }

  /** If the server is down, the list stays as it was. @param {number} page */
  async #turnTo(page) {
    const asked = ++this.#asked;
    this.#page = page;
    const listing = await fetchSaved(page).catch(() => null);
    if (listing && asked === this.#asked) this.#show(listing);
  }

  /** @param {Listing} listing */
  #show(listing) {
    const { tables, page, pages, yours, damage } = listing;
    this.#page = page;
    document.title = yours ? `(${yours}) Bourgade` : "Bourgade";
    const turner = (/** @type {string} */ label, /** @type {number} */ to, key = "") =>
      button(label, () => this.#turnTo(to), { disabled: to < 0 || to >= pages, "data-key": key });
    redraw(this.#content, [listing, tables.map(({ id }) => lastRead(id))], () => [
      damage && h("p", { class: "error-text", role: "alert" }, damage),
      tables.length
        ? h("ul", { class: "saved-games" }, tables.map(this.#row, this))
        : h("p", { class: "muted" }, _("Every move is saved. Your games will wait for you here.")),
      pages > 1 &&
        h(
          "div",
          { class: "row pager" },
          turner(_("Previous"), page - 1, "newer"),
          _("Page {page} of {pages}", { page: page + 1, pages }),
          turner(_("Next"), page + 1, "older"),
        ),
    ]);
  }

  /** @param {SavedGame} game */
  #row(game) {
    const { id, yours, over } = game;
    const when = new Date(game.updated * 1000).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const link = { href: tableUrl(id, game.tokens), "data-key": `open-${id}` };
    return h(
      "li",
      { class: "saved panel" },
      h("span", { class: "cover" }, icon("scenario", game.cover)),
      h(
        "div",
        {},
        h("strong", {}, game.name),
        " ",
        yours && h("span", { class: "badge" }, _("Your decision")),
        " ",
        game.said > lastRead(id) && h("span", { class: "badge talk" }, _("New messages")),
        h(
          "div",
          { class: "saved-seats" },
          game.seats.map(({ name }, seat) => h("span", {}, emblem(seat), name)),
        ),
        h("small", { class: "muted" }, [...status(game), when].join(" · ")),
      ),
      h(
        "div",
        { class: "row" },
        h(
          "a",
          { class: yours ? "button primary" : "button", ...link },
          over ? _("Open") : _("Resume"),
        ),
        iconButton("trash", _("Remove this game"), () => this.#remove(game)),
      ),
    );
  }

  /** @param {SavedGame} game */
  #remove({ id, name, host }) {
    const remove = attempt(async () => {
      if (host) await request("DELETE", `/tables/${id}`, { table: id });
      forgetTable(id);
      await this.#turnTo(this.#page);
    });
    const question = host
      ? _("Delete this game for everyone? This cannot be undone.")
      : _("Forget this game? This browser will lose its seat.");
    confirmFirst(name, question, [host ? _("Delete") : _("Forget"), _("Keep it")], remove);
  }
}
