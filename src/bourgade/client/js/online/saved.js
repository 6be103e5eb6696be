/** The games that this browser has a seat in. */

import { request } from "../api.js";
import { cover, emblem } from "../art/icons.js";
import { confirmFirst } from "../chrome.js";
import { button, h, redraw } from "../dom.js";
import { attempt } from "../failure.js";
import { _, language } from "../i18n.js";
import { remember } from "../storage.js";
import { forgetTable, knownGames, tableUrl } from "../visitor.js";
import { fileButton, iconButton } from "../widgets.js";
import { lastRead } from "./chat.js";
import { unsentAt } from "./outbox.js";

/** @import { Listing, SavedGame, Shelf } from "../types.js" */

const REFRESH_MS = 3000;

/**
 * @param {Partial<Record<Shelf, number>>} pages
 * @returns {Promise<Listing>}
 */
function fetchSaved(pages) {
  return request("POST", "/tables/list", { body: { ...knownGames(), pages } });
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
  /** The games in progress, for the top of the page. It is hidden while there is none. */
  current = h("section", { id: "current" });
  #rest = h("div");
  /** Lessons, games not begun and finished games, for its foot. */
  others = h("section", { id: "saved" });
  #heading = h("h2");
  /** @type {Partial<Record<Shelf, number>>} */
  #pages = {};
  #asked = 0;

  /** @param {Listing} listing */
  constructor(listing) {
    const importer = fileButton(_("Import a record"), ".json", importRecord);
    this.others.append(h("div", { class: "section-title" }, this.#heading, importer), this.#rest);
    this.#show(listing);
    setInterval(() => this.#refresh(), REFRESH_MS);
  }

  /** If the server is down, the list stays as it was. */
  async #refresh() {
    const asked = ++this.#asked;
    const listing = await fetchSaved(this.#pages).catch(() => null);
    if (listing && asked === this.#asked) this.#show(listing);
  }

  /** @param {Listing} listing */
  #show(listing) {
    const { tables, yours, damage } = listing;
    document.title = yours ? `(${yours}) Bourgade` : "Bourgade";
    const facts = [listing, tables.map(({ id }) => [lastRead(id), unsentAt(id)])];
    const isPlaying = tables.some(({ shelf }) => shelf === "current");
    this.current.hidden = !isPlaying && !damage;
    this.#heading.textContent = this.current.hidden ? _("Your games") : _("Your other games");
    redraw(this.current, facts, () => [
      h("div", { class: "section-title" }, h("h2", {}, _("Your games"))),
      damage && h("p", { class: "error-text", role: "alert" }, damage),
      this.#shelf(listing, "current"),
    ]);
    redraw(this.#rest, facts, () => [
      this.#shelf(listing, "aside", _("Lessons, and games not begun")),
      this.#shelf(listing, "finished", _("Finished games")),
      tables.every(({ shelf }) => shelf === "current") &&
        h(
          "p",
          { class: "muted" },
          isPlaying
            ? _("Lessons and finished games will be kept here.")
            : _("Every move is saved. Your games will wait for you here."),
        ),
    ]);
  }

  /**
   * @param {Listing} listing
   * @param {Shelf} shelf
   * @param {string} [title]
   */
  #shelf({ tables, pages }, shelf, title) {
    const games = tables.filter((game) => game.shelf === shelf);
    const { number, count } = pages[shelf];
    this.#pages[shelf] = number;
    const turner = (/** @type {string} */ label, /** @type {number} */ to, key = "") => {
      const turn = () => {
        this.#pages[shelf] = to;
        this.#refresh();
      };
      return button(label, turn, { disabled: to < 0 || to >= count, "data-key": `${key}-${shelf}` });
    };
    return [
      games.length > 0 && title && h("h3", {}, title),
      games.length > 0 && h("ul", { class: "saved-games" }, games.map(this.#row, this)),
      count > 1 &&
        h(
          "div",
          { class: "row pager" },
          turner(_("Previous"), number - 1, "newer"),
          _("Page {page} of {pages}", { page: number + 1, pages: count }),
          turner(_("Next"), number + 1, "older"),
        ),
    ];
  }

  /** @param {SavedGame} game */
  #row(game) {
    const { id, over, held, seats } = game;
    const yours = game.yours && game.shelf === "current";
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
      h("span", { class: "cover" }, cover(game.cover)),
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
      await this.#refresh();
    });
    let question = _("Forget this game? This browser will lose its seat.");
    if (game.over || sidelined(game)) question = _("Forget this game? The others keep it.");
    if (deletes) question = _("Delete this game for everyone? This cannot be undone.");
    confirmFirst(name, question, [deletes ? _("Delete") : _("Forget"), _("Keep it")], remove);
  }
}
