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
    area: "A1a",
  },
  council: {
    title: _("The Council"),
    text: [
      _("Each round, everyone gets two orders and takes one Council card. Take Muster, for a third order."),
    ],
    rule: "C7",
  },
  deploy: {
    title: _("A free unit"),
    text: [
      _("At the start of each of your turns, your house brings out one unit for free. Choose a Peasant: they reap, fish and build."),
    ],
    rule: "A20",
  },
  forest: {
    title: _("Into the woods"),
    text: [
      _("An order lets each of your units in one area take one action. Send them all into the forest, for its tree. It may hide an ambush: you roll a black die, and are safe on a Shield."),
    ],
    rule: "A27",
    area: "B1a",
  },
  harvest: {
    title: _("Harvest"),
    text: [
      _("A Shield, and the wood is yours. Each unit that enters an area may take a tree, a rock or an animal for free. Use your second order to fetch the ox."),
    ],
    rule: "A15",
    area: "C2b",
  },
  onward: {
    title: _("Move"),
    text: [
      _("An area takes one Activation order a round, so units that keep moving can be ordered again. Drag yours to the sheep, or tap its area."),
    ],
    rule: "C9",
    area: "C2a",
  },
  end_turn: {
    title: _("End your turn"),
    text: [
      _("Your orders are spent. Keep your Legend card for later, end your turn, and watch Aldric play."),
    ],
    rule: "C6",
    point: "players",
  },
  ambush: {
    title: _("Ambush!"),
    text: [
      _("Aldric has missed his roll for the forest. Put your Wolves there, and his order is lost. Fields, hills and rocks hide Plague-bearers in the same way."),
    ],
    rule: "A27",
    area: "B3a",
  },
  load: {
    title: _("To the ship"),
    text: [
      _(
        "Everyone has played, so the round ends with the Camp. You take turns to put one token on an empty slot of the hold, until all have passed.",
      ),
      _("Load your sheep, for 1 renown."),
    ],
    rule: "A34",
    point: "hold",
  },
  keep: {
    title: _("Load or keep?"),
    text: [
      _("The ship would take your wood too, but a wood and an ox make a cart, which may earn far more. Pass."),
    ],
    rule: "A23",
    point: "hold",
  },
  second_round: {
    title: _("Round two"),
    text: [
      _("This time you pick first. Take Muster again, and then bring out a Pikeman to guard your home."),
    ],
    rule: "C7",
  },
  wolves: {
    title: _("A free Charge"),
    text: [
      _("Wolves move and attack for free at the start of each of your turns. Run yours to the sheep, and leave it on the map for now."),
    ],
    rule: "A29",
    area: "C3a",
  },
  devour: {
    title: _("Wolves devour"),
    text: [
      _("Give them an order to devour it, for 1 renown. Plague-bearers can do as much to a civilian, for 2."),
    ],
    rule: "A30",
    area: "C3a",
  },
  river: {
    title: _("To the river"),
    text: [
      _("Bring your people to the bank. There they can fish, reap the wheat and meet the Merchant."),
    ],
    rule: "A16",
    area: "D1b",
  },
  build: {
    title: _("Build"),
    text: [
      _("With your last order, have one Peasant build a cart. It grinds wheat next to the mill’s hex, as here."),
    ],
    rule: "A23",
    area: "D1b",
  },
  reap: {
    title: _("Reap"),
    text: [
      _("The other Peasants still have their action. Each reaps 1 wheat, and the bush never runs out."),
    ],
    rule: "A16",
    area: "D1b",
  },
  recruit: {
    title: _("Recruit"),
    text: [
      _("For 1 wheat and 1 XP, your Burgher recruits a unit, or one civilian in the whole game. Take the Merchant: at the end, she scores for the wheat in the holds."),
    ],
    rule: "A31",
    area: "D1b",
  },
  discussion: {
    title: _("A word with her"),
    text: [
      _("A civilian offers a small gift, or a gamble for a larger one. Give the safe answer."),
    ],
    rule: "A32",
  },
  end_again: {
    title: _("End your turn"),
    text: [
      _("An attack shows its exact odds before you commit, but there is nobody to fight yet. End your turn."),
    ],
    rule: "C6",
    point: "players",
  },
  load_again: {
    title: _("To the ship"),
    text: [
      _("Load one of your two wheat."),
    ],
    rule: "A34",
    point: "hold",
  },
  bluff: {
    title: _("Bluff the captain"),
    text: [
      _("You may pass a token off as something else. On a Shield, one chance in two, it scores. Otherwise it is lost, and a Kill costs you a unit too."),
      _("Offer your other wheat as a horse."),
    ],
    rule: "A35",
    point: "hold",
  },
  third_round: {
    title: _("He believed you"),
    text: [
      _("With the Merchant’s point, that makes 5 renown. Take Lookout for its Legend token, bring out a Peasant, and leave your Wolves where they are."),
    ],
    rule: "C7",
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
  mill: {
    title: _("Flour"),
    text: [
      _("Reap again, and have the cart grind it all. Flour fills any slot, with no bluff. So does fish, but a Peasant catches one only half the time."),
    ],
    rule: "A23",
    area: "D1b",
  },
  scoring: {
    title: _("How to score"),
    text: [
      _("1 renown for each slot that you fill, 1 for each animal devoured, and 2 for each civilian contaminated."),
      _("Your civilian is often worth 4 or more at the end. The Goals tab always shows where everyone stands."),
    ],
    rule: "A2",
    point: "hold",
  },
  yours: {
    title: _("The village is yours"),
    text: [
      _(
        "From here on the dice are real and the choices are yours. Keep the cart turning, guard it well, and beat Aldric.",
      ),
      _(
        "If in doubt, ask for a hint. You can undo your moves until a die is rolled, a card is drawn or played, or somebody else decides.",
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
        "Peasants can fish from a bank or a bridge. A cart near the mill grinds wheat into flour. Fish and flour fill any slot, with no bluff.",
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
