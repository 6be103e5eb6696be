/** How each side scores, how the game ends, and where each stands. */

import { emblem } from "../art/index.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { ruleLink } from "./explain.js";

/** @import { Goal, Position } from "../types.js" */

/**
 * @param {Goal} goal
 * @param {import("../dom.js").Child} figures
 */
function goalRow({ name, text, rule }, figures) {
  const words = h("span", {}, name && h("b", {}, name), " ", text, " ", ruleLink(rule));
  return h("li", {}, words, h("span", { class: "standings" }, figures));
}

/**
 * Seats that score alike are shown together.
 * @param {Goal[][]} goals By seat.
 * @param {Position} position
 */
export function goalsPanel(goals, { table }) {
  const scoring = goals.map((own) => own.filter(({ points }) => points !== null));
  /** @type {Map<string, number[]>} */
  const alike = new Map();
  scoring.forEach((own, seat) => {
    const key = String(own.map(({ text }) => text));
    if (own.length) alike.set(key, [...(alike.get(key) ?? []), seat]);
  });
  const sections = [...alike.values()].map((seats) => [
    h("h3", { class: "caption" }, seats.map((seat) => table.seats[seat].name).join(" · ")),
    h(
      "ul",
      {},
      scoring[seats[0]].map((goal, index) =>
        goalRow(
          goal,
          seats.map((seat) => h("span", {}, emblem(seat), scoring[seat][index].points)),
        ),
      ),
    ),
  ]);
  const endings = goals[0].filter(({ points }) => points === null);
  return [
    ...sections.flat(),
    h("h3", { class: "caption" }, _("How the game ends")),
    h(
      "ul",
      {},
      endings.map((goal) => goalRow(goal, goal.standing)),
    ),
  ];
}
