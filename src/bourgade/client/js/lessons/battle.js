/** The words of the lesson on battles. */

import { _ } from "../i18n.js";

/** @type {Record<string, import("./coach.js").Page>} */
export const PAGES = {
  welcome: {
    title: _("A river to cross"),
    text: [
      _(
        "You lead the French, in red. Each battle has its own goals. Here you score for each enemy defeated, and at the end of each round for holding the bridge or the hamlet.",
      ),
    ],
    rule: "B4",
    area: "C2x",
  },
  hero: {
    title: _("Few orders, many troops"),
    text: [
      _(
        "An order activates only one area. But your Constable has Command: under an Activation order, he also activates two units near him. Give him one.",
      ),
    ],
    rule: "C23",
    area: "B2a",
  },
  command: {
    title: _("Command the crossbows"),
    text: [_("They are one hex from him, so within his range. Commanding them costs no order.")],
    rule: "C23",
    area: "C3b",
  },
  volley: {
    title: _("A volley"),
    text: [
      _(
        "Shoot at the Pikemen who bar the bridge. Each Kill or Disrupt takes one off the map, unless they roll a Shield against it.",
      ),
    ],
    rule: "C17",
    area: "C2a",
  },
  march: {
    title: _("The Constable still has his action"),
    text: [
      _("Two points! Now move him to the bank. There is room for only one Foot Knight beside him."),
    ],
    rule: "C4",
    area: "C2b",
  },
  bridge: {
    title: _("On to the bridge"),
    text: [
      _("Units that have moved to an area with no order can take another there. Take the bridge."),
    ],
    rule: "C9",
    area: "C2x",
  },
  melee: {
    title: _("A melee"),
    text: [_("With your last order, attack the Pikeman who is left. You see the odds first.")],
    rule: "C15",
    area: "C2a",
  },
  reroll: {
    title: _("Experience"),
    text: [
      _(
        "Your hits have earned XP, and 1 XP buys a re-roll. Keep these dice: for 4 XP, the Constable takes a stronger card.",
      ),
    ],
    rule: "B5",
    point: "dice",
  },
  hold: {
    title: _("Hold the bridge"),
    text: [_("You could advance into the empty area, but it is the bridge that scores. Stay.")],
    rule: "C22",
    area: "C2x",
  },
  end_turn: {
    title: _("The English are next"),
    text: [_("Your orders are spent. End your turn.")],
    rule: "C6",
  },
  wounds: {
    title: _("Guard your hero"),
    text: [
      _(
        "An arrow hits, and you choose who takes it. Give it to the Constable, who has six hit points. But take care: if he falls, you lose at once.",
      ),
    ],
    rule: "C20",
    area: "C2x",
  },
  farewell: {
    title: _("You know how to lead a battle"),
    text: [
      _(
        "Play on for the hamlet, or win at once by holding the keep at the end of a round. The goals of every battle are listed beside its map.",
      ),
    ],
    rule: "B4",
    area: "D2b",
  },
};
