/**
 * The parts of a game's layout and view that the board draws, and what it tells its page.
 *
 * @typedef {number[]} Point In hex radii, y downward.
 * @typedef {{id: string, centre: Point, corners: Point[], areas: string[], start?: boolean,
 *   river?: {path: Point[], width: number} | null}} Hex
 * @typedef {{id: string, hex: string, part: string, polygon: Point[], centre: Point, spaces: number}} Area
 * @typedef {{type?: string, hp?: number, size?: number}} Kind
 * @typedef {{hexes: Hex[], areas: Area[], kinds?: Record<string, Kind>,
 *   pieces?: Record<string, Kind>, holds_to_fill?: number,
 *   zones?: Record<string, string[]>, pictures?: Record<string, Record<string, string>>}} Layout
 *
 * @typedef {{piece: string, seat?: number | null, civilian?: string, damage?: number}} Piece
 * @typedef {{terrain: string | null, pieces?: Piece[], room?: number | null,
 *   token?: {tokens: string, shows: string | null},
 *   orders?: {seat: number, order: string}[]}} AreaView
 * @typedef {{id: number, seat: number, kind: string, at: string, wounds?: number, active?: boolean,
 *   selected?: boolean, carries?: string[]}} Unit
 * @typedef {{areas: Record<string, AreaView>, units?: Unit[],
 *   hold?: {slots: {seat: number | null}[]} | null, holds_full?: number,
 *   move?: {unit: number, points: number} | null}} View
 * @typedef {{event: string, area?: string, from?: string, to?: string, ranged?: boolean,
 *   units?: number[]}} GameEvent
 *
 * @typedef {object} Lights
 * @property {Record<string, string>} [areas] Each is move, near, far, attack, order, place,
 *   explore, blocked, selected or subject.
 * @property {Record<string, string>} [labels] What choosing an area would do, for a screen reader.
 * @property {number[]} [units] Those that can be chosen.
 * @property {number[]} [left] Those that are left behind.
 *
 * @typedef {{areas: string[], style: "route" | "blow", seat?: number}} Trail With a seat, a past one.
 * @typedef {{area: string, art: string[], text?: string, alarm?: boolean, seat?: number}} Badge
 * @typedef {{trails?: Trail[], badges?: Badge[]}} Marks
 *
 * @typedef {{x: number, y: number, r: number}} Disc
 *
 * @typedef {object} Thing One picture on the board: like units, like pieces or like orders.
 * @property {string} category
 * @property {string} id
 * @property {number | null} seat
 * @property {number} count
 * @property {number[]} units
 * @property {Piece} [piece]
 * @property {number} [wounds] Or the damage of a piece.
 * @property {string[]} [carries]
 * @property {boolean} [active]
 * @property {boolean} [selected]
 * @property {boolean} [stabled]
 * @property {number} [points] The movement points of a Prince on the move.
 *
 * @typedef {{category: string, id: string, area: string, terrain: string | null, element: Element,
 *   seat?: number | null, unit?: number, units?: number[], piece?: Piece}} Inspected
 * @typedef {(category: string, id: string) => string | null | undefined} Label
 *
 * @typedef {object} Options
 * @property {(id: string, event: Event) => void} [onArea] Any area is chosen, lit or not.
 * @property {(thing: Inspected, event: Event) => unknown} [onChoose] True if that did something.
 * @property {(thing: Inspected) => number[] | undefined} [onGrab] A drag starts: the units that it
 *   carries. With none, it pans.
 * @property {(thing: Inspected | null) => void} [onDrop]
 * @property {(thing: Inspected) => void} [onInspect] The player asks what something is.
 * @property {(area: string | null, thing: Inspected | null) => void} [onHover]
 * @property {Label} [label] Names a glossary entry, or a player as ("seat", "0").
 * @property {number} [margin] The space around the map, in hex radii.
 */

export {};
