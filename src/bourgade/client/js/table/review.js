/** A finished game looked at again: who was winning when, and what luck and choices did. */

import { request } from "../api.js";
import { emblem } from "../art/index.js";
import { svg } from "../art/pen.js";
import { seatColour } from "../art/seats.js";
import { fill, h } from "../dom.js";
import { _, language, ngettext } from "../i18n.js";
import { chanceText } from "./odds.js";

/** @import { Review, TableInfo, Verdict } from "../types.js" */

const [WIDTH, HEIGHT, LEFT, TOP] = [360, 120, 34, 8];
const DASHES = ["", "7 3", "2 3", "9 3 2 3"];

/** @param {number} share */
function signed(share) {
  const options = /** @type {const} */ ({ signDisplay: "exceptZero", maximumFractionDigits: 0 });
  return new Intl.NumberFormat(language, options).format(100 * share);
}

/** @param {Review} review */
function graph({ chances, rounds, positions, turning_points: swings }) {
  const x = (/** @type {number} */ index) =>
    LEFT + (index * WIDTH) / Math.max(1, chances.length - 1);
  const y = (/** @type {number} */ share) => TOP + HEIGHT * (1 - share);
  const text = (/** @type {string} */ words, /** @type {Record<string, string | number>} */ at) =>
    Object.assign(svg("text", at), { textContent: words });
  const chart = svg("svg", {
    class: "graph",
    viewBox: `0 0 ${LEFT + WIDTH + 8} ${TOP + HEIGHT + 18}`,
    role: "img",
    "aria-label": _("Each player’s chance of winning, round by round"),
  });
  for (const share of [0, 0.5, 1]) {
    chart.append(
      svg("path", { class: "grid", d: `M${LEFT} ${y(share)}h${WIDTH}` }),
      text(chanceText(share), { x: LEFT - 3, y: y(share) + 3, "text-anchor": "end" }),
    );
  }
  rounds.forEach((round, index) => {
    if (round === rounds[index - 1] || rounds[rounds.length - 1] > 20) return;
    chart.append(
      svg("path", { class: "grid", d: `M${x(index)} ${TOP}v${HEIGHT}` }),
      text(String(round), { x: x(index) + 2, y: TOP + HEIGHT + 12 }),
    );
  });
  chances[0].forEach((_share, seat) => {
    const points = chances.map((row, index) => `${x(index)},${y(row[seat])}`).join(" ");
    chart.append(
      svg("polyline", { points, stroke: seatColour(seat), "stroke-dasharray": DASHES[seat] }),
    );
  });
  for (const { until, seat, after } of swings)
    chart.append(
      svg("circle", {
        cx: x(positions.indexOf(until)),
        cy: y(after),
        r: 4,
        fill: seatColour(seat),
      }),
    );
  return chart;
}

/**
 * @param {Review} review
 * @param {TableInfo} table
 * @param {number[]} own The seats whose decisions are listed.
 */
function reviewed(review, { id, seats }, own) {
  const at = (/** @type {number} */ position, /** @type {string} */ label) =>
    h("a", { href: `/t/${id}/replay#at=${position}` }, label);
  const list = (/** @type {string} */ title, /** @type {HTMLElement[]} */ items) =>
    items.length ? [h("h3", { class: "caption" }, title), h("ul", {}, items)] : [];
  const swings = review.turning_points.map(({ position, round, seat, before, after, events }) => {
    const figures = {
      round,
      name: seats[seat].name,
      before: chanceText(before),
      after: chanceText(after),
    };
    const title = _("Round {round}: {name} goes from {before} to {after}", figures);
    return h(
      "li",
      { "data-key": "turning-point" },
      at(position, title),
      h("small", {}, events.join(" ")),
    );
  });
  const verdict = (/** @type {Verdict} */ { position, round, gain, plan, rival }) => {
    const points = Math.max(1, Math.round(100 * Math.abs(gain)));
    const figures = { when: round ? _("Round {round}", { round }) : _("Set-up"), points };
    const title =
      gain > 0
        ? ngettext(
            "{when}: {points} point of winning chance gained",
            "{when}: {points} points of winning chance gained",
            points,
            figures,
          )
        : ngettext(
            "{when}: {points} point of winning chance lost",
            "{when}: {points} points of winning chance lost",
            points,
            figures,
          );
    const other =
      gain > 0 ? _("Next best: {plan}", { plan: rival }) : _("Better: {plan}", { plan: rival });
    return h(
      "li",
      { "data-key": "verdict" },
      at(position, title),
      h("small", {}, _("Played: {plan}", { plan })),
      h("small", { class: "muted" }, other),
    );
  };
  // One page may hold several seats, and a record does not say which of them a bot played.
  const decisionsOf = (/** @type {number} */ seat) => {
    const [{ name }, { best, worst }] = [seats[seat], review.seats[seat]];
    return [
      ...list(_("{name}: best decisions", { name }), best.map(verdict)),
      ...list(_("{name}: worst decisions", { name }), worst.map(verdict)),
    ];
  };
  const rows = review.seats.map(({ luck, luck_margin: margin, errors, decisions }, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, emblem(seat), " ", seats[seat].name),
      h("td", {}, signed(luck), margin >= 0.005 && `\u00a0±\u00a0${Math.round(100 * margin)}`),
      h("td", {}, decisions ? signed(-errors) : "–"),
    ),
  );
  const heads = [_("In points of winning chance"), _("Luck"), _("Errors")];
  return [
    h("h3", { class: "caption" }, _("Chances of winning")),
    review.chances.length > 1 && graph(review),
    ...list(_("Turning points"), swings),
    ...own.flatMap(decisionsOf),
    h(
      "table",
      { class: "data" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", {}, rows),
    ),
    h("small", { class: "muted" }, _("These are a bot’s estimates.")),
  ];
}

/**
 * It fills itself in once the server has looked at the game.
 * @param {TableInfo} table
 * @param {number[]} own
 */
export function reviewPanel(table, own) {
  const waiting = h("p", { class: "muted", role: "status" }, _("The bot is going over the game…"));
  const panel = h("section", { class: "review stack" }, waiting);
  request("GET", `/tables/${table.id}/review`).then(
    (review) => fill(panel, reviewed(review, table, own)),
    (error) => (waiting.textContent = error.message),
  );
  return panel;
}
