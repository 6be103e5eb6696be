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
    area: "C1a",
  },
  drive: {
    title: _("Drive the sheep"),
    text: [
      _(
        "An order lets each of your people in one area act, and bring one animal along. Move your Short bows and one sheep toward the stable.",
      ),
    ],
    rule: "W15",
    area: "C2b",
  },
  herd: {
    title: _("A herd order"),
    text: [
      _(
        "Once a round, each kind of animal can take an order of its own, wherever its members stand. Give one to the sheep: the first reaches the stable door, and the others follow.",
      ),
    ],
    rule: "W14",
    area: "D1a",
  },
  guard: {
    title: _("A guard at the door"),
    text: [
      _("Play your Legend card for one more order, and bring your Short bows and a sheep to the stable door."),
    ],
    rule: "L1",
    area: "D1a",
  },
  stable: {
    title: _("Into the stable"),
    text: [
      _(
        "One more step takes a sheep inside for good, out of the beasts’ reach. Your Short bows can drive it in.",
      ),
    ],
    rule: "W19",
    area: "D1a",
  },
  end_turn: {
    title: _("You cannot save them all"),
    text: [
      _(
        "Your orders are spent, and the oxen and horses are still far out. Horses take two steps in one move, so they can wait. End your turn.",
      ),
    ],
    rule: "C6",
    area: "A3c",
  },
  free_shot: {
    title: _("The Griffin comes"),
    text: [
      _(
        "It is within range. Once a round, Short bows may shoot right after another player’s order. Shoot: you see the exact odds first.",
      ),
    ],
    rule: "C9",
    area: "C2a",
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
        "A beast can heal at a mandrake grove. If a Peasant reaches the well, far to the east, he can call the Unicorn to fight for you.",
      ),
    ],
    rule: "W10",
    area: "C2a",
  },
  farewell: {
    title: _("You know the Wild Beasts"),
    text: [
      _(
        "Play on to bring the herds in, or start a new game. There, you can also be one of the beasts.",
      ),
    ],
    rule: "W1",
  },
};
