/** Fights, ambushes, bluffs and turned hexes get the middle of the board for a moment. */

import { emblem, icon } from "../art/index.js";
import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { rolledDie } from "./dice.js";
import { unitType } from "./terms.js";

/** @import { Die, Line } from "../types.js" */

const MOST_LINES = 4;
const MOST_FIGURES = 4;
const SHOWN_ROLLS = ["attack", "reroll", "defence", "cover", "ambush", "bluff"];
const OTHER_MOMENTS = ["ambush", "turn_hex", "hold_full"];

/** @param {Line} line */
const isShownRoll = ({ event }) => event.event === "roll" && SHOWN_ROLLS.includes(event.why ?? "");

/** @param {Line[]} news */
export function isSpectacular(news) {
  return news.some((line) => isShownRoll(line) || OTHER_MOMENTS.includes(line.event.event));
}

/**
 * @param {string[] | undefined} kinds
 * @param {number | null | undefined} seat
 */
function figures(kinds = [], seat = null) {
  const drawn = kinds
    .slice(0, MOST_FIGURES)
    .map((k) => icon("kind", k, { seat, type: unitType(k) }));
  return h("div", { class: "figures" }, drawn);
}

/** @param {Die[] | undefined} dice */
const thrown = (dice = []) =>
  h(
    "div",
    { class: "dice" },
    dice.map((each) => rolledDie(each)),
  );

/**
 * @param {Line[]} story
 * @returns {[string, import("../dom.js").Child]} A title and a picture.
 */
function staging(story) {
  const { event } = story[0];
  const last = (/** @type {string[]} */ ...whys) =>
    story.findLast((line) => whys.includes(line.event.why ?? ""))?.event;
  const side = (/** @type {import("../dom.js").Child[]} */ ...parts) =>
    h("div", { class: "party" }, ...parts);
  if (event.event === "attack") {
    const [attack, defence] = [last("attack", "reroll"), last("defence", "cover")];
    return [
      _("Attack"),
      [
        side(figures(event.kinds, event.seat), thrown(attack?.pool)),
        icon("ui", event.ranged ? "shoot" : "melee"),
        side(figures(event.defenders, event.defender), thrown(defence?.pool)),
      ],
    ];
  }
  if (event.event === "bluff") {
    const offered = side(emblem(event.seat ?? 0), icon("token", event.token ?? ""));
    return [_("A bluff"), [offered, thrown(last("bluff")?.dice), icon("any", "captain")]];
  }
  if (event.event === "hold_full") return [_("All aboard"), icon("any", "ship")];
  if (event.event === "turn_hex") return [_("A discovery"), icon("ui", "explore")];
  const sprung = story.find((line) => line.event.event === "ambush")?.event;
  const dice = thrown(last("ambush")?.dice);
  return sprung
    ? [_("Ambush!"), [dice, figures(sprung.kinds, sprung.seat)]]
    : [_("Is the way clear?"), dice];
}

export class Spectacle {
  /** The log and the announcer already say all of it. */
  element = h("div", { class: "spectacle", "aria-hidden": true, hidden: true });
  #timer = 0;

  /**
   * @param {Line[]} log
   * @param {number} count How many of its last lines are news.
   * @param {number} duration
   * @param {boolean} deciding Whether the reader now needs the board, to decide.
   */
  show(log, count, duration, deciding) {
    const opens = (/** @type {Line} */ { event }) =>
      ["attack", "bluff", "hold_full", "turn_hex"].includes(event.event) || event.why === "ambush";
    if (deciding && count) this.hide();
    if (!isSpectacular(log.slice(log.length - count))) return;
    const rest = log.slice(Math.max(0, log.findLastIndex(opens)));
    const end = rest.findIndex(({ event }) =>
      ["turn", "order", "round", "camp"].includes(event.event),
    );
    const story = end < 0 ? rest : rest.slice(0, end);
    if (!story.length) return;
    const [title, picture] = staging(story);
    const lines = story.filter(
      ({ text, event }) => text && (event.event !== "roll" || event.because),
    );
    fill(
      this.element,
      h("strong", {}, title),
      h("div", { class: "tableau" }, picture),
      lines.slice(-MOST_LINES).map(({ text }) => h("p", {}, text)),
    );
    this.element.hidden = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.hide(), duration);
  }

  hide() {
    this.element.hidden = true;
  }
}
