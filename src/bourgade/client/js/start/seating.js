/** The form that says who sits in each seat. */

import { emblem } from "../art/icons.js";
import { field, fill, h, select } from "../dom.js";
import { _, language } from "../i18n.js";
import { recall, remember } from "../storage.js";

/** @import { Offer, Seats } from "../types.js" */

const [MINUTE, DAY] = [60, 86_400];
const PATIENCES = [MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, DAY, 3 * DAY, 7 * DAY];

/** @param {number} seconds */
function span(seconds) {
  const [unit, size] = seconds >= DAY ? ["day", DAY] : ["minute", MINUTE];
  const format = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" });
  return format.format(seconds / size);
}

/** @param {number | null} seconds */
export function patienceText(seconds) {
  return seconds
    ? _("Once the table has waited {time} for a decision, the others can let a bot play.", {
        time: span(seconds),
      })
    : _("This table waits for ever, unless all the others agree to let a bot play.");
}

/**
 * @param {number | null} chosen
 * @param {(seconds: number | null) => unknown} onChange
 * @param {number} [least]
 */
export function patienceField(chosen, onChange, least = 0) {
  const spans = [...new Set([...PATIENCES, chosen ?? MINUTE])].filter((s) => s >= least);
  /** @type {[string, string][]} */
  const options = spans.map((s) => [String(s), span(s)]);
  const choose = (/** @type {string} */ value) => onChange(Number(value) || null);
  const list = select([...options, ["", _("For ever")]], String(chosen ?? ""), choose, {
    "data-key": "patience",
  });
  return field(_("Wait for a decision, before a bot may stand in"), list);
}

/**
 * @param {Offer} offer
 * @param {string} rules
 * @returns {[string, string][]}
 */
export function botChoices({ levels }, rules) {
  const able = levels.filter((level) => level.rules.includes(rules));
  return able.map(({ id, name }) => [id, _("Bot: {level}", { level: name })]);
}

export class Seating {
  element = h("div", { class: "seating" });
  /** @type {number | null} */
  patience = recall("patience", 5 * MINUTE);

  /** For each seat that a person may take, and then the bots': "here", "friend" or a level. */
  #choices = ["here", "normal", "normal", "normal"];
  #names = [recall("name", ""), "", "", ""];
  /** @type {Seats} */
  #table = { sides: [], bots: [] };
  #rules = "";
  #offer;

  /** @param {Offer} offer */
  constructor(offer) {
    this.#offer = offer;
  }

  /** What has been chosen and typed. */
  get entries() {
    return { choices: this.#choices, names: this.#names };
  }

  set entries({ choices, names }) {
    [this.#choices, this.#names] = [choices, names];
  }

  show(table = this.#table, rules = this.#rules) {
    [this.#table, this.#rules] = [table, rules];
    const friends = table.sides.some((_side, seat) => this.#choice(seat) === "friend");
    const setPatience = (/** @type {number | null} */ seconds) =>
      remember("patience", (this.patience = seconds));
    fill(
      this.element,
      table.sides.map((side, seat) => this.#row(seat, side)),
      friends && patienceField(this.patience, setPatience),
      friends && !this.#offer.online && offlineNote(this.#offer),
    );
  }

  /** What the server takes. */
  request() {
    const first = this.#choices.indexOf("here");
    if (this.#names[first]?.trim()) remember("name", this.#names[first].trim());
    const seats = this.#table.sides.map((_side, seat) => {
      const choice = this.#choice(seat);
      const name = this.#names[this.#slot(seat)].trim() || undefined;
      if (choice === "friend") return { kind: choice };
      return choice === "here" ? { kind: choice, name } : { kind: "bot", level: choice };
    });
    return { seats, patience: this.patience };
  }

  /** A seat's place in `#choices`. @param {number} seat */
  #slot(seat) {
    const { sides, bots } = this.#table;
    return [...[...sides.keys()].filter((each) => !bots.includes(each)), ...bots].indexOf(seat);
  }

  /** @param {number} seat */
  #options(seat) {
    /** @type {[string, string][]} */
    const people = [
      ["here", _("A person here")],
      ["friend", _("A friend online")],
    ];
    const bots = botChoices(this.#offer, this.#rules);
    return this.#table.bots.includes(seat) ? bots : [...people, ...bots];
  }

  /** @param {number} seat */
  #choice(seat) {
    const choice = this.#choices[this.#slot(seat)];
    return this.#options(seat).some(([id]) => id === choice) ? choice : "normal";
  }

  /**
   * @param {number} seat
   * @param {string | null} side
   */
  #row(seat, side) {
    const title = side ?? _("Seat {number}", { number: seat + 1 });
    const [slot, chosen] = [this.#slot(seat), this.#choice(seat)];
    const choose = (/** @type {string} */ choice) => {
      this.#choices[slot] = choice;
      this.show();
    };
    const name = h("input", {
      value: this.#names[slot],
      maxlength: 24,
      placeholder: _("Name"),
      "aria-label": _("{seat}: name", { seat: title }),
      "data-key": `name-${seat}`,
      oninput: () => (this.#names[slot] = name.value),
    });
    return h(
      "div",
      { class: "seat-row" },
      h("span", { class: "seat-title" }, emblem(seat), title),
      select(this.#options(seat), chosen, choose, {
        "aria-label": title,
        "data-key": `seat-${seat}`,
      }),
      chosen === "here" && name,
      chosen === "friend" && h("small", { class: "muted" }, _("You will get a link to send.")),
    );
  }
}

/** @param {Offer} offer */
function offlineNote({ owner }) {
  const text = owner
    ? _("Only this computer can reach the server. At the table, you can open it to the local network.")
    : _(
        "Only this computer can reach the server. To let others in, first open the address that Bourgade printed when it started.",
      );
  return h("p", { class: "note" }, text);
}
