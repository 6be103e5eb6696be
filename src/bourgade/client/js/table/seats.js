/** Each player's panel, and the strip that stands for them on a small screen. */

import { emblem, icon } from "../art/index.js";
import { h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { seatStyle } from "../widgets.js";
import { chip, chips, explains, layout, tally, term } from "./terms.js";
import { tipOn } from "./tooltip.js";

/** @import { Occupant, Position, Seat, View } from "../types.js" */

/** @param {View} view */
function inTurnOrder(view) {
  const seats = view.seats.map((_seat, number) => number);
  return view.order.length === seats.length ? view.order : seats;
}

/** @param {Occupant} occupant */
export function presence({ kind, level, open, online, resigned }) {
  if (resigned) return _("Resigned");
  if (level) return kind === "bot" ? _("Bot") : _("Bot standing in");
  if (open) return _("Open seat");
  return online ? null : _("Away");
}

/** @param {Seat} seat */
function breakdown({ points }) {
  const rows = Object.entries(points).map(([source, n]) =>
    h("tr", {}, h("th", { scope: "row" }, term("points", source).name), h("td", {}, n)),
  );
  return h("table", { class: "data" }, h("tbody", {}, rows));
}

/**
 * @param {Seat} seat
 * @param {number} number
 */
function score(seat, number) {
  const label = ngettext("{n} point", "{n} points", seat.score);
  const attributes = {
    class: "score",
    role: "img",
    "aria-label": label,
    tabindex: 0,
    "data-key": `score-${number}`,
  };
  const listeners = tipOn(() => breakdown(seat));
  return h("span", { ...attributes, ...listeners, onclick: listeners.oncontextmenu }, seat.score);
}

/**
 * @param {string} label
 * @param {import("../dom.js").Leaf[]} content
 */
function shelf(label, content) {
  return content.some(Boolean) && h("div", { class: "chips" }, h("small", {}, label), content);
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string} place
 */
export function unitsAt(view, seat, place) {
  const kinds = view.units
    .filter((unit) => unit.seat === seat && unit.at === place)
    .map((unit) => unit.kind);
  return chips("kind", tally(kinds), { seat, place: `${place}-${seat}` });
}

/**
 * The hit points of a seat's great creatures.
 * @param {View} view
 * @param {number} seat
 */
function health(view, seat) {
  const great = view.units.filter(
    (unit) => unit.seat === seat && layout.kinds[unit.kind].hp > 2 && unit.at in view.areas,
  );
  return great.map(({ id, kind, wounds }) => {
    const { hp } = layout.kinds[kind];
    const pips = Array.from({ length: hp }, (_pip, index) =>
      h("i", { class: index < hp - wounds ? "full" : null }),
    );
    const label = _("Hit points: {left} of {all}", { left: hp - wounds, all: hp });
    return h(
      "div",
      { class: "chips" },
      chip("kind", kind, { seat, place: id }),
      h("span", { class: "health", role: "img", "aria-label": label }, pips),
      h("small", {}, `${hp - wounds}/${hp}`),
    );
  });
}

/**
 * Where a seat's points come from, for the games that leave room for it.
 * @param {Seat} seat
 * @param {number} number
 */
function sources({ points }, number) {
  const earned = Object.entries(points).filter(([, n]) => n !== 0);
  const rows = earned.map(([source, n]) =>
    h("li", explains("points", source, number), term("points", source).name, h("b", {}, n)),
  );
  return rows.length > 0 && h("ul", { class: "sources" }, rows);
}

/**
 * @param {Position} position
 * @param {number} number
 */
function panel({ table, view }, number) {
  const seat = view.seats[number];
  const occupant = table.seats[number];
  const place = { seat: number };
  const side = layout.sides[number];
  const status = seat.eliminated ? _("Eliminated") : presence(occupant);
  const cards = seat.cards ?? 0;
  return h(
    "li",
    {
      class: "seat",
      style: seatStyle(number),
      "data-seat": number,
      "aria-current": view.player === number || null,
    },
    h(
      "div",
      { class: "seat-head" },
      emblem(number),
      h("h3", {}, occupant.name),
      view.winners.includes(number) &&
        h("span", { role: "img", "aria-label": _("Winner") }, icon("ui", "crown")),
      h("small", {}, view.seat === number && !status ? _("You") : status),
      score(seat, number),
    ),
    new Set(layout.sides).size > 1 &&
      h("small", { class: "side", ...explains("side", side) }, term("side", side).name),
    h(
      "div",
      { class: "chips" },
      chips("token", seat.stock, place),
      cards > 0 &&
        h(
          "span",
          {
            class: "chip",
            role: "img",
            "aria-label": ngettext("{n} Legend card", "{n} Legend cards", cards),
            title: ngettext("{n} Legend card", "{n} Legend cards", cards),
          },
          icon("token", "card"),
          h("b", {}, cards),
        ),
      seat.dwelling && chip("piece", seat.dwelling, place),
      seat.civilian && chip("civilian", seat.civilian, place),
      (seat.effects ?? []).map((effect) => chip("card", effect, place)),
    ),
    health(view, number),
    shelf(_("Orders"), chips("order", seat.orders, place)),
    shelf(_("Devoured"), chips("token", seat.devoured, { place: `devoured-${number}` })),
    shelf(_("Infirmary"), unitsAt(view, number, "infirmary")),
    shelf(_("Stable"), unitsAt(view, number, "stable")),
    !layout.holds_to_fill && sources(seat, number),
  );
}

/** @param {Position} position */
export function seatPanels(position) {
  return inTurnOrder(position.view).map((seat) => panel(position, seat));
}

/** @param {Position} position */
export function seatStrip({ table, view }) {
  const own = view.seat === null ? null : view.seats[view.seat];
  const scores = inTurnOrder(view).map((seat) =>
    h(
      "span",
      { class: "standing", style: seatStyle(seat), "aria-current": view.player === seat || null },
      emblem(seat),
      h("span", {}, table.seats[seat].name),
      !table.seats[seat].level && h("small", {}, presence(table.seats[seat])),
      h("b", {}, view.seats[seat].score),
    ),
  );
  return [
    h("div", { class: "standings", "data-part": "players" }, scores),
    h(
      "div",
      { class: "chips" },
      own && [
        chips("order", own.orders, { seat: view.seat ?? 0 }),
        chips("token", own.stock, { seat: view.seat ?? 0 }),
      ],
    ),
  ];
}
