/** The pictures that any screen may need. Unlike `index.js`, this loads none of the table's art. */

import { inked, svg } from "./pen.js";
import { emblemArt, seatColour } from "./seats.js";
import { UI } from "./ui.js";

/**
 * Parsed once and cloned, since a log repeats the same few pictures.
 * @type {Map<string, SVGSVGElement>}
 */
const parsed = new Map();

/**
 * @param {string} art
 * @param {string} classes
 * @param {string} [colour]
 * @param {string} [viewBox]
 */
export function framed(art, classes, colour = "", viewBox = "-2 -2 52 52") {
  const original = parsed.get(art) ?? svg("svg", { viewBox, "aria-hidden": "true" }, inked(art));
  parsed.set(art, original);
  const element = /** @type {SVGSVGElement} */ (original.cloneNode(true));
  element.setAttribute("class", classes);
  if (colour) element.style.color = colour;
  return element;
}

/** @param {string} art */
export function framedCover(art) {
  const element = framed(art, "cover-art", "", "0 0 240 120");
  element.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return element;
}

/** A scenario's miniature. It takes its room at once, and is painted when the art has come. @param {string} id */
export function cover(id) {
  const blank = framedCover("");
  import("./covers.js").then(
    ({ COVERS }) => blank.replaceWith(framedCover(COVERS[Object.hasOwn(COVERS, id) ? id : "harbour"])),
    () => {}, // It is only decoration.
  );
  return blank;
}

/** One of the line icons of `ui.js`. @param {string} id */
export function uiIcon(id) {
  return framed(UI[id], "icon");
}

/** A seat's colour and shape. @param {number} seat */
export function emblem(seat) {
  return framed(emblemArt(seat), "icon emblem-art", seatColour(seat));
}
