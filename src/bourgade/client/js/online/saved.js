/** The games that this browser has a seat in. */

import { forgetTable, keepTokens, knownTables, request } from "../api.js";
import { emblem, icon } from "../art/index.js";
import { dialog } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { attempt } from "../failure.js";
import { _, language } from "../i18n.js";
import { fileButton, iconButton } from "../widgets.js";

/** @import { SavedGame } from "../types.js" */

const SHOWN_AT_FIRST = 4;

/** @returns {Promise<SavedGame[]>} */
export async function fetchSaved() {
  /** @type {{tables: SavedGame[]}} */
  const { tables } = await request("POST", "/tables/list", { body: { tables: knownTables() } });
  for (const game of tables.toReversed()) keepTokens(game.id, game.tokens);
  return tables;
}

/** @param {SavedGame} game */
function status(game) {
  if (game.over) {
    const names = new Intl.ListFormat(language).format(
      game.winners.map((seat) => game.seats[seat].name),
    );
    return names ? _("Won by {names}", { names }) : _("Nobody wins");
  }
  return _("Round {round} of {rounds}", { round: Math.max(game.round, 1), rounds: game.rounds });
}

/**
 * @param {SavedGame} game
 * @param {() => void} onGone
 */
function confirmRemoval(game, onGone) {
  const remove = attempt(async () => {
    if (game.host) await request("DELETE", `/tables/${game.id}`, { table: game.id });
    forgetTable(game.id);
    box.close();
    onGone();
  });
  const box = dialog(
    game.name,
    h(
      "p",
      {},
      game.host
        ? _("Delete this game for everyone? This cannot be undone.")
        : _("Forget this game? This browser will lose its seat."),
    ),
    h(
      "div",
      { class: "row" },
      button(game.host ? _("Delete") : _("Forget"), remove, { class: "primary" }),
      button(_("Keep it"), () => box.close()),
    ),
  );
}

/** @param {SavedGame} game */
function row(game) {
  const when = new Date(game.updated * 1000).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const yours = !game.over && game.held.includes(game.player);
  const href = game.over ? `/t/${game.id}/replay` : `/t/${game.id}`;
  const element = h(
    "li",
    { class: "saved panel" },
    h("span", { class: "cover" }, icon("scenario", game.rules)),
    h(
      "div",
      {},
      h("strong", {}, game.name),
      " ",
      yours && h("span", { class: "badge" }, _("Your decision")),
      h(
        "div",
        { class: "saved-seats" },
        game.seats.map(({ name }, seat) => h("span", {}, emblem(seat), name)),
      ),
      h("small", { class: "muted" }, `${status(game)} · ${when}`),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: yours ? "button primary" : "button", href },
        game.over ? _("Replay") : _("Resume"),
      ),
      iconButton("trash", _("Remove this game"), () =>
        confirmRemoval(game, () => element.remove()),
      ),
    ),
  );
  return element;
}

const importRecord = attempt(async (/** @type {File} */ file) => {
  const { id, tokens } = await request("POST", "/import", { body: file });
  keepTokens(id, tokens);
  location.assign(`/t/${id}/replay`);
});

/** @param {SavedGame[]} games */
export function savedSection(games) {
  const sorted = games.toSorted((a, b) => Number(a.over) - Number(b.over));
  const list = h("ul", { class: "saved-games" }, sorted.slice(0, SHOWN_AT_FIRST).map(row));
  const more = button(_("Show all {n} games", { n: games.length }), () => {
    fill(list, ...list.children, sorted.slice(SHOWN_AT_FIRST).map(row));
    more.remove();
  });
  return h(
    "section",
    { id: "saved" },
    h(
      "div",
      { class: "section-title" },
      h("h2", {}, _("Your games")),
      fileButton(_("Import a record"), ".json", importRecord),
    ),
    games.length
      ? list
      : h("p", { class: "muted" }, _("Every move is saved. Your games will wait for you here.")),
    games.length > SHOWN_AT_FIRST && more,
  );
}
