/** What a unit, an area, a card or any other thing says about itself. */

import { die, emblem, icon } from "../art/index.js";
import { rulesUrl } from "../chrome.js";
import { h } from "../dom.js";
import { _, localName, ngettext } from "../i18n.js";
import { isTerm, layout, tally, term, unitType } from "./terms.js";
import { hideTip, showTip } from "./tooltip.js";

/** @import { Kind, Piece, Position, Unit } from "../types.js" */

/**
 * Something on the board.
 * @typedef {import("../board/types.js").Inspected} Thing
 */

const PICTURED = [
  "kind",
  "piece",
  "civilian",
  "token",
  "order",
  "card",
  "council",
  "terrain",
  "counter",
  "tokens",
  "shows",
];

/**
 * @param {string | null | undefined} rule
 * @param {Record<string, any>} [attributes]
 */
export function ruleLink(rule, attributes = {}) {
  if (!rule) return null;
  const label = _("Rule {rule}", { rule });
  return h(
    "a",
    {
      class: "rule",
      href: rulesUrl(rule),
      target: "bourgade-rules",
      "aria-label": label,
      title: label,
      ...attributes,
    },
    rule,
  );
}

/** @param {Kind} kind */
function traitsOf({ traits }) {
  return Object.entries(traits).map(([id, level]) => {
    const { name, text } = term("trait", id);
    return { name: level > 1 ? `${name} ${level}` : name, text };
  });
}

/** @param {Kind} kind */
function diceOf(kind) {
  const dice = (/** @type {string} */ label, /** @type {string[]} */ colours) =>
    colours.length > 0 &&
    h(
      "span",
      {},
      label,
      colours.map((colour) => die(colour, null)),
    );
  return h(
    "div",
    { class: "profile", "aria-hidden": true },
    dice(_("Melee"), kind.melee),
    dice(_("Shoot"), kind.shoot),
    dice(_("Defence"), kind.defence),
  );
}

/**
 * @param {string} category
 * @param {string} id
 * @param {number} [seat]
 * @param {boolean} [brief] For a unit, give only its dice and the names of its traits.
 */
export function explainTerm(category, id, seat, brief = false) {
  const { name, text, rule } = term(category, id);
  const kind = category === "kind" && layout.kinds[id];
  const picture = PICTURED.includes(category) && icon(category, id, { seat, type: unitType(id) });
  const traits = kind ? traitsOf(kind) : [];
  return h(
    "div",
    { class: "term" },
    h("div", { class: "term-name" }, picture, h("strong", {}, name), ruleLink(rule)),
    kind && diceOf(kind),
    kind && brief
      ? h("p", {}, traits.map((trait) => trait.name).join(" · "))
      : [
          h("p", {}, text),
          traits.map((trait) => h("p", {}, h("b", {}, trait.name), " — ", trait.text)),
        ],
  );
}

/** @param {Piece} piece */
function explainPiece({ piece, civilian, seat, damage = 0 }) {
  if (civilian) return explainTerm("civilian", civilian);
  const hp = layout.pieces?.[piece]?.hp;
  const left = hp && _("Hit points: {left} of {all}", { left: hp - damage, all: hp });
  return h("div", {}, explainTerm("piece", piece, seat), left ? h("p", { class: "owner" }, left) : null);
}

/**
 * @param {Position} position
 * @param {Unit} unit
 * @param {boolean} brief
 */
function explainUnit({ table }, { kind, seat, wounds, carries = [], uses = {} }, brief) {
  const { hp } = layout.kinds[kind];
  const health = hp > 1 && ` · ${_("Hit points: {left} of {all}", { left: hp - wounds, all: hp })}`;
  return [
    explainTerm("kind", kind, seat, brief),
    h("p", { class: "owner" }, emblem(seat), table.seats[seat].name, health),
    ...Object.entries(uses).map(([id, left]) =>
      h(
        "p",
        {},
        h("b", {}, ngettext("{n} use left", "{n} uses left", left)),
        " — ",
        isTerm("power", id) ? term("power", id).text : term("rule", id).name,
      ),
    ),
    ...carries.map((piece) =>
      h("p", {}, icon("piece", piece), _("It carries: {name}", { name: term("piece", piece).name })),
    ),
  ];
}

/**
 * The name that the map gives to an area's hex, if any.
 * @param {string} area
 */
function placeName(area) {
  const hex = layout.hexes.find((each) => each.areas?.includes(area));
  return hex?.name && localName(hex.name);
}

/**
 * @param {Position} position
 * @param {string} id
 * @param {boolean} brief Name the pieces without explaining them.
 */
function explainArea({ table, view }, id, brief) {
  const { terrain, pieces, room, holder, orders } = view.areas[id];
  const units = tally(view.units.filter((unit) => unit.at === id).map((unit) => unit.kind));
  const present = [
    ...Object.entries(units).map(([kind, count]) => `${term("kind", kind).name} × ${count}`),
    ...Object.entries(layout.zones ?? {})
      .filter(([, areas]) => areas.includes(id))
      .map(([zone]) => term("zone", zone).name),
    ...orders.map(({ order }) => term("order", order).name),
    ...(brief
      ? pieces.map(
          ({ piece, civilian }) =>
            (civilian ? term("civilian", civilian) : term("piece", piece)).name,
        )
      : []),
  ];
  return [
    h(
      "p",
      { class: "owner" },
      h("small", {}, [placeName(id), id].filter(Boolean).join(" · ")),
      holder !== null && [emblem(holder), table.seats[holder].name],
      room !== null && ` · ${ngettext("{n} space left", "{n} spaces left", room)}`,
    ),
    terrain
      ? explainTerm("terrain", terrain)
      : h("p", {}, _("Face down: nobody knows what lies here until it is explored.")),
    !brief && pieces.map(explainPiece),
    present.length > 0 && h("p", { class: "muted" }, present.join(" · ")),
  ];
}

/**
 * @param {Position} position
 * @param {Thing} thing
 * @param {boolean} brief
 * @returns {import("../dom.js").Child}
 */
export function explainThing(position, { area, category, id, seat, units, piece }, brief) {
  const unit = position.view.units.find((each) => each.id === units?.[0]);
  if (unit) return h("div", {}, explainUnit(position, unit, brief));
  if (piece?.damage) return explainPiece({ piece: id, damage: piece.damage });
  if (category !== "terrain") return explainTerm(category, id, seat ?? undefined);
  return h("div", {}, explainArea(position, area, brief));
}

/** Make every element with `data-explain` explain its term. */
export function explainTerms() {
  const listen = (
    /** @type {string} */ type,
    /** @type {(anchor: HTMLElement, event: any) => unknown} */ react,
  ) =>
    document.addEventListener(type, (event) => {
      const anchor = event.target instanceof Element && event.target.closest("[data-explain]");
      if (anchor instanceof HTMLElement) react(anchor, event);
    });
  const show = (/** @type {HTMLElement} */ anchor, pin = false) => {
    const [category, id] = String(anchor.dataset.explain).split(":");
    showTip(anchor, () => explainTerm(category, id), { pin });
  };
  listen("pointerover", (anchor, event) => event.pointerType === "mouse" && show(anchor));
  listen("focusin", (anchor) => anchor.matches(":focus-visible") && show(anchor));
  listen("click", (anchor) => anchor.matches("button") || show(anchor, true));
  listen("pointerout", (anchor, event) => anchor.contains(event.relatedTarget) || hideTip());
  listen("focusout", () => hideTip());
}
