/** The words of the lesson on the harbour. */

import { _ } from "../i18n.js";

/** @type {Record<string, import("./coach.js").Page>} */
export const PAGES = {
  welcome: {
    title: _("A ship is waiting"),
    text: [
      _(
        "Villages race to fill its holds with wood, stone, wheat and livestock. Each slot that you fill earns 1 renown, and most renown wins.",
      ),
      _("The ship sails once five holds are full, or after seven rounds."),
    ],
    rule: "A2",
    point: "hold",
  },
  village: {
    title: _("Your village"),
    text: [
      _(
        "The round red tokens are yours: three Peasants and your Burgher. Aldric, in blue, lives to the south.",
      ),
      _(
        "Dotted paths cut the hexes into areas, and units move from area to area. Point at anything, or tap it, to learn what it is.",
      ),
    ],
    rule: "C1",
    area: "A2a",
  },
  council: {
    title: _("The Council"),
    text: [
      _(
        "Each round, everyone gets one order and takes one Council card. Take Market day: its wheat will pay for your first building.",
      ),
    ],
    rule: "C7",
  },
  deploy: {
    title: _("A free unit"),
    text: [
      _(
        "At the start of each of your turns, your house brings out one unit for free. Choose the Pikemen.",
      ),
    ],
    rule: "A20",
  },
  build: {
    title: _("Build"),
    text: [
      _(
        "An order lets each of your units in one area take one action. Have a Peasant pitch a tent, for 1 wheat and the XP that your Burgher earns.",
      ),
      _("Build early: the Council gives more orders to a village that has built."),
    ],
    rule: "A21",
    area: "A2a",
  },
  harvest: {
    title: _("Harvest"),
    text: [
      _(
        "The others still have their action. Send your two other Peasants to the plain: each unit that enters may take a tree, a rock or an animal for free.",
      ),
    ],
    rule: "A15",
    area: "A2b",
  },
  move: {
    title: _("Move"),
    text: [
      _(
        "Drag your Burgher and your Pikeman to the lit area, or tap it. In a real game, tap a unit first to leave it behind.",
      ),
    ],
    rule: "C12",
    area: "B2a",
  },
  end_turn: {
    title: _("End your turn"),
    text: [
      _(
        "Your order is spent. Keep your Legend card for later, end your turn, and watch Aldric play.",
      ),
    ],
    rule: "C6",
    point: "players",
  },
  load: {
    title: _("To the ship"),
    text: [
      _(
        "Everyone has played, so the round ends with the Camp. You take turns to put one token on an empty slot of the hold, until all have passed.",
      ),
      _("Load your wood, for 1 renown."),
    ],
    rule: "A34",
    point: "hold",
  },
  bluff: {
    title: _("Bluff the captain"),
    text: [
      _(
        "Nobody asked for stone, but you may pass it off as something else. On a Shield, one chance in two, it scores. Otherwise it is lost, and a Kill costs you a unit too.",
      ),
      _("Offer your stone as an ox."),
    ],
    rule: "A35",
    point: "hold",
  },
  second_round: {
    title: _("He believed you"),
    text: [
      _(
        "That makes 2 renown. In round two you pick first: take The guilds, and your tent earns you a second order.",
      ),
    ],
    rule: "C7",
  },
  deploy_again: {
    title: _("More hands"),
    text: [
      _("Peasants build, fish, and reap 1 wheat each where a bush grows. Bring out a new one."),
    ],
    rule: "A20",
  },
  forest: {
    title: _("Into the woods"),
    text: [
      _(
        "The short way to the wheat field is through the forest, which may hide an ambush. You roll a black die to go in, and are safe on a Shield. Try it.",
      ),
    ],
    rule: "A27",
    area: "A3a",
  },
  ambushed: {
    title: _("Ambush!"),
    text: [
      _(
        "No Shield, so Aldric was allowed to put his Wolves there. Your Peasants stay home, and the rest of that order is lost. Make your risky moves last.",
      ),
    ],
    rule: "A27",
    area: "A3a",
  },
  onward: {
    title: _("Your second order"),
    text: [_("Take the long, safe way with your Burgher and your Pikeman.")],
    rule: "C9",
    area: "B3a",
  },
  end_again: {
    title: _("End your turn"),
    text: [_("Wolves get a free Charge in each of their turns. Watch what Aldric does with his.")],
    rule: "C6",
    area: "A3b",
  },
  devoured: {
    title: _("Wolves devour"),
    text: [
      _(
        "Aldric’s Wolves ran to the pasture and devoured a sheep. That is an action, and earns him 1 renown.",
      ),
    ],
    rule: "A30",
    area: "A3b",
  },
  own_ambush: {
    title: _("Your own ambush"),
    text: [
      _(
        "Fields and hills hide Plague-bearers, as forests hide Wolves. Aldric has missed his roll for the wheat field: stop him with yours.",
      ),
    ],
    rule: "A28",
    area: "B3c",
  },
  third_round: {
    title: _("Round three"),
    text: [_("Take Market day for its wheat and its order, and then bring out another Peasant.")],
    rule: "C7",
  },
  creep: {
    title: _("A free step"),
    text: [
      _(
        "Plague-bearers move once for free in each of your turns. Send them toward the civilian in the village to the south.",
      ),
    ],
    rule: "A29",
    area: "B3b",
  },
  contaminate: {
    title: _("Contaminate"),
    text: [
      _(
        "It takes one order to reach him, and one to contaminate him. That earns 2 renown, and Aldric can no longer recruit him.",
      ),
    ],
    rule: "A30",
    area: "B4a",
  },
  card: {
    title: _("Play a Legend card"),
    text: [
      _(
        "Between orders, you may play cards from your secret hand, paying in Legend tokens. Watchfulness gives one more order.",
      ),
    ],
    rule: "L1",
    point: "hand",
  },
  recruit: {
    title: _("Recruit"),
    text: [
      _(
        "The Burgher recruits one unit for 1 wheat and 1 XP. Take the Archers: the Council pays for soldiers, and they can clear a field. An attack shows its exact odds before you commit.",
      ),
    ],
    rule: "A25",
    area: "B3a",
  },
  scoring: {
    title: _("How to score"),
    text: [
      _(
        "1 renown for each slot that you fill, 1 for each animal devoured, and 2 for each civilian contaminated.",
      ),
      _(
        "Your Burgher can also recruit one civilian, who is often worth 4 or more at the end. The Goals tab always shows where everyone stands.",
      ),
    ],
    rule: "A2",
    point: "hold",
  },
  yours: {
    title: _("The village is yours"),
    text: [
      _(
        "From here on the dice are real and the choices are yours. Bring your Peasants to the wheat field, hold it, and beat Aldric.",
      ),
      _(
        "If in doubt, ask for a hint. You can undo anything until a die is rolled or somebody else decides.",
      ),
    ],
    rule: "A1",
    point: "hint",
  },
};

/** For the free play that follows, by prompt. @type {Record<string, import("./coach.js").Page>} */
const TIPS = {
  council: {
    title: _("Choosing a card"),
    text: [
      _(
        "An extra order is seldom wasted. A Reactivation can even go on an area that you have already ordered.",
      ),
    ],
    rule: "C9",
  },
  order: {
    title: _("Make each order count"),
    text: [
      _(
        "An order does most where most of your units stand. Several Peasants on one bush each harvest wheat.",
      ),
    ],
    rule: "C8",
  },
  act: {
    title: _("Any slot will do"),
    text: [
      _(
        "Peasants can fish from a bridge or the mill. A cart near the mill grinds wheat into flour. Fish and flour fill any slot, with no bluff.",
      ),
    ],
    rule: "A17",
  },
  ambush: {
    title: _("Your own ambush"),
    text: [
      _(
        "Aldric missed his roll. Stop him now: your Wolves can then devour animals, and your Plague-bearers contaminate civilians, both for renown.",
      ),
    ],
    rule: "A30",
  },
  load: {
    title: _("Load or keep?"),
    text: [
      _(
        "Tokens are worth nothing at the end. In the last round, bluff with all that you cannot load.",
      ),
    ],
    rule: "A35",
  },
  other: {
    title: _("Civilians"),
    text: [
      _(
        "Your Burgher can recruit one civilian, by going to their area. Each gives renown at the end in their own way: the Priest counts your Peasants.",
      ),
    ],
    rule: "A31",
  },
  over: {
    title: _("The ship has sailed"),
    text: [
      _(
        "You have played a whole game. Try it with four villages, which gives you a neighbour on each side.",
      ),
    ],
    rule: "A1",
  },
};

/**
 * A tip that suits the decision, until the game is over.
 * @param {import("./coach.js").View} view
 */
export function afterwards({ phase, prompt, actions }) {
  if (phase === "over") return { ...TIPS.over, done: true };
  return (actions.length && TIPS[prompt?.id ?? ""]) || TIPS.other;
}
