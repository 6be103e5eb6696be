/** The shapes of what the server sends. */

/** @typedef {Record<string, number>} Counts */

/** @typedef {{sides: (string | null)[], bots: number[]}} Seats */

/**
 * @typedef {object} Scenario
 * @property {string | null} id
 * @property {string} rules
 * @property {string} name
 * @property {number} rounds
 * @property {number[]} players
 * @property {number} default_players
 * @property {boolean[]} blank_map
 * @property {boolean} default_blank_map
 * @property {string[]} difficulties
 * @property {string | null} default_difficulty
 * @property {string} about
 * @property {boolean} house
 * @property {boolean} variant Whether it is a house variant of one of the booklet's games.
 * @property {Seats[]} tables For each of `players`.
 * @property {string} [text] The file, for a scenario that is not built in.
 */

/**
 * @typedef {object} Offer
 * @property {Scenario[]} scenarios
 * @property {{id: string, name: string, rules: string[]}[]} levels
 * @property {string | null} base The address at which friends reach the server.
 * @property {boolean} public Whether the server was told that address.
 * @property {boolean} online
 * @property {boolean} opened Whether its owner has opened it to the local network from the page.
 * @property {boolean} owner Whether this browser is the owner's.
 * @property {string} version
 * @property {string} engine
 */

/**
 * @typedef {object} Occupant
 * @property {string} name
 * @property {"here" | "friend" | "bot"} kind
 * @property {string | null} level Set while a bot plays the seat.
 * @property {boolean} open
 * @property {boolean} resigned
 * @property {boolean} online
 */

/**
 * @typedef {object} TableInfo
 * @property {string} id
 * @property {string} name
 * @property {string} rules
 * @property {string | null} tag
 * @property {Occupant[]} seats
 * @property {number} spectators
 * @property {string} scenario What results are kept under.
 * @property {string | null} difficulty
 * @property {number[]} hosts
 * @property {boolean} host_lost Whether a player may take over as the host.
 * @property {boolean} role_claimed Whether a guest has done so.
 * @property {number | null} patience In seconds.
 * @property {number[]} overdue The seats that the other players may hand to a bot.
 * @property {{seat: number, agreed: number[], missing: number[]} | null} vote On going on without
 *   the player who is awaited, at a table that waits for ever.
 * @property {boolean} head_start Whether it began in the middle of another game.
 * @property {Note[]} notes
 * @property {string | null} rematch
 */

/** @typedef {{at: number, what: string, seat: number, name: string, by: string}} Note */

/**
 * @typedef {{id: string, name: string, cover: string, seats: Occupant[], round: number,
 *   rounds: number, over: boolean, yours: boolean, player: number, winners: number[],
 *   updated: number, said: number, host: boolean, may_delete: boolean, held: number[],
 *   tokens: string[], shelf: Shelf}} SavedGame
 * @typedef {"current" | "aside" | "finished"} Shelf
 * @typedef {{tables: SavedGame[], pages: Record<Shelf, {number: number, count: number}>, yours: number,
 *   damage: string | null}} Listing
 */

/**
 * @typedef {{name: string | null, text: string, rule: string | null, points: number | null,
 *   standing: string | null}} Goal
 * @typedef {{position: number, round: number, gain: number, plan: string, rival: string}} Verdict
 * @typedef {{chances: number[][], positions: number[], rounds: number[],
 *   turning_points: {position: number, until: number, round: number, seat: number,
 *     before: number, after: number, events: string[]}[],
 *   seats: {luck: number, luck_margin: number, errors: number, decisions: number, best: Verdict[],
 *     worst: Verdict[]}[]}} Review
 */

/**
 * @typedef {object} Kind
 * @property {string} type
 * @property {number} hp
 * @property {string[]} melee
 * @property {string[]} shoot
 * @property {string[]} defence
 * @property {number} range
 * @property {Counts} traits
 */

/**
 * @typedef {object} Layout
 * @property {string} rules
 * @property {number} rounds
 * @property {boolean} capacity
 * @property {string[]} sides
 * @property {any[]} hexes
 * @property {any[]} areas
 * @property {Record<string, Kind>} kinds
 * @property {Record<string, {cost: number}>} cards
 * @property {number} [holds_to_fill]
 * @property {number[]} [bot_seats]
 * @property {Record<string, string[]>} [zones]
 * @property {Record<string, Record<string, string>>} [pictures]
 * @property {Record<string, {hp: number}>} [pieces]
 */

/** @typedef {{name: string, text: string, rule: string | null, effect?: string}} Term */
/** @typedef {Record<string, Record<string, Term>>} Glossary */

/** @import * as Shapes from "./shapes.js" */
/** @typedef {Shapes.Action & {label: string}} Action */
/** @typedef {Shapes.Unavailable & {label: string, reason: string}} Barred */
/** @typedef {Omit<Shapes.View, "actions" | "unavailable"> & Wording} View */
/** @typedef {{actions: Action[], unavailable: Barred[]}} Wording */
/** @typedef {Shapes.Piece} Piece */
/** @typedef {Shapes.Die} Die */
/** @typedef {Shapes.Area} Area */
/** @typedef {Shapes.Unit} Unit */
/** @typedef {Shapes.Seat} Seat */
/** @typedef {Shapes.Slot} Slot */

/** @typedef {{id: string, label: string, value: "off" | "round" | "always"}} Standing */

/**
 * What the board and the panels draw, at a live table or in a replay.
 * @typedef {object} Position
 * @property {TableInfo} table
 * @property {View} view
 * @property {string} prompt
 * @property {string | null} speech
 * @property {Record<string, string>} secrets
 */

/**
 * @typedef {Position & {n: number, layout: Layout, glossary: Glossary, waiting: number | null,
 *   undo: boolean, undone: boolean, since: number, tells: boolean,
 *   you: {host: boolean, creator: boolean, held: number[],
 *   invite: string | null, tokens: Record<string, string>, standing: Standing[]}}} Doc
 */

/** @typedef {{text: string | null, rule: string | null, seat: number | null, event: Shapes.Event}} Line */
/** @typedef {{name: string, seat: number | null, text: string, number: number, time?: number}} ChatLine */
/** @typedef {{label: string, p: string, share: number, text: string}} Chance */

/**
 * One state of a live table, with the log lines that led to it from the last one.
 * @typedef {{doc: Doc, log: Line[], news: Line[], fresh: boolean}} Frame
 */

export {};
