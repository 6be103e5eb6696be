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
 * @property {boolean} early Whether it is one of the first maps.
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
 * @property {string} version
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
 * @property {number | null} patience In seconds.
 * @property {number[]} overdue The seats that the other players may hand to a bot.
 * @property {Note[]} notes
 * @property {string | null} rematch
 */

/** @typedef {{at: number, what: string, seat: number, name: string, by: string}} Note */

/**
 * @typedef {{id: string, name: string, cover: string, seats: Occupant[], round: number,
 *   rounds: number, over: boolean, yours: boolean, player: number, winners: number[],
 *   updated: number, said: number, host: boolean, tokens: string[]}} SavedGame
 * @typedef {{tables: SavedGame[], page: number, pages: number, yours: number,
 *   damage: string | null}} Listing
 */

/**
 * @typedef {{name: string | null, text: string, rule: string | null, points: number | null,
 *   standing: string | null}} Goal
 * @typedef {{steps: number[], label: string, reason: string, route: string[],
 *   strikes: boolean}} Hint
 * @typedef {{position: number, round: number, gain: number, plan: string, rival: string}} Verdict
 * @typedef {{chances: number[][], positions: number[], rounds: number[],
 *   turning_points: {position: number, until: number, round: number, seat: number,
 *     before: number, after: number, events: string[]}[],
 *   seats: {luck: number, errors: number, decisions: number, best: Verdict[],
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
 *   undo: boolean, undone: boolean, since: number, tells: boolean,
 *   you: {host: boolean, held: number[],
 *   invite: string | null, tokens: Record<string, string>, standing: Standing[]}}} Doc
 */

/** @typedef {{text: string | null, rule: string | null, seat: number | null, event: any}} Line */
/** @typedef {{name: string, seat: number | null, text: string, number: number, time?: number}} ChatLine */
/** @typedef {{label: string, p: string, share: number, text: string}} Chance */

/**
 * One state of a live table, with the log lines that led to it from the last one.
 * @typedef {{doc: Doc, log: Line[], news: Line[], fresh: boolean}} Frame
 */

export {};
