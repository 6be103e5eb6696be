/** What a screen reader is told of an area or a stack. */

import { _, ngettext } from "../i18n.js";
import { crossingOf } from "./ground.js";

/** @import {AreaView, Label, Thing} from "./types.js" */

/** @type {Record<string, string>} */
const INVITATIONS = {
  move: _("Move to {place}"),
  attack: _("Attack {place}"),
  order: _("Give an order in {place}"),
  place: _("Choose {place}"),
  explore: _("Turn over {place}"),
  blocked: _("Out of reach: {place}"),
  selected: _("Selected: {place}"),
};

/**
 * @param {Thing} thing
 * @param {Label} label
 */
export function nameThing(
  { category, id, seat, count, wounds, active, selected, stabled, points, carries = [] },
  label,
) {
  const name = label(category, id) ?? id;
  const notes = [
    seat !== null && (label("seat", String(seat)) ?? _("player {number}", { number: seat + 1 })),
    wounds &&
      (category === "piece"
        ? _("damage: {n}", { n: wounds })
        : ngettext("{n} wound", "{n} wounds", wounds)),
    category === "tokens" && _("face down"),
    ...carries.map((piece) => _("carries {name}", { name: label("piece", piece) ?? piece })),
    selected ? _("in the selection") : active && _("under orders"),
    stabled && _("inside the stable"),
  ].filter(Boolean);
  const left =
    points === undefined
      ? ""
      : `, ${ngettext("{n} movement point", "{n} movement points", points)}`;
  return (
    (count > 1 ? `${name} × ${count}` : name) +
    left +
    (notes.length ? ` (${notes.join(", ")})` : "")
  );
}

/**
 * @param {string} id
 * @param {AreaView | undefined} state
 * @param {Thing[]} things
 * @param {string | undefined} light
 * @param {Label} label
 */
export function nameArea(id, state, things, light, label) {
  const crossing = crossingOf(state);
  const ground = crossing
    ? label("piece", crossing)
    : state?.terrain && label("terrain", state.terrain);
  const place = [
    id,
    ground ?? crossing ?? state?.terrain ?? _("face-down hex"),
    ...things.map((thing) => nameThing(thing, label)),
    ...(typeof state?.room === "number"
      ? [ngettext("{n} free space", "{n} free spaces", state.room)]
      : []),
  ].join(", ");
  return light && light in INVITATIONS ? INVITATIONS[light].replace("{place}", () => place) : place;
}
