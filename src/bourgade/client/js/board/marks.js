/** What is drawn over the map and is no piece: a route, its costs and risks, and others' trails. */

import { picture } from "../art/index.js";
import { CREAM, INK, RED, inked, sized, svg } from "../art/pen.js";
import { seatColour } from "../art/seats.js";
import { between, distance, heading, through } from "./geometry.js";
import { centred } from "./ground.js";

/** @import {Badge, Point, Trail} from "./types.js" */

const BADGE = 0.15;

/**
 * A line through some points that ends in an arrowhead, short of the last so as not to hide it.
 * @param {Point[]} points
 * @param {string} classes
 * @param {string} colour
 */
function arrow(points, classes, colour) {
  const [before, last] = points.slice(-2);
  const tip = between(last, before, Math.min(0.4, 0.16 / (distance(before, last) || 1)));
  const start = between(points[0], points[1], Math.min(0.3, 0.2 / distance(points[0], points[1])));
  const d = through([start, ...points.slice(1, -1), tip]);
  const group = svg("g", { class: `arrow ${classes}`, color: colour });
  group.append(
    svg("path", { class: "arrow-edge", d }),
    svg("path", {
      class: "arrow-head",
      d: "M.1 0L-.13-.14v.28z",
      transform: `translate(${tip[0]} ${tip[1]}) rotate(${heading(before, last)})`,
    }),
    svg("path", { class: "arrow-line", d }),
  );
  return group;
}

/**
 * @param {Trail} trail
 * @param {(area: string) => Point | undefined} locate
 */
export function drawTrail({ areas, style, seat }, locate) {
  const points = areas
    .filter((area, index) => area !== areas[index - 1])
    .flatMap((area) => [locate(area)].filter((point) => point !== undefined));
  if (points.length < 2) return [];
  const colour = style === "blow" ? "#f0563c" : seat === undefined ? CREAM : seatColour(seat);
  return [arrow(points, seat === undefined ? style : `${style} past`, colour)];
}

/**
 * A pill with a picture and a few characters.
 * @param {Badge} badge
 * @param {Point} point Its middle.
 */
export function drawBadge({ art: [category, id], text = "", alarm, seat }, [x, y]) {
  const width = 48 + text.length * 19 + (text ? 8 : 0);
  const scale = BADGE / 24;
  const pill = svg(
    "g",
    {
      class: "badge-mark",
      color: category === "ui" ? (alarm ? CREAM : INK) : seatColour(seat),
      transform: `translate(${x - (width * scale) / 2} ${y - BADGE}) scale(${scale})`,
    },
    `<rect width="${width}" height="48" rx="24" fill="${alarm ? RED : CREAM}" stroke="${INK}" stroke-width="3"/>` +
      centred([24, 24], 48, inked(sized(category === "ui" ? 0.7 : 0.86, picture(category, id)))),
  );
  const label = svg("text", { x: 46, y: 35, fill: alarm ? CREAM : INK });
  label.textContent = text;
  pill.append(label);
  return pill;
}
