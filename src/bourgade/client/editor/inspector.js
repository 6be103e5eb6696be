/** The details of the chosen hex. All that the tools do can be done here too. */

import { icon } from "../js/art/index.js";
import { button, field, h, select } from "../js/dom.js";
import { _ } from "../js/i18n.js";
import { chip, chipRow, choiceInput, keyed, nameInputs, switchInput } from "./controls.js";
import { draft, listOf } from "./draft.js";
import { drawnAs, nameOf, pictureOf } from "./terms.js";
import * as tiles from "./tiles.js";

/** @typedef {import("./draft.js").Path} Path */

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => import("./draft.js").Change[]} plan
 * @param {string} [key] Shared by buttons that replace one another, so that the focus stays.
 */
function action(picture, label, plan, key = picture) {
  return button([icon("ui", picture), label], () => draft.edit(plan), { "data-key": `hex/${key}` });
}

/**
 * @param {string} hex
 * @param {number} board
 */
export function details(hex, board) {
  if (!draft.tiled) return fixedTerrain(hex, board);
  const path = tiles.pathOf(hex);
  if (!path) return action("plus", _("Lay a tile here"), () => tiles.lay(hex), "tile");
  const tile = draft.at(path);
  const areas = tiles.areasOf(tile).slice(0, 3);
  return [
    h(
      "div",
      { class: "row" },
      action("turn", _("Rotate"), () => tiles.rotate(hex)),
      action("trash", _("Remove the tile"), () => tiles.lift(hex), "tile"),
      tile.river
        ? action("close", _("Dry the river"), () => tiles.drain(hex), "river")
        : action("plus", _("Add a river"), () => tiles.flood(hex), "river"),
    ),
    tile.river ? river(path) : land(hex, path, areas.length),
    areas.map((text, index) => contents(hex + "abc"[index], [...path, "areas", index], text)),
    h("fieldset", {}, h("legend", {}, _("Place name")), nameInputs([...path, "name"])),
  ];
}

/**
 * @param {string} hex
 * @param {number} board
 */
function fixedTerrain(hex, board) {
  const path = ["boards", board, "fixed", hex];
  /** @type {[string, string][]} */
  const terrains = ["plain", "mountain", "sea"].map((id) => [id, nameOf(id, "terrain")]);
  const choose = (/** @type {string} */ id) => draft.edit(() => [{ path, value: id || undefined }]);
  const input = select([["", "—"], ...terrains], draft.at(path) ?? "", choose, keyed(path));
  return field(_("Fixed terrain"), input);
}

/** @param {Path} path */
function river(path) {
  const { properties } = draft.kit.schema.properties.map.properties.hexes.items;
  const edge = (/** @type {number} */ end) =>
    choiceInput(properties.river.items, [...path, "river", end]);
  const crossing = choiceInput({ ...properties.crossing, optional: true }, [...path, "crossing"]);
  return h(
    "div",
    { class: "form" },
    field(_("Flows from"), edge(0)),
    field(_("Flows to"), edge(1)),
    field(properties.crossing.title, crossing),
  );
}

/**
 * @param {string} hex
 * @param {Path} path
 * @param {number} count
 */
function land(hex, path, count) {
  const counts = [1, 2, 3].map((number) =>
    button(number, () => draft.edit(() => tiles.split(hex, number)), {
      "aria-pressed": number === count,
      "data-key": `hex/split/${number}`,
    }),
  );
  const canStart = draft.kit.start_hexes || draft.at([...path, "start"]);
  return h(
    "div",
    { class: "form" },
    h("fieldset", {}, h("legend", {}, _("Areas")), h("div", { class: "row" }, counts)),
    canStart && switchInput([...path, "start"], _("Start hex")),
  );
}

/**
 * @param {string} area
 * @param {Path} path
 * @param {string} text
 */
function contents(area, path, text) {
  const furnish = (/** @type {(words: string[]) => string[]} */ change) =>
    draft.edit(() => tiles.furnish(area, change));
  const [terrain, ...pieces] = text.split(" ");
  const face = (/** @type {string} */ piece) => [
    pictureOf(drawnAs(piece), "piece"),
    nameOf(drawnAs(piece), "piece"),
  ];
  const ground = select(
    draft.kit.terrains.map((id) => [id, nameOf(id, "terrain")]),
    terrain,
    (id) => furnish((words) => words.with(0, id)),
    { "aria-label": _("Terrain of {area}", { area }), ...keyed(path) },
  );
  const scenery = pieces.map((piece, index) =>
    chip([...path, index], nameOf(drawnAs(piece), "piece"), face(piece), () =>
      furnish((words) => words.toSpliced(index + 1, 1)),
    ),
  );
  const units = tiles
    .forces((force) => force.at === area)
    .map((place) => {
      const [{ unit }, name] = [draft.at(place), tiles.groupName(place)];
      const remove = () => draft.edit(() => [{ path: place }]);
      return chip(place, name, [pictureOf(String(unit), "kind"), name], remove);
    });
  const row = chipRow(
    path,
    area,
    [...scenery, ...units],
    listOf(draft.kit.pieces).map((piece) => [piece, face(piece)]),
    (piece) => furnish((words) => [...words, piece]),
  );
  row.prepend(ground);
  return h(
    "fieldset",
    { "data-path": JSON.stringify(path) },
    h("legend", { class: "id" }, area),
    row,
  );
}
