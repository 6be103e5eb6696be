/** Choosing a scenario, its options and its seats. */

import { createTable, request } from "../api.js";
import { cover } from "../art/icons.js";
import { rulesUrl } from "../chrome.js";
import { button, checkbox, fill, h } from "../dom.js";
import { attempt } from "../failure.js";
import { _, ngettext } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { fileButton, segmented } from "../widgets.js";
import { difficultyName, resultsOf } from "./results.js";
import { Seating } from "./seating.js";

/** @import { Offer, Scenario, Seats } from "../types.js" */

/** @param {Seats} table */
const people = ({ sides, bots }) => sides.length - bots.length;

/** @param {Scenario} scenario */
function facts({ tables, rounds, house }) {
  const [least, most] = [people(tables[0]), people(tables[tables.length - 1])];
  const seats =
    least === most
      ? ngettext("{n} player", "{n} players", most)
      : _("{least} to {most} players", { least, most });
  const length = ngettext("{n} round", "{n} rounds", rounds);
  return [seats, length, ...(house ? [_("House scenario")] : [])].join(" · ");
}

/** @param {Scenario} scenario */
const defaults = (scenario) => ({
  players: scenario.default_players,
  blankMap: scenario.default_blank_map,
  difficulty: scenario.default_difficulty,
});

export class Setup {
  #cards = h("div", { class: "scenarios" });
  #variantCards = h("div", { class: "scenarios variants" });
  #options = h("div", { class: "stack" });
  #offer;
  #scenarios;
  #seating;
  #chosen;
  #players = 0;
  #blankMap = false;
  /** @type {string | null} */
  #difficulty = null;

  /** @param {Offer} offer */
  constructor(offer) {
    this.#offer = offer;
    this.#scenarios = offer.scenarios;
    this.#seating = new Seating(offer);
    this.#chosen = offer.scenarios[0];
    const start = h("button", { class: "primary large", "data-key": "start" }, _("Start the game"));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.start();
    };
    this.element = h(
      "section",
      { id: "new-game" },
      h(
        "div",
        { class: "section-title" },
        h("h2", {}, _("New game")),
        fileButton(_("Open a scenario file"), ".toml", this.openFile),
      ),
      this.#cards,
      h(
        "form",
        { class: "panel setup", onsubmit },
        this.#options,
        h("div", { class: "stack" }, this.#seating.element, start),
      ),
      h("h3", { class: "caption" }, _("House variants")),
      this.#variantCards,
    );
    this.#choose(this.#chosen);
    this.#outlastReload();
  }

  /** A change of language reloads the page, and the form must stay as it was. */
  #outlastReload() {
    const form = () => ({
      id: this.#chosen.id,
      players: this.#players,
      blankMap: this.#blankMap,
      difficulty: this.#difficulty,
      seats: this.#seating.entries,
    });
    addEventListener("pagehide", () => remember("setup", form(), "sessionStorage"));
    const [visit] = performance.getEntriesByType("navigation");
    if (/** @type {PerformanceNavigationTiming} */ (visit)?.type !== "reload") return;
    const { id, seats, ...options } = recall("setup", form(), "sessionStorage");
    const scenario = this.#scenarios.find((each) => each.id === id);
    this.#seating.entries = seats;
    this.#choose(scenario ?? this.#chosen, scenario && options);
  }

  start = attempt(() => {
    const { id, text } = this.#chosen;
    const source = id === null ? { text } : { scenario: id };
    const options = { blank_map: this.#blankMap, difficulty: this.#difficulty };
    return createTable({ ...source, ...options, ...this.#seating.request() });
  });

  openFile = attempt(async (/** @type {Blob} */ file) => {
    const scenario = await request("POST", "/scenarios", { body: file });
    this.#scenarios = [scenario, ...this.#scenarios.filter(({ id }) => id !== null)];
    this.#choose(scenario);
    this.#options.scrollIntoView({ block: "center" });
  });

  /** @param {Scenario} scenario */
  #choose(scenario, { players, blankMap, difficulty } = defaults(scenario)) {
    this.#chosen = scenario;
    this.#blankMap = blankMap;
    this.#seat(players);
    this.#difficulty = difficulty;
    const cards = (/** @type {boolean} */ variant) =>
      this.#scenarios.filter((each) => each.variant === variant).map((each) => this.#card(each));
    fill(this.#cards, cards(false));
    fill(this.#variantCards, cards(true));
    fill(
      this.#options,
      h("h3", {}, scenario.name),
      h(
        "p",
        { class: "muted" },
        `${scenario.about} `,
        scenario.id && h("a", { href: `${rulesUrl()}&scenario=${scenario.id}` }, _("Rules")),
      ),
      scenario.id && resultsOf(scenario.id, this.#offer.levels),
      scenario.players.length > 1 &&
        segmented(
          _("Players"),
          scenario.players.map((n, index) => [n, people(scenario.tables[index])]),
          this.#players,
          (n) => this.#seat(n),
        ),
      this.#difficulty &&
        segmented(
          _("Difficulty"),
          scenario.difficulties.map((id) => [id, difficultyName(id)]),
          this.#difficulty,
          (id) => (this.#difficulty = id),
        ),
      scenario.blank_map.length > 1 &&
        checkbox(
          _("Blank map: hexes start face down"),
          this.#blankMap,
          (on) => (this.#blankMap = on),
          {
            "data-key": "blank-map",
          },
        ),
    );
  }

  /** @param {number} players */
  #seat(players) {
    this.#players = players;
    const { tables, rules } = this.#chosen;
    this.#seating.show(tables[this.#chosen.players.indexOf(players)], rules);
  }

  /** @param {Scenario} scenario */
  #card(scenario) {
    return button(
      [
        h("span", { class: "cover" }, cover(scenario.id ?? scenario.rules)),
        h("strong", {}, scenario.name),
        h("span", { class: "blurb" }, scenario.about),
        h("small", {}, facts(scenario)),
      ],
      () => {
        this.#choose(scenario);
        this.#options.parentElement?.scrollIntoView({ block: "nearest" });
      },
      {
        class: "scenario",
        "aria-pressed": scenario === this.#chosen,
        "data-key": `scenario-${scenario.id ?? "file"}`,
      },
    );
  }
}
