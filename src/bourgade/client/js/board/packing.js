/** Lays discs out inside an area, as large as they can be without covering each other. */

import { border, bounds } from "./geometry.js";

/** @import {Disc, Point} from "./types.js" */

const SHRINK = 0.96;
const NUDGES = 14;
const SMALLEST = 0.2;
/** Discs that are far too large can wedge one in a corner, so smaller ones are laid out afresh. */
const FRESH_STARTS = [0.7, 0.55, 0.45, 0.35];
/** A picture does not fill its disc, so discs may overlap by this much. */
const SLACK = 0.012;

/**
 * @param {Point[]} polygon
 * @param {Point} centre
 * @param {number[]} radii The size each disc would like; all shrink together until they fit.
 * @param {Disc[]} [obstacles]
 * @returns {Disc[]} In the order given, which runs from the top left to the bottom right.
 */
export function pack(polygon, centre, radii, obstacles = []) {
  /** @param {number} scale */
  const shrinkFrom = (scale) => {
    const discs = scatter(polygon, centre, radii);
    for (; scale > SMALLEST; scale *= SHRINK) {
      discs.forEach((disc, index) => (disc.r = radii[index] * scale));
      for (let round = 0; round < NUDGES; round++) {
        if (nudge(discs, polygon, obstacles) < SLACK) return { discs, scale };
      }
    }
    return { discs, scale };
  };
  let best = shrinkFrom(1);
  for (const start of FRESH_STARTS) {
    const again = best.scale < start ? shrinkFrom(start) : best;
    if (again.scale > best.scale) best = again;
  }
  return best.discs;
}

/**
 * A first guess: a tight zigzag along the longer side of the area.
 * @param {Point[]} polygon
 * @param {Point} centre
 * @param {number[]} radii
 */
function scatter(polygon, centre, radii) {
  const { width, height } = bounds(polygon);
  const rows = radii.length > 6 ? 3 : radii.length > 2 ? 2 : 1;
  return radii.map((r, index) => {
    const along = ((index - (radii.length - 1) / 2) * 0.6) / radii.length;
    const across = ((index % rows) - (rows - 1) / 2) * 0.16 + along * 0.2;
    const [dx, dy] = width >= height ? [along, across] : [across, along];
    return { x: centre[0] + dx, y: centre[1] + dy, r };
  });
}

/**
 * Pushes the discs apart and inside, and gives the worst overlap that it found.
 * @param {Disc[]} discs
 * @param {Point[]} polygon
 * @param {Disc[]} obstacles
 */
function nudge(discs, polygon, obstacles) {
  let worst = 0;
  for (const disc of discs) {
    for (const other of [...discs, ...obstacles]) {
      const [dx, dy] = [disc.x - other.x || 1e-4, disc.y - other.y];
      const gap = Math.hypot(dx, dy);
      const overlap = disc.r + other.r - gap;
      if (other === disc || overlap <= 0) continue;
      worst = Math.max(worst, overlap);
      const push = overlap / gap / (obstacles.includes(other) ? 1 : 2);
      disc.x += dx * push;
      disc.y += dy * push;
      if (obstacles.includes(other)) continue;
      other.x -= dx * push;
      other.y -= dy * push;
    }
    const { nearest, depth } = border(polygon, [disc.x, disc.y]);
    if (depth >= disc.r) continue;
    worst = Math.max(worst, disc.r - depth);
    const reach = disc.r / (depth || 1e-4);
    disc.x = nearest[0] + (disc.x - nearest[0]) * reach;
    disc.y = nearest[1] + (disc.y - nearest[1]) * reach;
  }
  return worst;
}
