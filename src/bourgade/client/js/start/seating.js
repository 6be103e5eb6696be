/** The form that says who sits in each seat. */

import { emblem } from "../art/index.js";
import { fill, h, select } from "../dom.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";

/** @import { Offer } from "../types.js" */

/** @param {string} side */
function sideName(side) {
  if (side === "villagers") return _("The villagers");
  if (side === "griffin") return _("The Griffin");
  return side === "cockatrice" ? _("The Cockatrice") : null;
}

export class Seating {
  element = h("div", { class: "seating" });

  /** For each seat: "here", "friend" or a bot's level. */
  #choices = ["here", "normal", "normal", "normal"];
  #names = [recall("name", ""), "", "", ""];
  /** @type {string[]} */
  #sides = [];
  #offer;

  /** @param {Offer} offer */
  constructor(offer) {
    this.#offer = offer;
  }

  /** @param {string[]} sides One for each seat. */
  show(sides = this.#sides) {
    this.#sides = sides;
    const unreachable =
      !this.#offer.online && this.#choices.slice(0, sides.length).includes("friend");
    fill(
      this.element,
      sides.map((side, seat) => this.#row(seat, sideName(side))),
      unreachable && offlineNote(),
    );
  }

  /** The seats as the server takes them. */
  seats() {
    const first = this.#choices.indexOf("here");
    if (this.#names[first]?.trim()) remember("name", this.#names[first].trim());
    return this.#sides.map((_side, seat) => {
      const choice = this.#choices[seat];
      if (choice === "friend") return { kind: choice };
      if (choice === "here") return { kind: choice, name: this.#names[seat].trim() || undefined };
      return { kind: "bot", level: choice };
    });
  }

  /**
   * @param {number} seat
   * @param {string | null} side
   */
  #row(seat, side) {
    const title = side ?? _("Seat {number}", { number: seat + 1 });
    /** @type {[string, string][]} */
    const options = [
      ["here", _("A person here")],
      ["friend", _("A friend online")],
    ];
    for (const { id, name } of this.#offer.levels)
      options.push([id, _("Bot: {level}", { level: name })]);
    const choose = (/** @type {string} */ choice) => {
      this.#choices[seat] = choice;
      this.show();
    };
    const name = h("input", {
      value: this.#names[seat],
      maxlength: 24,
      placeholder: _("Name"),
      "aria-label": _("{seat}: name", { seat: title }),
      "data-key": `name-${seat}`,
      oninput: () => (this.#names[seat] = name.value),
    });
    return h(
      "div",
      { class: "seat-row" },
      h("span", { class: "seat-title" }, emblem(seat), title),
      select(options, this.#choices[seat], choose, {
        "aria-label": title,
        "data-key": `seat-${seat}`,
      }),
      this.#choices[seat] === "here" && name,
      this.#choices[seat] === "friend" &&
        h("small", { class: "muted" }, _("You will get a link to send.")),
    );
  }
}

export function offlineNote() {
  return h(
    "p",
    { class: "note" },
    _("This server answers on this computer only. For friends to reach it, start it with:"),
    " ",
    h("code", {}, "bourgade serve --host 0.0.0.0"),
  );
}
