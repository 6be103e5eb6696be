/** The table's frame, board and panels: all that a live game and a replay have in common. */

import { emblem } from "../art/index.js";
import { Board } from "../board/board.js";
import { dialog } from "../chrome.js";
import { button, fill, h, redraw } from "../dom.js";
import { _ } from "../i18n.js";
import { iconButton, seatStyle } from "../widgets.js";
import {
  councilCards,
  counters,
  handCards,
  holdCard,
  holdSlots,
  moveStatus,
  reserves,
  roundTrack,
} from "./commons.js";
import { diceTray, latestRolls } from "./dice.js";
import { explainTerms, explainThing } from "./explain.js";
import { goalsPanel } from "./goals.js";
import { usingKeyboard } from "./keys.js";
import { Log } from "./log.js";
import { seatPanels, seatStrip } from "./seats.js";
import { motionSpeed, paced } from "./settings.js";
import { sound } from "./sounds.js";
import { Spectacle } from "./spectacle.js";
import { Tabs } from "./tabs.js";
import { layout, term } from "./terms.js";
import { hideTip, openTipRule, refreshTip, showTip } from "./tooltip.js";

/** @import { Goal, Line, Position } from "../types.js" */
/** @import { Inspected, Lights, Marks, Trail } from "../board/types.js" */
/** @import { Child } from "../dom.js" */

const ZOOM_STEP = 1.35;
const BROAD = 1.7;
const LONG_PROMPT = 64;
const MOST_ANNOUNCED = 8;
const MOST_TRAILS = 12;
const SPECTACLE_MS = 2400;

/**
 * What a click on the board may do.
 * @typedef {object} Player
 * @property {(thing: Inspected, event: Event) => boolean} choose
 * @property {(thing: Inspected) => number[] | undefined} grab
 * @property {(thing: Inspected | null) => void} drop
 * @property {(element: HTMLElement) => boolean} clickPiece
 * @property {(thing: Inspected | null) => Child} preview
 */

/** Whether the map is so much wider than tall that the players are better shown under it. */
function isBroad() {
  const span = (/** @type {number} */ axis) => {
    const values = layout.hexes.map(({ centre }) => centre[axis]);
    return Math.max(...values) - Math.min(...values) + 2;
  };
  return span(0) / span(1) > BROAD;
}

/**
 * @param {Line[]} lines
 * @param {number | null} reader
 * @returns {Trail[]}
 */
function trailsOf(lines, reader) {
  const moves = lines.flatMap(({ event: { event, from, to }, seat }) =>
    from && to && seat !== null && seat !== reader && ["move", "attack"].includes(event)
      ? [{ areas: [from, to], seat, style: event === "move" ? "route" : "blow" }]
      : [],
  );
  return /** @type {Trail[]} */ (moves.slice(-MOST_TRAILS));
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

  #spectacle = new Spectacle();
  #goals = h("div", {
    class: "scroll goals",
    tabindex: 0,
    role: "group",
    "aria-label": _("Goals"),
  });
  /** Where the others have gone since the reader's last decision. @type {Trail[]} */
  #trails = [];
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
      this.#spectacle.element,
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
    const goals = h("section", { class: "pane" }, this.#goals);
    const log = h("section", { class: "log pane", "data-part": "log" }, this.#log.element);
    this.panes.append(decision, this.tabs.element, players, log, goals);
    this.tabs.add("decision", _("Actions"), decision);
    this.tabs.add("players", _("Players"), players);
    this.tabs.add("log", _("Log"), log);
    this.tabs.add("goals", _("Goals"), goals);
    this.#stage.addEventListener("pointerdown", () => this.uncover());
    for (const type of ["pointerover", "click"]) {
      log.addEventListener(type, ({ target }) => {
        const line = target instanceof Element && target.closest("[data-place]");
        this.point((line && line.getAttribute("data-place")) || undefined);
      });
    }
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
   * @param {{news: Line[], pace: number, since?: number}} change
   */
  async show(position, log, { news, pace, since }) {
    const speed = pace * motionSpeed();
    this.#position = position;
    const { table, view, prompt, secrets } = position;
    const names = table.seats.map(({ name }) => name);
    const rolls = latestRolls(view, log);
    const offBoard = view.units.filter(({ at }) => !(at in view.areas));
    const wounded = view.units.map(({ wounds }) => wounds);
    this.#promptBar.style.setProperty("--seat", seatStyle(view.player)["--seat"]);
    redraw(this.#prompt, prompt, () => prompt);
    this.#prompt.classList.toggle("long", prompt.length > LONG_PROMPT);
    redraw(this.#promptSeat, view.player, () => view.player >= 0 && emblem(view.player));
    redraw(this.#round, [view.round, view.phase], () => roundTrack(view));
    redraw(this.#hold, [view.hold, view.holds_full, view.counters, names], () =>
      holdCard(position, this.#hold),
    );
    redraw(
      this.#seats,
      [view.seats, table.seats, view.order, view.player, view.seat, offBoard, wounded],
      () => seatPanels(position),
    );
    redraw(
      this.#strip,
      [view.seats, table.seats, view.order, view.player, view.seat, view.hold, view.counters],
      () => [seatStrip(position), holdSlots(position) ?? counters(view)],
    );
    redraw(this.#hand, [view.seat, view.seats.map(({ hand }) => hand), names], () =>
      handCards(position),
    );
    redraw(this.#council, [view.council, view.phase, view.actions.length], () =>
      councilCards(view),
    );
    redraw(this.#reserves, [view.reserve, view.deck, view.discards, offBoard, names], () =>
      reserves(position),
    );
    redraw(this.#dice, rolls, () => diceTray(rolls));
    redraw(this.#move, view.move, () => moveStatus(view));
    this.#supply.hidden = !Object.keys(layout.cards).length;
    this.element.classList.toggle("animated", speed > 0);
    this.#log.show(log, secrets, table.notes, since);
    this.#trails = trailsOf(since ? log.slice(since) : news, view.seat);
    this.mark(null);
    if (pace) {
      this.#spectacle.show(log, news.length, paced(SPECTACLE_MS) / pace, view.actions.length > 0);
      sound(news);
    } else this.uncover();
    this.announce(news.flatMap((line) => line.text ?? []));
    await this.#board.show(view, {
      events: news.map((line) => line.event),
      speed,
    });
    refreshTip();
  }

  /** Take the panel of the last fight off the board. */
  uncover() {
    this.#spectacle.hide();
  }

  /**
   * Have a screen reader say these.
   * @param {string[]} texts
   */
  announce(texts) {
    this.#announcer.append(...texts.slice(-MOST_ANNOUNCED).map((text) => h("p", {}, text)));
    while (this.#announcer.children.length > MOST_ANNOUNCED) this.#announcer.firstChild?.remove();
  }

  /** @param {Goal[][]} goals */
  showGoals(goals) {
    const names = this.#position.table.seats.map(({ name }) => name);
    redraw(this.#goals, [goals, names], () => goalsPanel(goals, this.#position));
  }

  /** @param {Lights} lights */
  light(lights) {
    this.#board.light(lights);
  }

  /** @param {Marks | null} marks With none, what the others did, or the path of a move. */
  mark(marks) {
    const path = this.#position.view.move?.path ?? [];
    this.#board.mark(marks ?? { trails: [...this.#trails, { areas: path, style: "route" }] });
  }

  /**
   * @param {string[]} areas
   * @param {boolean} whole
   */
  frame(areas, whole) {
    this.#board.frame(areas, whole);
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

  /** @param {boolean} [reveal] Whether to turn to their tab. */
  focusControls(reveal = true) {
    if (reveal) this.tabs.reveal("decision");
    const first =
      this.controls.querySelector(".likely[data-action]:enabled") ??
      this.controls.querySelector(":not([hidden]) > :is(.action, .card):enabled") ??
      this.controls.querySelector("button:enabled");
    /** @type {HTMLElement} */ (usingKeyboard() && first ? first : this.controls).focus();
  }

  #focusBoard() {
    const target =
      this.#boardBox.querySelector(".lit") ??
      this.#boardBox.querySelector("[tabindex='0']") ??
      this.#boardBox;
    /** @type {HTMLElement} */ (target).focus();
  }

  #makeBoard() {
    const tell = (
      /** @type {import("./explain.js").Thing} */ thing,
      /** @type {boolean} */ pin,
    ) => {
      const content = () => [
        this.player?.preview(thing),
        explainThing(this.#position, thing, !pin),
        !pin && h("small", { class: "muted" }, _("Right-click, or press I, for more.")),
      ];
      showTip(thing.element, () => h("div", {}, ...content()), {
        pin,
        within: this.#stage,
      });
    };
    return new Board(this.#boardBox, layout, {
      onChoose: (thing, event) => this.player?.choose(thing, event),
      onGrab: (thing) => this.player?.grab(thing),
      onDrop: (thing) => this.player?.drop(thing),
      onInspect: (thing) => tell(thing, true),
      onHover: (_area, thing) => {
        this.player?.preview(thing);
        if (thing) tell(thing, false);
        else hideTip();
      },
      label: (category, id) =>
        category === "seat" ? this.#position.table.seats[Number(id)].name : term(category, id).name,
    });
  }
}
