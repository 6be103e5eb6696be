/** The dice as they were last rolled. */

import { die } from "../art/index.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { explains, term } from "./terms.js";

/** @import { Die, Line, View } from "../types.js" */

/** How many log lines a roll stays on the table for. */
const LINGER = 8;

/**
 * @param {Die} rolled
 * @param {string} [place] Given for a die that explains its face.
 */
export function rolledDie({ die: colour, face }, place) {
  const label = [term("die", colour).name, face && term("face", face).name]
    .filter(Boolean)
    .join(", ");
  const explained =
    place && (face ? explains("face", face, place) : explains("die", colour, place));
  return h(
    "span",
    { class: "rolled", role: "img", "aria-label": label, ...explained },
    die(colour, face),
  );
}

/**
 * @param {View} view
 * @param {Line[]} log
 * @returns {[string, Die[]][]} Each roll with its caption.
 */
export function latestRolls({ combat }, log) {
  if (combat)
    return [
      [_("Attack"), combat.attack],
      [_("Defence"), combat.defence],
    ];
  const index = log.findLastIndex((line) => line.event.dice?.length);
  const movedOn = log.slice(index).some((line) => ["turn", "order"].includes(line.event.event));
  if (index < 0 || index < log.length - LINGER || movedOn) return [];
  if (!log[index].event.pool) return [[log[index].text ?? "", log[index].event.dice ?? []]];
  const fight = log.slice(
    log.findLastIndex((line) => line.event.why === "attack"),
    index + 1,
  );
  const pool = (/** @type {string[]} */ ...whys) =>
    fight.findLast((line) => whys.includes(line.event.why ?? ""))?.event.pool ?? [];
  return [
    [_("Attack"), pool("attack", "reroll")],
    [_("Defence"), pool("defence", "cover")],
  ];
}

/** @param {[string, Die[]][]} rolls */
export function diceTray(rolls) {
  return rolls
    .filter(([, dice]) => dice.length)
    .map(([caption, dice], row) =>
      h(
        "div",
        { class: "roll" },
        h(
          "div",
          { class: "dice" },
          dice.map((each, index) => rolledDie(each, `${row}-${index}`)),
        ),
        h("small", {}, caption),
      ),
    );
}
