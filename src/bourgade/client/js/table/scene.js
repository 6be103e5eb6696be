/** The table's frame, board and panels: all that a live game and a replay have in common. */

import { emblem } from "../art/index.js";
import { Board } from "../board/board.js";
import { dialog } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { iconButton, seatStyle } from "../widgets.js";
import {
  councilCards,
  handCards,
  holdCard,
  holdSlots,
  moveStatus,
  reserves,
  roundTrack,
} from "./commons.js";
import { diceTray, latestRolls } from "./dice.js";
import { explainTerms, explainThing } from "./explain.js";
import { Log } from "./log.js";
import { seatPanels, seatStrip } from "./seats.js";
import { motionSpeed } from "./settings.js";
import { Tabs } from "./tabs.js";
import { layout, term } from "./terms.js";
import { hideTip, openTipRule, refreshTip, showTip } from "./tooltip.js";

/** @import { Line, Position } from "../types.js" */
/** @import { Child } from "../dom.js" */

const ZOOM_STEP = 1.35;
const BROAD = 1.7;
const LONG_PROMPT = 90;
const MOST_ANNOUNCED = 8;

/**
 * What a click on the board may do.
 * @typedef {object} Player
 * @property {(area: string, event: Event) => unknown} clickArea
 * @property {(unit: number, event: Event) => unknown} clickUnit
 * @property {(element: HTMLElement) => boolean} clickPiece
 * @property {(area: string) => Child} preview
 */

/** Whether the map is so much wider than tall that the players are better shown under it. */
function isBroad() {
  const span = (/** @type {number} */ axis) => {
    const values = layout.hexes.map(({ centre }) => centre[axis]);
    return Math.max(...values) - Math.min(...values) + 2;
  };
  return span(0) / span(1) > BROAD;
}

export class Scene {
  /** @type {Player | null} */
  player = null;

  /** The places that the table or the replay viewer fills. */
  menu = h("nav", { "aria-label": _("Table") });
  tools = h("div", { class: "tools" });
  notices = h("div", { class: "notices" });
  controls = h("div", { class: "controls", tabindex: -1 });
  tabs = new Tabs();
  panes = h("div", { class: "panes" });

  #title = h("h1");
  #round = h("div", { class: "round", "data-part": "round" });
  #promptSeat = h("span", { class: "prompt-seat" });
  #prompt = h("p", { id: "prompt", role: "status" });
  #promptBar = h("div", { class: "prompt" }, this.#promptSeat, this.#prompt, this.tools);
  #boardBox = h("div", { class: "board-box" });
  #dice = h("div", { class: "dice-tray plaque", "data-part": "dice" });
  #move = h("div", { class: "move-status plaque" });
  #strip = h("div", { class: "strip" });
  #hold = h("section", { class: "hold" });
  #seats = h("ol", { class: "seats", "data-part": "players" });
  #council = h("section", { class: "council" });
  #hand = h("section", { class: "hand", "data-part": "hand" });
  #reserves = h("div", { class: "reserves" });
  #supply = button(
    _("Reserves and discards"),
    () => dialog(_("Reserves and discards"), this.#reserves),
    { class: "quiet supply" },
  );
  #announcer = h("div", {
    class: "sr-only",
    role: "log",
    "aria-live": "polite",
    "aria-label": _("Latest events"),
  });
  #log = new Log();

  /** @type {Map<Element, string>} */
  #drawn = new Map();
  #position;
  #stage;
  #board;

  /** @param {Position} position */
  constructor(position) {
    this.#position = position;
    this.#title.textContent = position.table.name;
    const zoom = h(
      "div",
      { class: "zoom" },
      iconButton("zoom_in", _("Zoom in"), () => this.#board.zoom(ZOOM_STEP)),
      iconButton("zoom_out", _("Zoom out"), () => this.#board.zoom(1 / ZOOM_STEP)),
      iconButton("fit", _("Show the whole board"), () => this.#board.fit()),
    );
    this.#stage = h(
      "section",
      { class: "arena", "aria-label": _("Board") },
      this.#boardBox,
      h("div", { class: "ledge" }, this.#move, this.#dice, zoom),
      this.notices,
    );
    const decision = h(
      "section",
      { class: "decision pane", "aria-label": _("Actions"), "data-part": "actions" },
      this.controls,
      this.#council,
    );
    const players = h(
      "section",
      { class: "players pane", "aria-label": _("Players") },
      this.#hold,
      this.#seats,
      this.#hand,
      this.#supply,
    );
    const log = h("section", { class: "log pane", "data-part": "log" }, this.#log.element);
    this.panes.append(decision, this.tabs.element, players, log);
    this.tabs.add("decision", _("Actions"), decision);
    this.tabs.add("players", _("Players"), players);
    this.tabs.add("log", _("Log"), log);
    this.element = h(
      "div",
      { class: isBroad() ? "table broad" : "table" },
      button(_("Skip to the actions"), () => this.focusControls(), { class: "skip" }),
      h(
        "header",
        { class: "table-bar" },
        h("a", { class: "brand", href: "/" }, "Bourgade"),
        this.#title,
        this.#round,
        this.menu,
      ),
      h("main", {}, this.#promptBar, this.panes, this.#stage, this.#strip, this.#announcer),
    );
    fill(document.body, this.element);
    this.#board = this.#makeBoard();
    this.element.addEventListener("click", (event) => {
      const piece =
        event.target instanceof Element && event.target.closest(".hand [data-card], [data-wants]");
      if (piece instanceof HTMLElement && this.player?.clickPiece(piece)) event.stopPropagation();
    });
    explainTerms();
  }

  /** @returns {import("./keys.js").Shortcut[]} */
  shortcuts() {
    return [
      { keys: ["a"], label: _("Go to the actions"), run: () => this.focusControls() },
      { keys: ["b"], label: _("Go to the board"), run: () => this.#focusBoard() },
      { keys: ["r"], label: _("Open the rule of what is being explained"), run: openTipRule },
      { keys: ["+", "="], label: _("Zoom in"), run: () => this.#board.zoom(ZOOM_STEP) },
      { keys: ["-"], label: _("Zoom out"), run: () => this.#board.zoom(1 / ZOOM_STEP) },
      { keys: ["0"], label: _("Show the whole board"), run: () => this.#board.fit() },
    ];
  }

  /**
   * @param {Position} position
   * @param {Line[]} log
   * @param {{news: Line[], animate: boolean, since?: number}} change
   */
  async show(position, log, { news, animate, since }) {
    this.#position = position;
    const { table, view, prompt, secrets } = position;
    const names = table.seats.map(({ name }) => name);
    const rolls = latestRolls(view, log);
    const offBoard = view.units.filter(({ at }) => !(at in view.areas));
    const wounded = view.units.map(({ wounds }) => wounds);
    this.#promptBar.style.setProperty("--seat", seatStyle(view.player)["--seat"]);
    this.#part(this.#prompt, prompt, () => prompt);
    this.#prompt.classList.toggle("long", prompt.length > LONG_PROMPT);
    this.#part(this.#promptSeat, view.player, () => view.player >= 0 && emblem(view.player));
    this.#part(this.#round, [view.round, view.phase], () => roundTrack(view));
    this.#part(this.#hold, [view.hold, view.holds_full, names], () => holdCard(position));
    this.#part(
      this.#seats,
      [view.seats, table.seats, view.order, view.player, view.seat, offBoard, wounded],
      () => seatPanels(position),
    );
    this.#part(
      this.#strip,
      [view.seats, names, view.order, view.player, view.seat, view.hold],
      () => [seatStrip(position), holdSlots(position)],
    );
    this.#part(this.#hand, [view.seat, view.seats.map(({ hand }) => hand), names], () =>
      handCards(position),
    );
    this.#part(this.#council, [view.council, view.phase, view.actions.length], () =>
      councilCards(view),
    );
    this.#part(this.#reserves, [view.reserve, view.deck, view.discards, offBoard, names], () =>
      reserves(position),
    );
    this.#part(this.#dice, rolls, () => diceTray(rolls));
    this.#part(this.#move, view.move, () => moveStatus(view));
    this.#supply.hidden = !Object.keys(layout.cards).length;
    this.element.classList.toggle("animated", animate && motionSpeed() > 0);
    this.#log.show(log, secrets, since);
    this.announce(news.flatMap((line) => line.text ?? []));
    await this.#board.show(view, {
      events: news.map((line) => line.event),
      speed: animate ? motionSpeed() : 0,
    });
    refreshTip();
  }

  /**
   * Have a screen reader say these.
   * @param {string[]} texts
   */
  announce(texts) {
    this.#announcer.append(...texts.slice(-MOST_ANNOUNCED).map((text) => h("p", {}, text)));
    while (this.#announcer.children.length > MOST_ANNOUNCED) this.#announcer.firstChild?.remove();
  }

  /**
   * @param {Record<string, string>} areas
   * @param {number[]} units
   */
  light(areas, units) {
    this.#board.light({ areas, units, path: this.#position.view.move?.path ?? [] });
  }

  /**
   * Mark the area that a button stands for, or none.
   * @param {string} [area]
   */
  point(area) {
    for (const old of this.#boardBox.querySelectorAll(".pointed")) old.classList.remove("pointed");
    if (area) this.areaElement(area).classList.add("pointed");
  }

  /** @param {string} area */
  bringTo(area) {
    this.#board.focusArea(area);
  }

  /** @param {string} area */
  areaElement(area) {
    return this.#boardBox.querySelector(`[data-area="${CSS.escape(area)}"]`) ?? this.#boardBox;
  }

  /**
   * The units that are drawn as one with this one.
   * @param {number} unit
   */
  stackOf(unit) {
    const stack = this.#boardBox
      .querySelector(`[data-units~="${unit}"]`)
      ?.getAttribute("data-units");
    return stack?.split(" ").map(Number) ?? [unit];
  }

  focusControls() {
    this.tabs.reveal("decision");
    const first =
      this.controls.querySelector(":not([hidden]) > [data-action]:enabled") ??
      this.controls.querySelector("button:enabled");
    /** @type {HTMLElement} */ (first ?? this.controls).focus();
  }

  #focusBoard() {
    const target =
      this.#boardBox.querySelector(".lit") ??
      this.#boardBox.querySelector("[tabindex='0']") ??
      this.#boardBox;
    /** @type {HTMLElement} */ (target).focus();
  }

  /**
   * Draw a part again only if what it shows has changed, so that focus and hover stay put.
   * @param {Element} element
   * @param {unknown} facts
   * @param {() => Child} content
   */
  #part(element, facts, content) {
    const key = JSON.stringify(facts ?? null);
    if (this.#drawn.get(element) !== key) fill(element, content());
    this.#drawn.set(element, key);
  }

  #makeBoard() {
    const tell = (
      /** @type {import("./explain.js").Thing} */ thing,
      /** @type {boolean} */ pin,
    ) => {
      const content = () => [
        this.player?.preview(thing.area),
        explainThing(this.#position, thing, !pin),
        !pin && h("small", { class: "muted" }, _("Right-click, or press I, for more.")),
      ];
      showTip(thing.element, () => h("div", {}, ...content()), {
        pin,
        within: this.#stage,
      });
    };
    return new Board(this.#boardBox, layout, {
      onArea: (area, event) => this.player?.clickArea(area, event),
      onUnit: (unit, event) => this.player?.clickUnit(unit, event),
      onInspect: (thing) => tell(thing, true),
      onHover: (_area, thing) => (thing ? tell(thing, false) : hideTip()),
      label: (category, id) =>
        category === "seat" ? this.#position.table.seats[Number(id)].name : term(category, id).name,
    });
  }
}
