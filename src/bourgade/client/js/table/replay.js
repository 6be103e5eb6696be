/** The replay viewer: it steps through a game both ways, and starts a new one from any position. */

import { createTable, fetchOffer, request } from "../api.js";
import { icon } from "../art/index.js";
import { dialog, languageSelect, toast } from "../chrome.js";
import { button, field, fill, h, select, sleep } from "../dom.js";
import { attempt } from "../failure.js";
import { _ } from "../i18n.js";
import { Chat } from "../online/chat.js";
import { wasBots } from "../online/notes.js";
import { Seating } from "../start/seating.js";
import { keepTokens, tableUrl } from "../visitor.js";
import { iconButton } from "../widgets.js";
import { bindKeys } from "./keys.js";
import { speedControl } from "./preferences.js";
import { reviewPanel } from "./review.js";
import { Scene } from "./scene.js";
import { exportLink, scoreSheet, victoryBanner } from "./score.js";
import { paced } from "./settings.js";
import { layout, learn, term } from "./terms.js";

/** @import { ChatLine, Glossary, Goal, Layout, Line, Position } from "../types.js" */

/**
 * @typedef {Position & {at: number, stops: number[], log_length: number, log: Line[],
 *   layout: Layout, glossary: Glossary, goals: Goal[][], held: number[], chat: ChatLine[]}} Stop
 */

const PAUSE = 500;

/**
 * The table as it was at a line of the log: who gave up or was replaced later still plays.
 * @param {Position["table"]} table
 * @param {number} index
 */
function tableAt(table, index) {
  const notes = table.notes.filter(({ at }) => at <= index);
  const later = table.notes.filter(({ at, what }) => at > index && what === "resigned");
  const seats = table.seats.map((seat, number) => ({
    ...seat,
    resigned: seat.resigned && !later.some((note) => note.seat === number),
    level: seat.kind === "bot" || wasBots(notes, number, index) ? seat.level : null,
  }));
  return { ...table, notes, seats };
}

class Replay {
  /** The stop that is asked for, which the one shown catches up with. */
  #wanted = 0;
  #seat = "";
  #playing = false;
  #fetching = false;
  /** Stands for the current spell of playing, so that an earlier one stops. */
  #run = {};
  #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": _("Position"),
    "data-key": "position",
  });
  #counter = h("output", { "aria-live": "off" });
  #playButton = button("", () => this.#play(!this.#playing), {
    class: "icon-button",
    "data-key": "play",
  });
  #branchButton = button(_("New game from here"), () => this.#branch(), {
    class: "primary",
    "data-key": "branch",
  });
  #whole;
  #shown;
  #scene;

  /** @param {Stop} whole The last position, with the whole log. */
  constructor(whole) {
    learn(whole.layout, whole.glossary);
    this.#whole = this.#shown = whole;
    const { table, stops, view } = whole;
    const over = view.phase === "over";
    document.title = `${_("Replay")} · ${table.name} · Bourgade`;
    const scene = (this.#scene = new Scene(whole));
    this.#slider.max = String(stops.length - 1);
    this.#slider.addEventListener("input", () => this.#jump(this.#slider.valueAsNumber));
    const step = (/** @type {number} */ by) => () => this.#jump(this.#wanted + by);
    const showHand = (/** @type {string} */ seat) => {
      this.#seat = seat;
      this.go(this.#wanted);
    };
    fill(scene.menu, languageSelect());
    const chat = new Chat(table.id);
    const chatPane = h("section", { class: "talk pane" }, chat.element);
    chat.add(whole.chat);
    scene.panes.append(chatPane);
    scene.tabs.add("chat", _("Chat"), chatPane);
    scene.tabs.flag("chat", chat.hasUnread);
    addEventListener("hashchange", () => {
      document.querySelector("dialog")?.close();
      this.goToAddress();
    });
    fill(
      scene.controls,
      h(
        "div",
        { class: "transport" },
        iconButton("first", _("First position"), step(-Infinity)),
        iconButton("previous", _("Step back"), step(-1)),
        this.#playButton,
        iconButton("next", _("Step forward"), step(1)),
        iconButton("last", _("Last position"), step(Infinity)),
      ),
      h("div", { class: "scrubber" }, this.#slider, this.#counter),
      over && [
        this.#branchButton,
        h(
          "div",
          { class: "row" },
          button(_("Final score and review"), () =>
            dialog(
              _("Final score"),
              victoryBanner(whole),
              scoreSheet(whole),
              reviewPanel(table, whole.held),
            ),
          ),
          exportLink(table.id),
        ),
        Object.keys(layout.cards).length > 0 &&
          field(
            _("Show the hand of"),
            select(
              [
                ["", _("Nobody")],
                ...table.seats.map(
                  ({ name }, seat) => /** @type {[string, string]} */ ([String(seat), name]),
                ),
              ],
              "",
              showHand,
              { "data-key": "hand" },
            ),
          ),
      ],
      !over && h("a", { class: "button primary", href: tableUrl(table.id) }, _("Back to the game")),
      speedControl(),
    );
    bindKeys([
      { keys: ["arrowleft"], label: _("Step back"), run: step(-1) },
      { keys: ["arrowright"], label: _("Step forward"), run: step(1) },
      ...scene.shortcuts(),
    ]);
    this.#play(false);
  }

  goToAddress() {
    const at = Number(new URLSearchParams(location.hash.slice(1)).get("at"));
    return this.go(this.#whole.stops.findLastIndex((stop) => stop <= at));
  }

  /** @param {number} index */
  async go(index) {
    const { stops, table, log } = this.#whole;
    this.#wanted = Math.max(0, Math.min(index, stops.length - 1));
    this.#slider.valueAsNumber = this.#wanted;
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      for (let asked = ""; asked !== `${this.#wanted} ${this.#seat}`;) {
        const wanted = this.#wanted;
        asked = `${wanted} ${this.#seat}`;
        const query = { at: stops[wanted], ...(this.#seat && { seat: this.#seat }) };
        const before = this.#shown;
        const stop = (this.#shown = {
          ...(await request("GET", `/tables/${table.id}/replay`, { table: table.id, query })),
          table,
        });
        const animate = before.at === stops[wanted - 1];
        const shown = { ...stop, table: tableAt(table, stop.log_length) };
        await this.#scene.show(shown, log.slice(0, stop.log_length), {
          news: animate ? log.slice(before.log_length, stop.log_length) : [],
          pace: Number(animate),
        });
        this.#scene.showGoals(stop.goals);
        const address = new URLSearchParams(location.hash.slice(1));
        address.set("at", String(stop.at));
        history.replaceState(null, "", `#${address}`);
        this.#counter.textContent = `${wanted + 1} / ${stops.length}`;
        this.#branchButton.disabled = stop.view.phase === "over";
      }
    } catch (error) {
      this.#play(false);
      toast(error instanceof Error ? error.message : String(error), "error");
    } finally {
      this.#fetching = false;
    }
  }

  /** @param {number} index */
  #jump(index) {
    this.#play(false);
    this.go(index);
  }

  /** @param {boolean} playing */
  async #play(playing) {
    const run = (this.#run = {});
    this.#playing = playing;
    fill(this.#playButton, icon("ui", playing ? "pause" : "play"));
    this.#playButton.setAttribute("aria-label", playing ? _("Pause") : _("Play the game back"));
    const last = this.#whole.stops.length - 1;
    if (playing && this.#wanted === last) await this.go(0);
    while (playing && this.#run === run) {
      if (this.#wanted === last) return void this.#play(false);
      await this.go(this.#wanted + 1);
      await sleep(Math.max(paced(PAUSE), 60));
    }
  }

  #branch = attempt(async () => {
    this.#play(false);
    const seating = new Seating(await fetchOffer());
    const sided = new Set(layout.sides).size > 1;
    const sides = layout.sides.map((side) => (sided ? term("side", side).name : null));
    seating.show({ sides, bots: layout.bot_seats ?? [] }, layout.rules);
    const from = { table: this.#whole.table.id, at: this.#shown.at };
    const start = attempt(() => createTable({ from, ...seating.request() }));
    dialog(
      _("New game from here"),
      seating.element,
      button(_("Start the game"), start, { class: "primary large", "data-key": "start" }),
    );
  });
}

/** @param {string} id */
export async function openReplay(id) {
  const tokens = new URLSearchParams(location.hash.slice(1)).get("token")?.match(/[\w-]+/g);
  if (tokens) keepTokens(id, tokens);
  const whole = await request("GET", `/tables/${id}/replay`, { table: id, query: { full: 1 } });
  // Who has the table open now says nothing of a game that is being replayed.
  for (const seat of whole.table.seats) seat.online = true;
  await new Replay(whole).goToAddress();
}
