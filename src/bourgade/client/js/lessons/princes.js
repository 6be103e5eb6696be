/** The words of the lesson on the blank map. */

import { _ } from "../i18n.js";

/** @type {Record<string, import("./coach.js").Page>} */
export const PAGES = {
  welcome: {
    title: _("An unknown land"),
    text: [
      _(
        "Only the hexes under the Queens and Princes are face up. The others are nothing yet: each is drawn when somebody turns it.",
      ),
      _(
        "You lead the red court, in the south. Your Princes explore, and plant the banners that score.",
      ),
    ],
    rule: "X1",
  },
  select: {
    title: _("Pick a Prince"),
    text: [
      _(
        "The nearer a Prince is to his Queen, the farther he can go. Next to her, he has 4 movement points.",
      ),
      _("Click the lit Prince."),
    ],
    rule: "X4",
    area: "D6",
  },
  explore: {
    title: _("First point: explore"),
    text: [_("Turning up a hex next to him costs 1 point. Click the lit one.")],
    rule: "X5",
    area: "D5",
  },
  step_in: {
    title: _("A plain"),
    text: [
      _(
        "The step into the hex that he has just turned is free, and up to you. Click it again to step in.",
      ),
    ],
    rule: "X5",
  },
  second_point: {
    title: _("Second point"),
    text: [
      _("The number on his token shows the points left. Explore the lit hex."),
      _("Once a hex is turned, you cannot undo what came before."),
    ],
    rule: "X7",
  },
  climb: {
    title: _("A mountain"),
    text: [_("A mountain is land like a plain, and takes no longer to enter. Step into it.")],
    rule: "X5",
  },
  third_point: {
    title: _("Third point"),
    text: [_("Two points are left. Explore the next hex.")],
    rule: "X5",
  },
  coast: {
    title: _("The sea stops him"),
    text: [
      _(
        "Crossing a coast takes a whole move. He could have put to sea only with his first point, so he stays on the mountain.",
      ),
      _("His fourth point is still good. Explore once more."),
    ],
    rule: "X6",
  },
  stay: {
    title: _("He need not enter"),
    text: [
      _("Another plain. He could step in, but the mountain is worth more: choose to stay."),
      _("All four hexes stay face up, entered or not."),
    ],
    rule: "X8",
  },
  banner: {
    title: _("Plant a banner"),
    text: [
      _(
        "A Prince who ends his move on land, near enough to his Queen, may plant a banner. Here it scores 3 for the mountain, and 3 more as your first on this island.",
      ),
      _("Click the lit hex."),
    ],
    rule: "Q4",
  },
  queen: {
    title: _("The Queen follows"),
    text: [
      _(
        "Last, the Queen may take one step. She never turns a hex. Bring her closer, to keep her Princes quick.",
      ),
    ],
    rule: "X3",
  },
  farewell: {
    title: _("You know the blank map"),
    text: [
      _(
        "Each new island scores again, so the sea is worth crossing. Play on to see who plants best.",
      ),
      _(
        "The harbour can be played on a blank map too. There, Peasants, Dogs, Knights and the Burgher explore.",
      ),
    ],
    rule: "Q6",
  },
};
