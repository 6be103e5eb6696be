/** The words of the lesson on the Wild Beasts. */

import { _ } from "../i18n.js";

/** @type {Record<string, import("./coach.js").Page>} */
export const PAGES = {
  welcome: {
    title: _("Beasts at the edge of the village"),
    text: [
      _(
        "You lead the villagers, in red. The Griffin and the Cockatrice score by devouring your animals, and by wounding each other.",
      ),
      _(
        "You score for each animal alive at the end, and 1 more for each that is safe in the stable.",
      ),
    ],
    rule: "W2",
  },
  room: {
    title: _("Room is short"),
    text: [
      _(
        "The dots along an area’s edge are its spaces: dark ones are taken, pale ones are free. Nothing enters where it would not fit.",
      ),
    ],
    rule: "C4",
    area: "C2b",
  },
  order: {
    title: _("Give an order"),
    text: [
      _(
        "An order goes on an area, and lets each of your units there take one action. Click C2b, where two Peasants watch two sheep.",
      ),
    ],
    rule: "C8",
    area: "C2b",
  },
  drive: {
    title: _("Drive the sheep"),
    text: [
      _(
        "Under an area’s order, each of your people there lets one animal move too. Click C1a, the stable’s area.",
      ),
    ],
    rule: "W15",
    area: "C1a",
  },
  drovers: {
    title: _("Who goes?"),
    text: [_("Pick both sheep and one Peasant, then confirm.")],
    rule: "W15",
  },
  well: {
    title: _("To the well"),
    text: [_("Your other Peasant still has his action. Send him to the well, in D1b.")],
    rule: "W13",
    area: "D1b",
  },
  unicorn: {
    title: _("Call the Unicorn"),
    text: [
      _(
        "For 1 Legend token, she comes to a forest and fights for you. Each hit point that she keeps is a point. Call her to D2a.",
      ),
    ],
    rule: "W13",
    area: "D2a",
  },
  herd: {
    title: _("A herd order"),
    text: [
      _(
        "Once a round, each kind of animal can take an order of its own, wherever its members stand. Give one to the sheep.",
      ),
    ],
    rule: "W14",
  },
  stable: {
    title: _("Into the stable"),
    text: [
      _(
        "From the stable’s area, one more step takes them inside for good, out of the beasts’ reach. Send both in.",
      ),
    ],
    rule: "W19",
    area: "C1a",
  },
  horses: {
    title: _("Now the horses"),
    text: [
      _(
        "Nobody is with them, so only a herd order can move them. Give it, click C2a, and send both.",
      ),
    ],
    rule: "W14",
    area: "C3a",
  },
  gallop: {
    title: _("Two steps"),
    text: [_("Horses and dogs take two steps in one move. Go on to C2b with both.")],
    rule: "W16",
    area: "C2b",
  },
  end_turn: {
    title: _("You cannot save them all"),
    text: [_("Your orders are spent, and the ox is alone next to the Griffin. End your turn.")],
    rule: "C6",
    area: "B1b",
  },
  free_shot: {
    title: _("The ox is devoured"),
    text: [
      _(
        "But the Griffin has come within range. Once a round, Short bows may shoot right after another player’s order. Click B1b and shoot.",
      ),
    ],
    rule: "C9",
    area: "B1b",
  },
  reroll: {
    title: _("Two hits"),
    text: [
      _("A Kill and a Disrupt each wound a beast, unless a Shield cancels them. Keep these dice."),
    ],
    rule: "C20",
    point: "dice",
  },
  wounds: {
    title: _("Two wounds"),
    text: [
      _(
        "The hearts under the Griffin are its hit points. With none left, it is out of the game and scores nothing.",
      ),
      _(
        "A beast can heal at a mandrake grove, like the one in A2a. Peasants, Short bows and the Unicorn can destroy the groves first.",
      ),
    ],
    rule: "W10",
    area: "B1b",
  },
  farewell: {
    title: _("You know the Wild Beasts"),
    text: [
      _(
        "Play on for two rounds to bring the horses in, or start a real game. There, you can also be one of the beasts.",
      ),
    ],
    rule: "W1",
  },
};
