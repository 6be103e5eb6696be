/** The palettes of tools that act on the map. */

import { icon } from "../js/art/index.js";
import { _, pgettext } from "../js/i18n.js";
import { draft, keysOf, listOf, tableOf } from "./draft.js";
import { drawnAs, nameOf, pictureOf } from "./terms.js";
import * as tiles from "./tiles.js";

/**
 * @typedef {import("./draft.js").Change} Change
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} name
 * @property {string} hint
 * @property {SVGElement | null} picture
 * @property {(area: string) => Change[]} use
 * @property {boolean} [lays] Whether it works where there is no tile yet.
 * @typedef {{title: string, tools: Tool[], worded?: boolean}} Palette
 */

/** @returns {Tool} */
function selectTool() {
  const hint = _("Choose a hex to see and change its details.");
  return { id: "select", name: _("Select"), hint, picture: icon("ui", "eye"), use: () => [] };
}

/** @returns {Tool} */
function riverTool() {
  /** @type {string[]} */
  let course = [];
  let fresh = false;
  const use = (/** @type {string} */ area) => {
    const hex = tiles.hexOf(area);
    const [previous = null, before] = course;
    if (previous && before && tiles.tooSharp(before, previous, hex)) {
      throw new Error(_("A river cannot turn so sharply."));
    }
    const changes = tiles.flow(hex, previous, fresh);
    const goesOn = previous !== null && tiles.touch(previous, hex);
    fresh = !goesOn && changes.length > 0;
    course = goesOn ? [hex, previous] : [hex];
    return changes;
  };
  const hint = _("Choose hexes one after the other, and the river follows.");
  const picture = icon("terrain", "river");
  return { id: "river", name: nameOf("river", "terrain"), hint, picture, use, lays: true };
}

/** @returns {Tool[]} */
function tileTools() {
  /** @type {Tool} */
  const start = {
    id: "start",
    name: pgettext("hex", "Start"),
    hint: _("Choose a hex to make it a start, or an ordinary hex again."),
    picture: icon("ui", "home"),
    use: (area) => tiles.alter(area, (tile) => ({ start: !tile.start || undefined })),
  };
  return [
    selectTool(),
    {
      id: "lay",
      name: _("Lay"),
      hint: _("Choose a free place to lay a tile there."),
      picture: icon("ui", "plus"),
      use: (area) => tiles.lay(tiles.hexOf(area)),
      lays: true,
    },
    {
      id: "lift",
      name: pgettext("tile", "Remove"),
      hint: _("Choose a tile to take it off the map."),
      picture: icon("ui", "trash"),
      use: tiles.lift,
    },
    {
      id: "rotate",
      name: _("Rotate"),
      hint: _("Choose a tile to turn it by a sixth."),
      picture: icon("ui", "turn"),
      use: tiles.rotate,
    },
    {
      id: "split",
      name: _("Split"),
      hint: _("Choose a tile to cut it into one, two or three areas."),
      picture: icon("ui", "quill"),
      use: tiles.split,
    },
    {
      id: "erase",
      name: _("Erase"),
      hint: _("Choose an area to take away a unit or a piece, or the water to dry it."),
      picture: icon("ui", "close"),
      use: tiles.erase,
    },
    riverTool(),
    ...(draft.kit.start_hexes ? [start] : []),
  ];
}

/**
 * @param {string} category
 * @param {string} id
 * @param {(area: string) => Change[]} use
 * @returns {Tool}
 */
function brush(category, id, use) {
  const name = nameOf(id, category);
  const hint = _("{name}: choose where.", { name });
  return { id: `${category}:${id}`, name, hint, picture: pictureOf(id, category), use };
}

/** @returns {Palette[]} One for each side that the file names, or else one for all. */
function forcePalettes() {
  const { schema, summoned_units: summoned } = draft.kit;
  const { sides } = schema.properties;
  if (!sides) return [];
  const units = Object.keys(tableOf(draft.document.units)).filter(
    (unit) => !summoned.includes(unit),
  );
  const named = sides.type === "array";
  return (named ? keysOf(draft.document.sides) : Object.keys(sides.properties).slice(0, 1)).map(
    (side) => ({
      title: named ? nameOf(String(draft.at(["sides", side, "id"])), "side") : _("Starting forces"),
      tools: units.map((unit) => ({
        ...brush("kind", unit, (area) => tiles.muster(area, unit, side)),
        ...(named && {
          id: `kind:${unit}:${side}`,
          picture: icon("kind", unit, { seat: Number(side) }),
        }),
      })),
    }),
  );
}

/** @returns {Palette[]} */
function tilePalettes() {
  const { terrains, pieces, schema } = draft.kit;
  /** @type {string[]} */
  const crossings = schema.properties.map.properties.hexes.items.properties.crossing.enum;
  const paints = terrains.map((terrain) => ({
    ...brush("terrain", terrain, (area) =>
      tiles.pathOf(area)
        ? tiles.furnish(area, (words) => words.with(0, terrain))
        : tiles.lay(area, { areas: [terrain] }),
    ),
    lays: true,
  }));
  const scenery = [...pieces, ...keysOf(draft.document.pieces).map(String)].map((piece) =>
    brush("piece", drawnAs(piece), (area) => tiles.furnish(area, (words) => [...words, piece])),
  );
  const bridges = crossings.map((id) => brush("piece", id, (area) => tiles.cross(area, id)));
  const zones = keysOf(draft.document.zones)
    .map(String)
    .map((zone) => brush("zone", zone, (area) => tiles.enclose(area, zone)));
  return [
    { title: _("Tiles"), tools: tileTools(), worded: true },
    { title: _("Terrain"), tools: paints },
    { title: _("Scenery"), tools: scenery },
    { title: _("Crossings"), tools: bridges },
    { title: _("Zones"), tools: zones, worded: true },
    ...forcePalettes(),
  ].filter(({ tools }) => tools.length);
}

/**
 * @param {number} row The board being edited.
 * @returns {Palette[]}
 */
function boardPalettes(row) {
  const board = ["boards", row];
  /** @type {(hex: string, value?: string) => Change[]} */
  const fix = (hex, value) =>
    draft.at([...board, "fixed", hex]) === value ? [] : [{ path: [...board, "fixed", hex], value }];
  /** @type {Tool} */
  const chance = {
    id: "erase",
    name: _("Left to chance"),
    hint: _("Choose a hex whose terrain is to be drawn at random."),
    picture: icon("terrain", "hidden"),
    use: fix,
  };
  const paints = ["plain", "mountain", "sea"].map((id) => brush("terrain", id, (h) => fix(h, id)));
  const courts = listOf(draft.at([...board, "starts"])).map((_court, seat) => ({
    title: _("Player {number}", { number: seat + 1 }),
    tools: [["queen"], ["princes", 0], ["princes", 1], ["princes", 2]].map((place, index) => {
      const path = [...board, "starts", seat, ...place];
      const kind = index ? "prince" : "queen";
      const name = `${nameOf(kind, "kind")} (${draft.at(path) ?? "?"})`;
      const hint = _("{name}: choose where.", { name });
      const use = (/** @type {string} */ value) => [{ path, value }];
      return {
        id: `court:${seat}:${index}`,
        name,
        hint,
        picture: icon("kind", kind, { seat }),
        use,
      };
    }),
  }));
  return [
    { title: _("Terrain"), tools: [selectTool(), chance, ...paints], worded: true },
    ...courts,
  ];
}

/** @param {number} board */
export function palettes(board) {
  return draft.tiled ? tilePalettes() : boardPalettes(board);
}
