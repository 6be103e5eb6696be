/** The shapes of what the server sends. */

/** @typedef {Record<string, number>} Counts */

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
 * @property {string[]} sides
 * @property {string} [text] The file, for a scenario that is not built in.
 */

/**
 * @typedef {object} Offer
 * @property {Scenario[]} scenarios
 * @property {{id: string, name: string}[]} levels
 * @property {string | null} base The address at which friends reach the server.
 * @property {boolean} online
 * @property {string} version
 */

/**
 * @typedef {object} Occupant
 * @property {string} name
 * @property {"here" | "friend" | "bot"} kind
 * @property {string | null} level Set while a bot plays the seat.
 * @property {boolean} open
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
 */

/**
 * @typedef {TableInfo & {round: number, rounds: number, over: boolean, player: number,
 *   winners: number[], scores: number[], updated: number, host: boolean, held: number[],
 *   tokens: string[]}} SavedGame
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
 */

/** @typedef {{name: string, text: string, rule: string | null}} Term */
/** @typedef {Record<string, Record<string, Term>>} Glossary */

/**
 * @typedef {object} Action
 * @property {number} id
 * @property {string} verb
 * @property {string} label
 * @property {string} [area]
 * @property {number} [unit]
 * @property {number[]} [units]
 * @property {string} [kind]
 * @property {string} [card]
 * @property {string} [order]
 * @property {string} [piece]
 * @property {string} [token]
 * @property {string} [into]
 * @property {string} [die]
 * @property {string} [face]
 * @property {number} [rival]
 * @property {Counts} [cost]
 * @property {object} [attack]
 * @property {string} [risk]
 * @property {Record<string, string>} [chances]
 */

/** @typedef {{verb: string, label: string, reason: string, rule: string, area?: string}} Barred */
/** @typedef {{piece: string, seat?: number, civilian?: string}} Piece */
/** @typedef {{die: string, face: string | null}} Die */

/**
 * @typedef {object} Area
 * @property {string | null} terrain
 * @property {Piece[]} pieces
 * @property {number | null} holder
 * @property {number | null} room
 * @property {{seat: number, order: string}[]} orders
 */

/**
 * @typedef {object} Unit
 * @property {number} id
 * @property {number} seat
 * @property {string} kind
 * @property {string} at
 * @property {number} wounds
 * @property {boolean} active
 * @property {boolean} selected
 */

/**
 * @typedef {object} Seat
 * @property {Counts} stock
 * @property {Counts} [orders]
 * @property {string[] | null} [hand]
 * @property {number} [cards]
 * @property {string[]} [effects]
 * @property {number} score
 * @property {Counts} points
 * @property {boolean} eliminated
 * @property {Counts} [devoured]
 * @property {string | null} [civilian]
 * @property {string | null} [dwelling]
 */

/** @typedef {{wants: string, token: string | null, seat: number | null}} Slot */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} player
 * @property {number | null} turn
 * @property {number} round
 * @property {string} phase
 * @property {number[]} order
 * @property {{id: string, rule: string, area?: string} | null} prompt
 * @property {Action[]} actions
 * @property {Barred[]} unavailable
 * @property {Record<string, Area>} areas
 * @property {Unit[]} units
 * @property {Seat[]} seats
 * @property {string[]} [council]
 * @property {number} [deck]
 * @property {string[]} [discards]
 * @property {{attack: Die[], defence: Die[], results: Counts} | null} [combat]
 * @property {{number: number, slots: Slot[]} | null} [hold]
 * @property {number} [holds_full]
 * @property {Counts} [reserve]
 * @property {{unit: number, points: number, path: string[]} | null} [move]
 * @property {number[]} winners
 */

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
 *   undo: boolean, undone: boolean, since: number, you: {host: boolean, held: number[],
 *   invite: string | null, tokens: Record<string, string>, standing: Standing[]}}} Doc
 */

/** @typedef {{text: string | null, rule: string | null, seat: number | null, event: any}} Line */
/** @typedef {{name: string, seat: number | null, text: string}} ChatLine */
/** @typedef {{label: string, p: string, percent: number}} Chance */

/**
 * One state of a live table, with the log lines that led to it from the last one.
 * @typedef {{doc: Doc, log: Line[], news: Line[], fresh: boolean}} Frame
 */

export {};
