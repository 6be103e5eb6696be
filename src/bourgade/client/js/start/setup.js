/** Choosing a scenario, its options and its seats. */

import { createTable, request } from "../api.js";
import { icon } from "../art/index.js";
import { button, checkbox, fill, h } from "../dom.js";
import { attempt } from "../failure.js";
import { _, ngettext } from "../i18n.js";
import { fileButton, segmented } from "../widgets.js";
import { Seating } from "./seating.js";

/** @import { Offer, Scenario } from "../types.js" */

/** @param {Scenario} scenario */
function blurb({ id, rules }) {
  if (id === null) return _("Your own scenario, from a file.");
  if (id === "beasts-river")
    return _("The same hunt, on a map cut by a river, its bridges and a ford.");
  if (rules === "beasts")
    return _("Drive the herds to safety, or hunt them as the Griffin or the Cockatrice.");
  if (rules === "princes")
    return _("Send your Princes into the unknown, and plant your banners first.");
  return _("Gather, build and bluff: rival villages race to fill a ship’s holds.");
}

/** @param {Scenario} scenario */
function facts({ players, rounds }) {
  const [least, most] = [players[0], players[players.length - 1]];
  const seats =
    least === most
      ? ngettext("{n} player", "{n} players", most)
      : _("{least} to {most} players", { least, most });
  return `${seats} · ${ngettext("{n} round", "{n} rounds", rounds)}`;
}

export class Setup {
  #cards = h("div", { class: "scenarios" });
  #options = h("div", { class: "stack" });
  #scenarios;
  #seating;
  #chosen;
  #players = 0;
  #blankMap = false;

  /** @param {Offer} offer */
  constructor(offer) {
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
    );
    this.#choose(this.#chosen);
  }

  start = attempt(() => {
    const { id, text } = this.#chosen;
    const source = id === null ? { text } : { scenario: id };
    return createTable({ ...source, seats: this.#seating.seats(), blank_map: this.#blankMap });
  });

  openFile = attempt(async (/** @type {Blob} */ file) => {
    const scenario = await request("POST", "/scenarios", { body: file });
    this.#scenarios = [...this.#scenarios.filter(({ id }) => id !== null), scenario];
    this.#choose(scenario);
    this.#options.scrollIntoView({ block: "center" });
  });

  /** @param {Scenario} scenario */
  #choose(scenario) {
    this.#chosen = scenario;
    this.#blankMap = scenario.default_blank_map;
    this.#seat(scenario.default_players);
    fill(
      this.#cards,
      this.#scenarios.map((each) => this.#card(each)),
    );
    fill(
      this.#options,
      h("h3", {}, scenario.name),
      h("p", { class: "muted" }, blurb(scenario)),
      scenario.players.length > 1 &&
        segmented(
          _("Players"),
          scenario.players.map((n) => [n, n]),
          this.#players,
          (n) => this.#seat(n),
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
    this.#seating.show(this.#chosen.sides.slice(0, players));
  }

  /** @param {Scenario} scenario */
  #card(scenario) {
    return button(
      [
        h("span", { class: "cover" }, icon("scenario", scenario.id ?? scenario.rules)),
        h("strong", {}, scenario.name),
        h("span", { class: "blurb" }, blurb(scenario)),
        h("small", {}, facts(scenario)),
      ],
      () => this.#choose(scenario),
      {
        class: "scenario",
        "aria-pressed": scenario === this.#chosen,
        "data-key": `scenario-${scenario.id ?? "file"}`,
      },
    );
  }
}
