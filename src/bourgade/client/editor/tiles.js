/** What the map tools do to a scenario. Each function gives the changes to make. */

import { toast } from "../js/chrome.js";
import { _ } from "../js/i18n.js";
import { draft, keysOf, listOf } from "./draft.js";
import { drawnAs, nameOf } from "./terms.js";

/**
 * @typedef {import("./draft.js").Change} Change
 * @typedef {import("./draft.js").Path} Path
 */

const HEXES = ["map", "hexes"];
const EDGES = ["n", "ne", "se", "s", "sw", "nw"];
const BANKS = ["plain", "plain"];

/**
 * The column and row of a hex or an area, from 0.
 * @param {string} name
 */
function cellOf(name) {
  const [, letters = "A", row = "1"] = /^([A-Z]+)(\d+)/.exec(name) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [column - 1, Number(row) - 1];
}

/** @type {(column: number, row: number) => string} */
function hexAt(column, row) {
  const letter = (/** @type {number} */ index) => String.fromCharCode(65 + index);
  return `${column < 26 ? "" : letter(Math.floor(column / 26) - 1)}${letter(column % 26)}${row + 1}`;
}

/** @param {string} area An area's id, or a hex's. */
export function hexOf(area) {
  return area.replace(/[a-z]$/, "");
}

/** @param {string} hex */
export function centreOf(hex) {
  const [column, row] = cellOf(hex);
  return [1.5 * column, Math.sqrt(3) * (row + (column % 2) / 2)];
}

/**
 * The edge of one hex across which another lies, or -1.
 * @param {string} from
 * @param {string} to
 */
function edgeBetween(from, to) {
  const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
  if (from === to || Math.hypot(toX - x, toY - y) > 2) return -1;
  return (Math.round(Math.atan2(toX - x, y - toY) / (Math.PI / 3)) + 6) % 6;
}

/**
 * Where a hex is in the file, even if it has mistakes.
 * @param {string} area
 * @returns {Path | null}
 */
export function pathOf(area) {
  const row = listOf(draft.at(HEXES)).findIndex((tile) => tile?.at === hexOf(area));
  return row < 0 ? null : [...HEXES, row];
}

/**
 * A tile's areas, with a river's plain banks spelt out.
 * @param {any} tile
 * @returns {string[]}
 */
export function areasOf(tile) {
  return Array.isArray(tile.areas) ? tile.areas.map(String) : BANKS;
}

/**
 * Set some keys of a tile; undefined removes one.
 * @param {string} area
 * @param {(tile: any) => Record<string, any>} change
 * @returns {Change[]}
 */
export function alter(area, change) {
  const path = pathOf(area);
  if (!path) return [];
  const values = Object.entries(change(draft.at(path)));
  return values.map(([key, value]) => ({ path: [...path, key], value }));
}

/**
 * Say what a tile loses by keeping only so many areas.
 * @param {any} tile
 * @param {number} kept
 * @param {boolean} [losesStart]
 * @param {Path[]} [groups] Of starting units.
 */
function noteLosses(tile, kept, losesStart = false, groups = []) {
  const pieces = areasOf(tile)
    .slice(kept)
    .flatMap((text) => text.split(" ").slice(1));
  const lost = [...groups.map(groupName), ...pieces.map((id) => nameOf(drawnAs(id), "piece"))];
  if (losesStart && tile.start) lost.push(_("Start hex"));
  if (lost.length)
    toast(
      _("Taken off {hex}: {things}. Undo brings that back.", {
        hex: tile.at,
        things: lost.join(", "),
      }),
    );
}

/**
 * @param {string} hex
 * @param {Record<string, any>} content
 * @returns {Change[]}
 */
export function lay(hex, content = { areas: ["plain"] }) {
  if (pathOf(hex)) return [];
  return [{ path: [...HEXES, listOf(draft.at(HEXES)).length], value: { at: hex, ...content } }];
}

/**
 * The groups of starting units that pass a test, last first so that each can be removed.
 * @param {(force: any) => boolean} test
 * @returns {Path[]}
 */
export function forces(test) {
  return keysOf(draft.document.sides).flatMap((side) =>
    listOf(draft.at(["sides", side, "forces"]))
      .map((force, row) => ({ force, path: ["sides", side, "forces", row] }))
      .filter(({ force }) => typeof force?.at === "string" && test(force))
      .map(({ path }) => path)
      .reverse(),
  );
}

/** @param {Path} path Of a group of starting units. */
export function groupName(path) {
  const { unit, count = 1 } = draft.at(path);
  return `${nameOf(String(unit), "kind")} × ${count}`;
}

/** @param {string} area */
export function lift(area) {
  const path = pathOf(area);
  if (!path) return [];
  const units = forces((force) => hexOf(force.at) === hexOf(area));
  noteLosses(draft.at(path), 0, true, units);
  return [...units, path].map((gone) => ({ path: gone }));
}

/** @param {string} area */
export function rotate(area) {
  return alter(area, ({ river, turn }) =>
    Array.isArray(river)
      ? { river: river.map((edge) => EDGES[(EDGES.indexOf(edge) + 1) % 6]) }
      : { turn: ((Number(turn) || 0) + 1) % 6 || undefined },
  );
}

/**
 * Cut a tile into so many areas, or else into one more, and from three back to one.
 * @param {string} area
 * @param {number} [count]
 */
export function split(area, count) {
  return alter(area, (tile) => {
    if (tile.river) throw new Error(_("A river hex always has two banks."));
    const areas = areasOf(tile);
    const terrain = areas.at(-1)?.split(" ")[0] ?? "plain";
    const kept = count ?? (areas.length % 3) + 1;
    noteLosses(tile, kept);
    return { areas: [...areas, terrain, terrain].slice(0, kept) };
  });
}

/**
 * Change the words of an area: its terrain, then its pieces.
 * @param {string} area
 * @param {(words: string[]) => string[]} change
 */
export function furnish(area, change) {
  const index = "abc".indexOf(area.slice(-1));
  if (index < 0) throw new Error(_("Choose a bank, not the water."));
  return alter(area, (tile) => ({
    areas: areasOf(tile).map((text, at) =>
      at === index ? change(text.split(" ")).join(" ") : text,
    ),
  }));
}

/**
 * @param {string} area
 * @param {string} crossing
 */
export function cross(area, crossing) {
  return alter(area, (tile) => {
    if (!tile.river) throw new Error(_("Choose a river hex."));
    return { crossing: tile.crossing === crossing ? undefined : crossing };
  });
}

/** @param {string} area */
export function drain(area) {
  return alter(area, (tile) => ({ areas: areasOf(tile), river: undefined, crossing: undefined }));
}

/**
 * Take away the last thing in an area: a unit, a piece, a crossing, or the river itself.
 * @param {string} area
 * @returns {Change[]}
 */
export function erase(area) {
  const [group] = forces((force) => force.at === area);
  if (group) {
    const count = draft.at([...group, "count"]) ?? 1;
    return [count > 1 ? { path: [...group, "count"], value: count - 1 } : { path: group }];
  }
  if (/[abc]$/.test(area)) return furnish(area, (w) => w.slice(0, Math.max(1, w.length - 1)));
  const path = pathOf(area);
  return path && draft.at([...path, "crossing"]) ? [{ path: [...path, "crossing"] }] : drain(area);
}

/**
 * Add a unit to a side, or move one that is a side by itself.
 * @param {string} area
 * @param {string} unit
 * @param {string | number} side
 * @returns {Change[]}
 */
export function muster(area, unit, side) {
  if (draft.kit.lone_units.includes(unit)) {
    return [{ path: ["sides", unit, "forces", 0], value: { unit, at: area } }];
  }
  const [group] = forces((force) => force.at === area && force.unit === unit).filter(
    (path) => path[1] === side,
  );
  if (group)
    return [{ path: [...group, "count"], value: (draft.at([...group, "count"]) ?? 1) + 1 }];
  const path = ["sides", side, "forces"];
  return [{ path: [...path, listOf(draft.at(path)).length], value: { unit, at: area } }];
}

/**
 * Lay a river through a hex, between two edges.
 * @param {string} hex
 * @param {number} first
 * @param {number} second
 */
export function flood(hex, first = 0, second = (first + 3) % 6) {
  const river = [EDGES[first], EDGES[second]];
  if (!pathOf(hex)) return lay(hex, { river });
  return alter(hex, (tile) => {
    const [a = "plain", b = a.split(" ")[0]] = areasOf(tile);
    noteLosses(tile, 2, true);
    return { river, areas: [a, b], turn: undefined, start: undefined };
  });
}

/**
 * Draw the river on from one hex to the next.
 * @param {string} hex
 * @param {string | null} previous
 * @param {boolean} fresh Whether the river began at the previous hex, and so may swing freely.
 */
export function flow(hex, previous, fresh) {
  const riverOf = (/** @type {string} */ name) =>
    listOf(draft.at([...(pathOf(name) ?? ["none"]), "river"])).map((edge) => EDGES.indexOf(edge));
  const edge = previous && riverOf(previous).length ? edgeBetween(previous, hex) : -1;
  if (!previous || edge < 0) return riverOf(hex).length ? [] : flood(hex);
  const back = (edge + 3) % 6;
  const gentle = (/** @type {number} */ a, /** @type {number} */ b) => (a - b + 7) % 6 > 2;
  const [first, second] = riverOf(previous);
  /** @type {Change[]} */
  let bend = [];
  if (edge !== first && edge !== second) {
    if (fresh) bend = flood(previous, back, edge);
    else if (gentle(first, edge)) bend = flood(previous, first, edge);
    else if (gentle(second, edge)) bend = flood(previous, edge, second);
  }
  if (riverOf(hex).includes(back)) return bend;
  const onward = riverOf(hex).findLast((other) => gentle(other, back));
  return [...bend, ...flood(hex, back, onward)];
}

/**
 * Whether a river that came into a hex from one side can leave it toward another.
 * @param {string} before
 * @param {string} hex
 * @param {string} after
 */
export function tooSharp(before, hex, after) {
  const [from, to] = [edgeBetween(hex, before), edgeBetween(hex, after)];
  return from >= 0 && to >= 0 && from !== to && (from - to + 7) % 6 <= 2;
}

/** @type {(a: string, b: string) => boolean} */
export const touch = (a, b) => edgeBetween(a, b) >= 0;

/**
 * Rename every hex, to make room at the top or on the left. Columns move by two, to keep their fit.
 * @param {number} columns
 * @param {number} rows
 * @returns {Change[]}
 */
export function shift(columns, rows) {
  /** @type {(value: any, path: Path) => Change[]} */
  const moved = (value, path) => {
    if (typeof value !== "string")
      return keysOf(value).flatMap((key) => moved(value[key], [...path, key]));
    if (!/^[A-Z]{1,2}\d+[a-z]?$/.test(value) || ["en", "fr"].includes(String(path.at(-1))))
      return [];
    const [column, row] = cellOf(value);
    return [
      { path, value: hexAt(column + columns, row + rows) + value.slice(hexOf(value).length) },
    ];
  };
  return moved(draft.document, []);
}

/**
 * Put an area in a zone, or take it out.
 * @param {string} area
 * @param {string} zone
 * @returns {Change[]}
 */
export function enclose(area, zone) {
  const path = ["zones", zone, "areas"];
  const areas = listOf(draft.at(path));
  const others = areas.filter((each) => each !== area && each !== hexOf(area));
  return [{ path, value: others.length < areas.length ? others : [...areas, area] }];
}
