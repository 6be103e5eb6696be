/** How a plan looks: on its button, and on the board. */

import { icon } from "../art/index.js";
import { h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { chanceText, fraction } from "../table/odds.js";
import { term } from "../table/terms.js";

/** @import { Badge, Marks } from "../board/types.js" */
/** @import { Plan } from "./types.js" */

const STEPPING = ["move", "explore", "advance"];
/** The orders that a mouse may spend, and the offers that it may pass over, on a glance. */
const MOST_UNASKED = 2;

/** @param {Plan} plan */
export const isStep = ({ verb }) => STEPPING.includes(verb);

/** Whether it is a scenario's own action, with its target chosen. @param {Plan} plan */
export const isAimedUse = ({ verb, aimed }) => verb === "use" && aimed;

/** The mark of a stack that can be commanded. @type {(area: string, seat?: number) => Badge} */
export const banner = (area, seat) => ({ area, art: ["piece", "banner"], text: "", seat });

/** @param {Plan["risks"][number]} risk */
const peril = ({ chances }) => chanceText(1 - fraction(chances.success));

/**
 * Whether a plan gives up so much that any gesture for it must be confirmed. A scenario's own
 * action may cost anything, even the game.
 * @param {Plan} plan
 */
export function isLavish({ verb, orders, forgoes, wastes_command, only }) {
  const surprises = verb === "use" || wastes_command || Boolean(only);
  return surprises || orders.length + forgoes.length > MOST_UNASKED;
}

/**
 * Whether a finger or a key, which has had no hover to show what it means, must be confirmed.
 * @param {Plan} plan
 */
export function isWeighty({ orders, risks, gamble, attack, cost, forgoes }) {
  const pays = Object.keys(cost ?? {}).length > 0;
  return Boolean(attack || gamble || pays || risks.length || forgoes.length || orders.length > 1);
}

/**
 * What a plan costs, brings and risks, in words.
 * @param {Plan} plan
 * @param {number} seat
 */
export function planNotes({ orders, risks, gains, forgoes, wastes_command, stops, only }, seat) {
  const spent = orders.map((order) => icon("order", order, { seat }));
  const notes = [
    orders.length > 0 && h("span", {}, spent, ngettext("{n} order", "{n} orders", orders.length)),
    Object.entries(gains).map(([token, count]) =>
      h("span", {}, icon("token", token), `+${count} ${term("token", token).name}`),
    ),
    risks.map((risk) =>
      h(
        "span",
        { class: "risk" },
        icon("ui", "warning"),
        _("{chance} risk of an ambush", { chance: peril(risk) }),
      ),
    ),
    wastes_command
      ? h("span", { class: "risk" }, icon("ui", "warning"), _("Gives up Command"))
      : forgoes.map((label) => h("span", {}, _("First: {answer}", { answer: label }))),
    only && h("span", { class: "risk" }, _("Only {units}", { units: only })),
    stops && h("span", {}, _("Pauses on the way")),
  ];
  return h("span", { class: "plan-notes" }, notes);
}

/**
 * @param {Plan} plan
 * @param {number} seat
 * @returns {Marks}
 */
export function planMarks({ route, targets, attack, orders, risks, commands }, seat) {
  const end = route[route.length - 1];
  /** @type {Badge[]} */
  const badges = risks.map((risk) => ({
    area: risk.area,
    art: ["ui", "warning"],
    text: peril(risk),
    alarm: true,
  }));
  for (const order of new Set(orders)) {
    const text = `×${orders.filter((each) => each === order).length}`;
    badges.unshift({ area: end, art: ["order", order], text, seat });
  }
  if (commands) badges.push(banner(end, seat));
  /** @type {Marks["trails"]} */
  const trails = [{ areas: route, style: "route" }];
  for (const target of attack ? targets : []) trails.push({ areas: [end, target], style: "blow" });
  return { trails, badges };
}

/** @param {Plan} plan */
export function lightOfPlan({ attack, verb, orders, wastes_command }) {
  if (attack) return "attack";
  if (verb === "explore") return "explore";
  if (verb !== "move") return "place";
  return orders.length > 1 || wastes_command ? "far" : "near";
}
