/** The lessons on offer. Their games are scripted in each rule set's lessons/, and their words are here. */

import { request } from "../api.js";
import { _ } from "../i18n.js";
import { recall } from "../storage.js";

/** @import { Coach } from "./coach.js" */

export const LESSONS = [
  {
    id: "harbour",
    cover: "harbour",
    title: _("Your first village"),
    text: _("Give orders, harvest, build and recruit, then load the ship and bluff its captain."),
    minutes: 12,
  },
  {
    id: "beasts",
    cover: "beasts",
    title: _("Bring the herds home"),
    text: _("Drive your animals to the stable, and fight off the Griffin."),
    minutes: 5,
  },
  {
    id: "battle",
    cover: "bridgehead",
    title: _("Lead a battle"),
    text: _("Command troops with a hero, shoot, and force a bridge."),
    minutes: 4,
  },
  {
    id: "princes",
    cover: "princes",
    title: _("The blank map"),
    text: _("Lead a Prince into the unknown, one hex at a time."),
    minutes: 3,
  },
];

/** @type {Record<string, () => Promise<import("./coach.js").Words>>} */
const WORDS = {
  harbour: () => import("./harbour.js"),
  beasts: () => import("./beasts.js"),
  battle: () => import("./battle.js"),
  princes: () => import("./princes.js"),
};

/**
 * The request that creates a lesson's table.
 * @param {string} id
 * @returns {Promise<object>}
 */
export async function lessonTable(id) {
  const { table } = await request("GET", `/lessons/${id}`);
  table.seats[0].name = recall("name", "") || undefined;
  return table;
}

/**
 * The coach of a lesson's table. A table can be tagged with any name, and then gets no advice.
 * @param {string} id
 * @returns {Promise<Pick<Coach, "advise">>}
 */
export async function coach(id) {
  if (!Object.hasOwn(WORDS, id)) return { advise: () => null };
  const [plan, words, { Coach }] = await Promise.all([
    request("GET", `/lessons/${id}`),
    WORDS[id](),
    import("./coach.js"),
  ]);
  return new Coach(plan, words);
}
