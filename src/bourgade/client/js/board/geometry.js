/** Measurements on the polygons of areas. */

/** @import {Point} from "./types.js" */

/** @type {(polygon: Point[]) => [Point, Point][]} */
export const edges = (polygon) =>
  polygon.map((a, index) => [a, polygon[(index + 1) % polygon.length]]);

/** @type {(a: Point, b: Point, t: number) => Point} */
export const between = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The heading from a to b, in degrees. @type {(a: Point, b: Point) => number} */
export const heading = (a, b) => (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;

/** Path data through some points. @type {(points: Point[]) => string} */
export const through = (points) =>
  `M${points.map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}`;

/** @type {(polygon: Point[]) => string} */
export const outline = (polygon) => `${through(polygon)}z`;

/** @param {Point[]} points */
export function bounds(points) {
  const [xs, ys] = [points.map((point) => point[0]), points.map((point) => point[1])];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/**
 * The nearest point of a polygon's border, and how far inside the polygon `point` is (negative outside).
 * @param {Point[]} polygon
 * @param {Point} point
 */
export function border(polygon, point) {
  const [x, y] = point;
  let nearest = polygon[0];
  let least = Infinity;
  let inside = false;
  for (const [a, b] of edges(polygon)) {
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const along = ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1);
    const foot = between(a, b, Math.min(1, Math.max(0, along)));
    const gap = distance(foot, point);
    if (gap < least) [nearest, least] = [foot, gap];
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * dx) / dy) inside = !inside;
  }
  return { nearest, depth: inside ? least : -least };
}

/**
 * A polygon with each edge moved inward.
 * @param {Point[]} polygon
 * @param {number} by
 * @returns {Point[]}
 */
export function inset(polygon, by) {
  const sides = edges(polygon);
  const winding = Math.sign(sides.reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0));
  const normals = sides.map(([a, b]) => {
    const length = winding * distance(a, b) || 1;
    return [(a[1] - b[1]) / length, (b[0] - a[0]) / length];
  });
  return polygon.map(([x, y], index) => {
    const [before, after] = [normals[(index || polygon.length) - 1], normals[index]];
    const reach = by / Math.max(0.3, 1 + before[0] * after[0] + before[1] * after[1]);
    return [x + (before[0] + after[0]) * reach, y + (before[1] + after[1]) * reach];
  });
}

/**
 * A polygon's highest and lowest long edges, moved inward, each from left to right. They may be one.
 * @param {Point[]} polygon
 * @param {number} by
 */
export function ledges(polygon, by) {
  const lengths = edges(polygon).map(([a, b]) => distance(a, b));
  const long = edges(inset(polygon, by))
    .filter((_edge, index) => lengths[index] >= Math.min(0.6, Math.max(...lengths) - 0.01))
    .map(([a, b]) => (a[0] <= b[0] ? [a, b] : [b, a]))
    .sort(([a, b], [c, d]) => a[1] + b[1] - c[1] - d[1]);
  return { top: long[0], bottom: long[long.length - 1] };
}

/**
 * A repeatable number in [0, 1) for a place, so that the ground looks the same on every screen.
 * @type {(x: number, y: number) => number}
 */
export const noise = (x, y) => Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43758.5453) % 1;
