/** The games that this browser has a seat in. */

import { forgetTable, forgottenTables, knownTables, MOST_TABLES, request, tableUrl } from "../api.js";
import { emblem, icon } from "../art/index.js";
import { confirmFirst } from "../chrome.js";
import { button, h, redraw } from "../dom.js";
import { attempt } from "../failure.js";
import { _, language } from "../i18n.js";
import { remember } from "../storage.js";
import { fileButton, iconButton } from "../widgets.js";
import { lastRead } from "./chat.js";
import { unsentAt } from "./outbox.js";

/** @import { Listing, SavedGame } from "../types.js" */

const REFRESH_MS = 3000;

/** @returns {Promise<Listing>} */
export function fetchSaved(page = 0) {
  const tables = Object.fromEntries(Object.entries(knownTables()).slice(-MOST_TABLES));
  return request("POST", "/tables/list", { body: { tables, forgotten: forgottenTables(), page } });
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

/** Why the reader does not play in a game that goes on, if they do not. @param {SavedGame} game */
function sidelined({ held, seats }) {
  if (!held.length) return _("You have no seat in this game");
  if (held.every((seat) => seats[seat].resigned)) return _("You resigned");
  return null;
}

const importRecord = attempt(async (/** @type {File} */ file) => {
  const { id, tokens, over } = await request("POST", "/import", { body: file });
  location.assign(tableUrl(id, tokens, over ? "/replay" : ""));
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
    const local = tables.map(({ id }) => [lastRead(id), unsentAt(id)]);
    redraw(this.#content, [listing, local], () => [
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
    const { id, yours, over, held, seats } = game;
    const why = over ? null : sidelined(game);
    const stoodIn = !over && !why && held.some((seat) => seats[seat].level);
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
        " ",
        stoodIn && h("span", { class: "badge bot" }, _("A bot is playing for you")),
        " ",
        unsentAt(id).length > 0 &&
          h("span", { class: "badge talk" }, _("Open it to send what you entered")),
        h(
          "div",
          { class: "saved-seats" },
          seats.map(({ name, open }, seat) =>
            h("span", {}, emblem(seat), open ? _("Open seat") : name),
          ),
        ),
        h("small", { class: "muted" }, [why, ...status(game), when].filter(Boolean).join(" · ")),
      ),
      h(
        "div",
        { class: "row" },
        h(
          "a",
          { class: yours ? "button primary" : "button", ...link },
          over || (why && game.host) ? _("Open") : why ? _("Watch") : _("Resume"),
        ),
        iconButton("trash", _("Remove this game"), () => this.#remove(game)),
      ),
    );
  }

  /** @param {SavedGame} game */
  #remove(game) {
    const { id, name, may_delete: deletes } = game;
    const remove = attempt(async () => {
      if (deletes) await request("DELETE", `/tables/${id}`, { table: id });
      forgetTable(id);
      for (const input of unsentAt(id)) remember(input, undefined);
      await this.#turnTo(this.#page);
    });
    let question = _("Forget this game? This browser will lose its seat.");
    if (game.over || sidelined(game)) question = _("Forget this game? The others keep it.");
    if (deletes) question = _("Delete this game for everyone? This cannot be undone.");
    confirmFirst(name, question, [deletes ? _("Delete") : _("Forget"), _("Keep it")], remove);
  }
}
