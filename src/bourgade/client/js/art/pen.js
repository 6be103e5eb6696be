/**
 * The pen and paints that every picture is drawn with. A picture is SVG markup on a 48-unit
 * square.
 */

const NAMESPACE = "http://www.w3.org/2000/svg";

export const INK = "#2b2118";
export const CREAM = "#fdf8ea";
export const PARCHMENT = "#f3e9d2";
export const SKIN = "#f0c9a0";
export const STEEL = "#cdd4d9";
export const IRON = "#79838c";
export const STONE = "#b9b2a3";
export const WOOD = "#b07c45";
export const BARK = "#6f4724";
export const STRAW = "#e6c266";
export const GOLD = "#e0ac2e";
export const RED = "#b03a2a";
export const LEAF = "#6c9a4a";
export const PINE = "#3f6b3e";
export const BLUE = "#4f86b5";
export const WATER = "#8dbbd0";
export const PLUM = "#74468a";
/** The colour of the seat that owns the thing drawn. */
export const LIVERY = "currentColor";

/** An outlined shape. @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** A shape with no outline. @type {(d: string, fill: string, opacity?: number) => string} */
export const wash = (d, fill, opacity = 1) =>
  `<path d="${d}" fill="${fill}" fill-opacity="${opacity}" stroke="none"/>`;

/** @type {(d: string, width?: number, colour?: string) => string} */
export const line = (d, width = 1.2, colour = INK) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/**
 * A thick outlined line: a shaft, a leg, a tail.
 * @type {(d: string, colour: string, width?: number) => string}
 */
export const rod = (d, colour, width = 2) => line(d, width + 2.4) + line(d, width, colour);

/** An outlined circle. @type {(x: number, y: number, r: number, fill: string) => string} */
export const ring = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

/** @type {(x: number, y: number, r?: number, fill?: string) => string} */
export const dot = (x, y, r = 1.1, fill = INK) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke="none"/>`;

/**
 * Moves a picture's corner and scales it.
 * @type {(x: number, y: number, scale: number, art: string) => string}
 */
export const at = (x, y, scale, art) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${art}</g>`;

/** Scales a picture about its centre. @type {(scale: number, art: string) => string} */
export const sized = (scale, art) => at(24 - 24 * scale, 24 - 24 * scale, scale, art);

/** @type {(degrees: number, art: string) => string} */
export const turned = (degrees, art) => `<g transform="rotate(${degrees} 24 24)">${art}</g>`;

/** @type {(art: string) => string} */
export const mirrored = (art) => `<g transform="matrix(-1 0 0 1 48 0)">${art}</g>`;

/** @type {(colour: string, art: string) => string} */
export const liveried = (colour, art) => `<g color="${colour}">${art}</g>`;

/** Gives a finished picture its ink outline. @type {(art: string) => string} */
export const inked = (art) =>
  `<g stroke="${INK}" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">${art}</g>`;

/**
 * Makes an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {string} [markup] Our own drawings only, never text from a player or a scenario.
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, markup = "") {
  const element = document.createElementNS(NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  if (markup) {
    const source = `<svg xmlns="${NAMESPACE}">${markup}</svg>`;
    element.append(
      ...new DOMParser().parseFromString(source, "image/svg+xml").documentElement.children,
    );
  }
  return element;
}
