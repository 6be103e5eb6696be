/**
 * The plans of one decision, as `web/plans/offer.py` sends them.
 *
 * @typedef {object} Plan One gesture, and the engine's steps that it stands for.
 * @property {string} verb
 * @property {string} label
 * @property {number[]} steps
 * @property {boolean} stops Whether a roll or another's decision comes before its end.
 * @property {string[]} route
 * @property {string[]} targets The areas at which it is pointed.
 * @property {boolean} aimed Whether it is about an area, and not only done in one.
 * @property {string | null} thing The piece at which it is pointed.
 * @property {number[]} units
 * @property {string[]} orders
 * @property {{area: string, risk: string, chances: Record<string, string>}[]} risks
 * @property {Record<string, number>} gains
 * @property {string[]} forgoes
 * @property {boolean} wastes_command Whether it gives up a Command that could still be used.
 * @property {boolean} harmless Whether it is an attack that strikes only scenery.
 * @property {{after: number[], action: number} | null} gamble How to ask for its odds.
 * @property {Record<string, unknown>} [attack]
 * @property {Record<string, number>} [cost]
 * @property {string} [only] The units that go, if the others that were picked cannot.
 * @property {boolean} [commands] Whether it commands its stack, and does no more.
 *
 * @typedef {{area: string, units: number[], active: boolean, label: string, orders: string[],
 *   plans: Plan[]}} Stack
 * @typedef {{steps: number[], label: string}} Shortcut
 *
 * @typedef {object} Offer
 * @property {Stack[]} stacks
 * @property {number[]} gifts Steps that only take what is free.
 * @property {Shortcut & {unplayed: number} | null} ending
 * @property {(Shortcut & {area: string, kind: string})[]} repeats
 * @property {{actions: number[], label: string} | null} queue
 * @property {boolean} routine Whether declining gives up nothing that the player would miss.
 * @property {number | null} likely The step that gets the main button, if the first will not do.
 *
 * @typedef {{leave: number[], order: string | null}} Wishes
 */

export {};
