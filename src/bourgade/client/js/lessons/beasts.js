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
    area: "D2a",
  },
  drive: {
    title: _("Drive the sheep"),
    text: [
      _(
        "An order lets each of your people in one area act, and bring one animal along. Move your Short bows and their sheep toward the stable.",
      ),
    ],
    rule: "W15",
    area: "D2b",
  },
  herd: {
    title: _("A herd order"),
    text: [
      _(
        "Once a round, each kind of animal can take an order of its own, wherever its members stand and with no escort. Give one to the ox, and walk it to the stable door.",
      ),
    ],
    rule: "W14",
    area: "D1a",
  },
  guard: {
    title: _("A guard at the door"),
    text: [
      _("Play your Legend card for one more order. On your own turn, an Interruption is an order like any other: use it to bring your Short bows and the sheep to the door."),
    ],
    rule: "L1",
    area: "D1a",
  },
  stable: {
    title: _("Into the stable"),
    text: [
      _(
        "One more step takes an animal inside for good, out of the beasts’ reach. Your Short bows can drive one in: choose the ox, which is worth more.",
      ),
    ],
    rule: "W19",
    area: "D1a",
  },
  end_turn: {
    title: _("You cannot save them all"),
    text: [
      _(
        "Your orders are spent, and most horses and dogs are still far out, near the beasts. Horses take two steps in one move, so some may yet get home. End your turn.",
      ),
    ],
    rule: "C6",
    area: "A2a",
  },
  hold_fire: {
    title: _("Hold your fire"),
    text: [
      _("Your Short bows in the east could shoot at the Cockatrice now. Pass this time, and watch the Griffin."),
    ],
    rule: "C9",
    area: "G2a",
  },
  free_shot: {
    title: _("The Griffin comes"),
    text: [
      _(
        "It is within range. Once a round, Short bows may shoot right after another player’s order. Shoot: you see the exact odds first.",
      ),
    ],
    rule: "C9",
    area: "C2b",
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
        "A beast can heal at a mandrake grove. If a Peasant reaches the well, far to the west, he can call the Unicorn to fight for you.",
      ),
    ],
    rule: "W10",
    area: "C2b",
  },
  own_shot: {
    title: _("One shot each"),
    text: [
      _("The Short bows in the east still have theirs, so you are asked again. Pass once more."),
    ],
    rule: "C9",
    area: "G2a",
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
