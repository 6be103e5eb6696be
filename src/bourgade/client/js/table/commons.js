/** What lies in the middle of the table: the round, the hold, the cards and the reserves. */

import { emblem, icon } from "../art/index.js";
import { h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { seatStyle } from "../widgets.js";
import { unitsAt } from "./seats.js";
import { chip, chips, explains, layout, tally, term } from "./terms.js";

/** @import { Position, Slot, View } from "../types.js" */

/** @param {View} view */
export function roundTrack({ round, phase }) {
  const pips = Array.from({ length: layout.rounds }, (_pip, index) =>
    h("i", { class: index < round ? "full" : null }),
  );
  return [
    round > 0 && h("span", {}, _("Round {round} of {rounds}", { round, rounds: layout.rounds })),
    layout.rounds <= 16 && h("span", { class: "pips" }, pips),
    h("span", { class: "phase", ...explains("phase", phase) }, term("phase", phase).name),
  ];
}

/**
 * @param {Position} position
 * @param {Slot} slot
 * @param {number} index
 */
function holdSlot({ table }, { wants, token, seat }, index) {
  const wanted = term("token", wants).name;
  const label =
    seat === null || token === null
      ? _("Empty slot: {token}", { token: wanted })
      : _("{wanted}: filled by {name} with {token}", {
          wanted,
          name: table.seats[seat].name,
          token: term("token", token).name,
        });
  return h(
    "span",
    {
      class: seat === null ? "slot" : "slot filled",
      style: seatStyle(seat),
      role: "img",
      "aria-label": label,
      "data-wants": seat === null && wants,
      ...explains("token", token ?? wants, index),
    },
    icon("token", token ?? wants),
    seat !== null && h("span", { class: "mark" }, emblem(seat)),
  );
}

/** @param {Position} position */
export function holdSlots(position) {
  const slots = position.view.hold?.slots.map((slot, index) => holdSlot(position, slot, index));
  return slots && h("div", { class: "slots", "data-part": "hold" }, slots);
}

/** The numbers that a scenario's script keeps for all sides. @param {View} view */
export function counters({ counters: counts = {} }) {
  const rows = Object.entries(counts).map(([id, count]) =>
    h("span", { class: "chips" }, chip("counter", id, { count }), term("counter", id).name),
  );
  return rows.length > 0 && h("div", { class: "counters" }, rows);
}

/**
 * @param {Position} position
 * @param {Element} before The card as it was, to tell which goods have only now come aboard.
 */
export function holdCard(position, before) {
  const { hold, holds_full: full = 0 } = position.view;
  const slots = holdSlots(position);
  if (!hold || !slots) return counters(position.view);
  const old = [...before.querySelectorAll(".slot")];
  [...slots.children].forEach((slot, index) => {
    if (slot.matches(".filled") && old[index]?.matches(":not(.filled)"))
      slot.classList.add("aboard");
  });
  return [
    h(
      "div",
      { class: "hold-head" },
      h("span", { class: "vessel" }, icon("any", "ship"), icon("any", "captain")),
      h("h2", {}, _("The ship’s hold")),
      h("small", {}, _("{full} of {all} full", { full, all: layout.holds_to_fill ?? 0 })),
    ),
    slots,
    counters(position.view),
  ];
}

/**
 * The face of a Legend or Council card.
 * @param {"card" | "council"} category
 * @param {string} id
 */
export function cardFace(category, id) {
  const { name, text, effect } = term(category, id);
  const cost = category === "card" && layout.cards[id].cost;
  return [
    cost !== false &&
      h(
        "span",
        {
          class: "cost",
          role: "img",
          "aria-label": ngettext("Costs {n} Legend token", "Costs {n} Legend tokens", cost),
        },
        cost,
      ),
    icon(category, id),
    h("span", { class: "card-name" }, name),
    h("small", { class: "card-effect" }, effect ?? text),
  ];
}

/**
 * @param {string} title
 * @param {"card" | "council"} category
 * @param {string[]} ids
 */
function cardRow(title, category, ids) {
  const cards = ids.map((id, index) =>
    h(
      "li",
      { class: `card ${category}-card`, "data-card": id, ...explains(category, id, index) },
      cardFace(category, id),
    ),
  );
  return (
    ids.length > 0 && [h("h2", { class: "caption" }, title), h("ul", { class: "cards" }, cards)]
  );
}

/** @param {Position} position */
export function handCards({ table, view }) {
  if (view.seat === null) return null;
  return cardRow(
    _("Hand: {name}", { name: table.seats[view.seat].name }),
    "card",
    view.seats[view.seat].hand ?? [],
  );
}

/** @param {View} view */
export function councilCards(view) {
  const picking = view.prompt?.id === "council" && view.actions.length > 0;
  return (
    view.phase === "council" &&
    !picking &&
    cardRow(_("Council cards"), "council", view.council ?? [])
  );
}

/** @param {Position} position */
export function reserves({ table, view }) {
  const row = (/** @type {import("../dom.js").Leaf[]} */ label, /** @type {Element[]} */ content) =>
    content.length > 0 && h("div", { class: "chips" }, h("small", {}, label), content);
  return [
    row([_("Common reserve")], chips("piece", view.reserve)),
    table.seats.map(({ name }, seat) => row([emblem(seat), name], unitsAt(view, seat, "reserve"))),
    row([_("Discards")], chips("card", tally(view.discards ?? []))),
    h(
      "small",
      { class: "muted" },
      ngettext("{n} card in the Legend deck", "{n} cards in the Legend deck", view.deck ?? 0),
    ),
  ];
}

/**
 * The points that the moving piece has left, and its path so far.
 * @param {View} view
 */
export function moveStatus({ move }) {
  if (!move) return null;
  const pips = Array.from({ length: move.points }, () => h("i", { class: "full" }));
  return [
    h(
      "div",
      { class: "points-left" },
      h("b", {}, ngettext("{n} point left", "{n} points left", move.points)),
      h("span", { class: "pips" }, pips),
    ),
  ];
}
