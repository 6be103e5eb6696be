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
      _("This game lasts four rounds. A real one lasts seven."),
    ],
    rule: "A2",
    point: "hold",
  },
  village: {
    title: _("Your village"),
    text: [
      _(
        "The round red tokens in A2a are yours: three Peasants and your Burgher. Aldric lives across the river.",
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
        "Each round, everyone gets orders (three here, two in the full game) and takes one Council card. Take the card that gives XP: you will need it to build and recruit.",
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
  order: {
    title: _("Give an order"),
    text: [
      _(
        "An order goes on an area, and lets each of your units there take one action. Click your lit village.",
      ),
    ],
    rule: "C8",
    area: "A2a",
  },
  earn: {
    title: _("A bonus action"),
    text: [
      _(
        "Some actions are free. Whenever he is under orders, once a turn, your Burgher can earn you 1 XP. Take it.",
      ),
    ],
    rule: "C11",
  },
  move: {
    title: _("Move"),
    text: [
      _(
        "A move is one step, to a neighbouring area. First say where: click B1b, where a sheep is grazing.",
      ),
    ],
    rule: "C12",
    area: "B1b",
  },
  who: {
    title: _("Who goes?"),
    text: [_("Pick one Peasant, then confirm. The others keep their own actions.")],
    rule: "C11",
  },
  harvest: {
    title: _("Harvest"),
    text: [
      _(
        "A unit that enters an area may take an animal, a tree or a rock from it for free, and earns 1 XP. Take the sheep.",
      ),
    ],
    rule: "A15",
  },
  forest: {
    title: _("Into the woods"),
    text: [
      _(
        "The ship wants wood, but a forest may hide an ambush. You roll a black die to go in, and are safe on a Shield: one chance in two.",
      ),
      _("Click A1a, and send one Peasant."),
    ],
    rule: "A27",
    area: "A1a",
  },
  timber: {
    title: _("A Shield!"),
    text: [_("Your Peasant is through. Fell the tree for 1 wood.")],
    rule: "A15",
    point: "dice",
  },
  bush: {
    title: _("Off to the wheat"),
    text: [_("Wheat grows on the bush in A2b. Send your last Peasant there.")],
    rule: "A16",
    area: "A2b",
  },
  risk: {
    title: _("Try your luck again"),
    text: [_("Any unit can harvest a tree. Send your Pikeman to the forest in B2b.")],
    rule: "A27",
    area: "B2b",
  },
  ambushed: {
    title: _("Ambush!"),
    text: [
      _(
        "No Shield, so Aldric was allowed to put his Wolves there. Your Pikeman stays home, and the rest of that order is lost. Make your risky moves last.",
      ),
      _(
        "Fields, hills and rocky ground hide Plague-bearers in the same way. You can lay both kinds of ambush too.",
      ),
    ],
    rule: "A27",
    area: "B2b",
    point: "dice",
  },
  again: {
    title: _("Your second order"),
    text: [
      _(
        "An area takes only one Activation from you each round, but a unit that has moved on can act again. Click A2b.",
      ),
    ],
    rule: "C9",
    area: "A2b",
  },
  wheat: {
    title: _("Harvest wheat"),
    text: [
      _(
        "This takes a Peasant’s whole action, but a bush never runs out. Wheat pays for your recruits.",
      ),
    ],
    rule: "A16",
  },
  onward: {
    title: _("Your last order"),
    text: [_("Give it to the Peasant in B1b, move him to B1a, and take the ox.")],
    rule: "A15",
    area: "B1b",
  },
  end_turn: {
    title: _("End your turn"),
    text: [
      _(
        "You have wood, wheat, a sheep and an ox. Keep your Legend card for later, end your turn, and watch Aldric play.",
      ),
    ],
    rule: "C6",
    point: "players",
  },
  rival: {
    title: _("To the ship"),
    text: [
      _(
        "Everyone has played, so the round ends with the Camp. You take turns to put one token on an empty slot of the hold, until all have passed.",
      ),
    ],
    rule: "A34",
    point: "hold",
  },
  load: {
    title: _("Load"),
    text: [_("The hold asks for sheep. Load yours, for 1 renown.")],
    rule: "A34",
    point: "hold",
  },
  load_more: {
    title: _("Load again"),
    text: [_("Aldric took the other sheep’s slot: first come, first served. Now load your wood.")],
    rule: "A34",
    point: "hold",
  },
  bluff: {
    title: _("Bluff the captain"),
    text: [
      _(
        "Nobody asked for an ox, but you may pass it off as something else. On a Shield it scores. Otherwise it is lost, as Aldric’s just was, and a Kill costs you a unit too.",
      ),
      _("Offer your ox as stone."),
    ],
    rule: "A35",
    point: "hold",
  },
  keep: {
    title: _("He believed you"),
    text: [_("That makes 3 renown. You have a better use for your wheat, so pass.")],
    rule: "A34",
  },
  second_round: {
    title: _("Round two"),
    text: [_("This time you pick first. Take the extra Activation order.")],
    rule: "C7",
  },
  deploy_again: {
    title: _("More hands"),
    text: [_("Only Peasants can build, and yours are all away. Bring out a new one.")],
    rule: "A20",
  },
  card: {
    title: _("Play a Legend card"),
    text: [
      _(
        "Between orders, you may play cards from your secret hand, paying in Legend tokens. Good year gives 2 wheat.",
      ),
    ],
    rule: "L1",
    point: "hand",
  },
  order_home: {
    title: _("Back to work"),
    text: [_("Give an order to your village. Its three units will each do something different.")],
    rule: "C8",
    area: "A2a",
  },
  build: {
    title: _("Build"),
    text: [
      _("Have the Peasant put up a tent, for 1 wheat and 1 XP. It lets you recruit soldiers."),
      _(
        "He can also build a larger house, a campfire, a cart or a bridge. “Not available” tells you what each one needs.",
      ),
    ],
    rule: "A21",
  },
  recruit: {
    title: _("Recruit"),
    text: [_("The Burgher recruits one unit for 1 wheat and 1 XP. Take the Archers.")],
    rule: "A25",
  },
  attack: {
    title: _("Drive off the Wolves"),
    text: [
      _(
        "Your Pikeman can attack a neighbouring area. Click B2b: you see the exact odds before you commit.",
      ),
    ],
    rule: "C15",
    area: "B2b",
  },
  reroll: {
    title: _("Only a Push"),
    text: [
      _(
        "A Push would only move them. Once in each attack you may pay 1 XP to roll a die again. Do so.",
      ),
    ],
    rule: "C16",
    point: "dice",
  },
  advance: {
    title: _("The Wolves are gone"),
    text: [
      _(
        "The forest let them roll their defence twice, but no Shield came to cancel your Disrupt. You earn 2 XP. Advance into the forest, with no ambush roll, and fell its tree.",
      ),
    ],
    rule: "C22",
    area: "B2b",
  },
  finish: {
    title: _("Finish the order"),
    text: [
      _(
        "An order lasts until you say that it is done, or nothing is left to do. Only the Burgher’s free XP is left: take it.",
      ),
    ],
    rule: "C11",
  },
  yours: {
    title: _("The village is yours"),
    text: [
      _(
        "From here on the dice are real and the choices are yours. You have three orders left this turn. Gather what the hold asks for, and beat Aldric.",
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
        "Peasants can fish from a bridge or the mill, and in this lesson from a bank too. A cart near the mill grinds wheat into flour. Fish and flour fill any slot, with no bluff.",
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
        "You have played a whole game. A real one has a larger map and up to four villages, and you choose where yours stands.",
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
