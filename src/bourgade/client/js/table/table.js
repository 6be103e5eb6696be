/** A live table: it shows what the server sends, and sends back the player's decisions. */

import { icon } from "../art/index.js";
import { rulesUrl, toast } from "../chrome.js";
import { button, fill, h, redraw } from "../dom.js";
import { showFailure } from "../failure.js";
import { _ } from "../i18n.js";
import { Company } from "../online/company.js";
import { recap } from "../online/recap.js";
import { Planner } from "../plans/planner.js";
import { warnOfWeakBots } from "../start/engine.js";
import { iconButton } from "../widgets.js";
import { closeChooser } from "./chooser.js";
import { CoachPanel } from "./coach.js";
import { Decision } from "./decision.js";
import { bindKeys, usingKeyboard } from "./keys.js";
import { Ending } from "./ending.js";
import { curtain, playbackNote } from "./notices.js";
import { isGamble, Odds } from "./odds.js";
import { Playback } from "./playback.js";
import { openPreferences } from "./preferences.js";
import { Scene } from "./scene.js";
import { paced, setSetting, settings } from "./settings.js";
import { summon } from "./sounds.js";
import { Tale } from "./tale.js";
import { learn } from "./terms.js";
import { hideTip, refreshTip } from "./tooltip.js";

/** @import { Doc, Frame } from "../types.js" */

const LONE_ACTION_DELAY = 450;
const TIME_TO_UNDO = 1500;
const LESSON = "lesson:";

function muteButton() {
  const draw = () => {
    fill(element, icon("ui", settings.sound ? "sound" : "muted"));
    element.ariaPressed = String(!settings.sound);
  };
  const element = iconButton("sound", _("Mute"), () => {
    setSetting("sound", !settings.sound);
    draw();
  });
  draw();
  return element;
}

class Table {
  /** @type {CoachPanel | null} */
  #coach = null;
  #playback = new Playback(
    (frame, pace) => this.#show(frame, pace),
    (frame) => this.#settle(frame),
  );
  #undoButton = button([icon("ui", "undo"), h("span", {}, _("Undo"))], () => this.#undo(), {
    "data-key": "undo",
    "data-part": "undo",
  });
  #hintButton = button([icon("ui", "help"), h("span", {}, _("Hint"))], () => this.#askHint(), {
    "data-key": "hint",
    "data-part": "hint",
  });
  #loneAction = 0;
  #missedSome = false;
  /** @type {Ending | null} */
  #ending = null;
  /** Goods to hand in as the player's turn to load comes round. @type {number[]} */
  #queue = [];
  /** What a lesson wants done now. @type {number[] | null} */
  #taught = null;
  #waitingNote = h("div");
  #loading = false;
  #status = "busy";
  #frame;
  #company;
  #scene;
  #odds;
  #planner;
  #decision;
  #tale;
  /** @type {import("./keys.js").Shortcut[]} */
  #shortcuts;

  /**
   * @param {Frame} frame
   * @param {Company} company
   */
  constructor(frame, company) {
    const { send, deliver } = company;
    learn(frame.doc.layout, frame.doc.glossary);
    this.#frame = frame;
    this.#company = company;
    this.#odds = new Odds(send);
    const scene = (this.#scene = new Scene(frame.doc));
    this.#planner = new Planner(send);
    scene.player = this.#decision = new Decision(scene, this.#odds, this.#planner, {
      act: (steps) => {
        this.#dropRecap();
        this.#tale.pass(this.#frame);
        this.#act(steps);
      },
      queueUp: ([first, ...rest]) => {
        this.#act([first]);
        this.#queue = rest;
      },
      deliver,
    });
    scene.tabs.onChange = () => this.#askGoals();
    this.#tale = new Tale(frame);
    scene.controls.append(this.#tale.element, this.#decision.element);
    scene.tools.append(this.#undoButton, this.#hintButton);
    const chatPane = h("section", { class: "talk pane" }, company.chat);
    scene.notices.prepend(company.notices);
    scene.panes.append(chatPane);
    scene.tabs.add("chat", _("Chat"), chatPane);
    const preferences = () =>
      openPreferences(this.#shortcuts, this.#frame.doc.you.standing, deliver);
    fill(
      scene.menu,
      muteButton(),
      iconButton("link", _("Seats and links"), company.openSeats),
      h(
        "a",
        {
          class: "button icon-button",
          href: rulesUrl(),
          target: "bourgade-rules",
          "aria-label": _("Rules"),
          title: _("Rules"),
        },
        icon("ui", "book"),
      ),
      iconButton("settings", _("Settings"), preferences),
    );
    this.#shortcuts = [
      { keys: ["u"], label: _("Undo"), run: () => this.#undoButton.click() },
      { keys: ["h"], label: _("Hint"), run: () => this.#hintButton.click() },
      { keys: ["s"], label: _("Skip ahead"), run: () => this.#skip() },
      ...scene.shortcuts(),
      { keys: ["?"], label: _("Settings"), run: preferences },
    ];
    bindKeys(this.#shortcuts);
    this.#findCoach(frame.doc).catch(showFailure);
    const { table, view } = frame.doc;
    const hasBots = table.seats.some(({ level }) => level) && !table.tag?.startsWith(LESSON);
    if (hasBots && view.phase !== "over") warnOfWeakBots(scene.notices);
  }

  /** @param {Frame} frame */
  receive(frame) {
    this.#missedSome ||=
      document.hidden ||
      (frame.fresh && (frame === this.#frame || frame.doc.n !== this.#frame.doc.n));
    this.#playback.push(frame);
  }

  /** @param {string[]} lines */
  hear(lines) {
    this.#scene.tabs.flag("chat");
    this.#scene.announce(lines);
  }

  /** @param {any} message */
  answer(message) {
    if (message.type === "odds") {
      this.#odds.receive(message);
      refreshTip();
    } else if (message.type === "plans") this.#planner.receive(message);
    else if (message.type === "goals") this.#scene.showGoals(message.goals);
    else if (message.type === "hint" && message.n === this.#frame.doc.n) {
      this.#hintButton.removeAttribute("aria-busy");
      this.#scene.tabs.reveal("decision");
      this.#decision.hint(message);
    } else if (message.type === "error") {
      toast(message.error, "error");
      if (this.#status === "sent") this.#offer(false);
      this.#hintButton.removeAttribute("aria-busy");
    }
  }

  /** @param {boolean} up */
  linked(up) {
    const stalled = this.#status === "offline" || this.#status === "sent";
    if (!up) this.#setStatus("offline");
    else if (stalled && !this.#playback.isRunning) this.#offer(false);
  }

  /** @param {Doc} doc */
  async #findCoach({ table: { tag }, you }) {
    if (!tag?.startsWith(LESSON) || !you.held.length) return;
    this.#loading = true;
    const { coach } = await import("../lessons/index.js");
    this.#coach = new CoachPanel(await coach(tag.slice(LESSON.length)), this.#scene, () =>
      this.#offer(),
    );
    this.#scene.controls.prepend(this.#coach.element);
    this.#loading = false;
    this.#playback.push(this.#frame);
  }

  /** @param {string} status */
  #setStatus(status) {
    clearTimeout(this.#loneAction);
    const { doc } = this.#frame;
    this.#status = this.#scene.element.dataset.status = status;
    this.#scene.element.dataset.n = String(doc.n);
    this.#undoButton.disabled = !doc.undo || !["deciding", "waiting", "curtain"].includes(status);
    this.#hintButton.disabled = status !== "deciding";
    this.#hintButton.removeAttribute("aria-busy");
  }

  /**
   * @param {Frame} frame
   * @param {number} pace
   */
  async #show(frame, pace) {
    const { doc, log, news, fresh } = frame;
    const before = this.#frame.doc;
    this.#frame = frame;
    if (doc.n !== before.n || doc.view.seat !== before.view.seat) {
      this.#setStatus("busy");
      hideTip();
      closeChooser();
      this.#scene.light({});
      const others = doc.view.player !== doc.view.seat && this.#playback.backlog > 0;
      if (others && !this.#decision.element.querySelector("[data-key=skip]"))
        this.#decision.withdraw(playbackNote(() => this.#skip()));
    }
    if (fresh || doc.n !== before.n) {
      this.#odds.reset(doc.n);
      this.#planner.forget();
    }
    if (doc.view.round !== before.view.round) this.#queue = [];
    // It names the cards that the last seat drew.
    if (doc.view.seat !== before.view.seat) this.#dropRecap();
    // Whoever takes over a shared screen has not watched it.
    this.#missedSome ||= doc.view.seat !== before.view.seat && doc.you.held.length > 1;
    this.#tale.show(frame);
    await this.#scene.show(doc, log, { news, pace, since: doc.since });
  }

  /** @param {Frame} frame */
  #settle(frame) {
    const { view, table } = frame.doc;
    if (
      this.#missedSome &&
      view.seat !== null &&
      view.phase !== "over" &&
      !table.tag?.startsWith(LESSON)
    ) {
      this.#dropRecap();
      this.#scene.notices.append(recap(frame) ?? "");
    }
    this.#missedSome = false;
    this.#askGoals();
    this.#offer();
  }

  #skip() {
    this.#playback.skip();
    this.#scene.uncover();
  }

  #askGoals() {
    if (this.#scene.tabs.isShown("goals")) this.#company.send({ type: "goals" });
  }

  #dropRecap() {
    this.#scene.notices.querySelector(".recap")?.remove();
  }

  /** @param {boolean} [automatic] Whether what needs no thought may be sent unasked. */
  #offer(automatic = true) {
    const { doc } = this.#frame;
    const { view, waiting, table, you } = doc;
    if (this.#loading || !this.#company.up) return;
    if (this.#company.isSending(doc.n)) return this.#setStatus("sent");
    if (view.actions.length) return void this.#decide(doc, automatic);
    this.#coach?.guide(this.#frame, null);
    if (view.phase === "over") {
      this.#setStatus("over");
      this.#ending ??= new Ending(doc, this.#frame.log, this.#company.rematch);
      this.#ending.show(doc);
      this.#decision.withdraw(this.#ending.element);
    } else if (waiting !== null) {
      const lift = () => this.#company.send({ type: "show", seat: waiting });
      if (!settings.curtain || !view.seats[waiting].cards) return void lift();
      this.#setStatus("curtain");
      this.#showNote(["curtain", waiting], () => curtain(doc, waiting, lift));
    } else {
      this.#setStatus("waiting");
      const facts = [view.player, table.seats[view.player], table.overdue, table.vote, you.host, you.held];
      this.#showNote(facts, () => this.#company.waitingNote(doc));
    }
    this.#drawEye();
  }

  /**
   * @param {unknown} facts
   * @param {() => HTMLElement} content
   */
  #showNote(facts, content) {
    redraw(this.#waitingNote, facts, content);
    this.#decision.withdraw(this.#waitingNote);
  }

  /**
   * @param {Doc} doc
   * @param {boolean} automatic
   */
  async #decide(doc, automatic) {
    const isNew = !this.#decision.shows(doc);
    const offer = await this.#planner.ask(doc.n, { leave: [], order: null });
    if (doc !== this.#frame.doc || !this.#company.up || this.#company.isSending(doc.n)) return;
    const taught = (this.#taught = this.#coach?.guide(this.#frame, offer) ?? null);
    const { actions } = doc.view;
    this.#setStatus("deciding");
    if (automatic && !taught && !doc.undone) {
      this.#queue = this.#queue.filter((id) => actions.some((a) => a.id === id && !isGamble(a)));
      const next = this.#queue.shift();
      if (next !== undefined) return this.#act([next]);
      if (offer.gifts.length) return this.#act(offer.gifts);
      this.#planLoneAction(doc);
    }
    if (isNew && this.#frame.log.slice(doc.since).some(({ event }) => event.event === "turn"))
      summon();
    this.#decision.offer(doc, isNew ? offer : null, taught);
    this.#drawEye();
  }

  #drawEye() {
    this.#scene.tabs.flag("decision", ["deciding", "curtain"].includes(this.#status));
    const lost =
      document.activeElement === document.body || document.activeElement === this.#scene.controls;
    if (usingKeyboard() && lost) this.#scene.focusControls();
  }

  /** If it went by itself when the hand has nothing to play, the others would know. @param {Doc} doc */
  #planLoneAction({ view: { actions }, undo, tells, speech }) {
    const [action] = actions;
    const ending = action.verb === "end";
    if (actions.length > 1 || tells || speech || isGamble(action)) return;
    if (ending && settings.confirmEnd) return;
    this.#loneAction = setTimeout(
      () => this.#act([action.id]),
      paced(ending && undo ? TIME_TO_UNDO : LONE_ACTION_DELAY),
    );
  }

  /** @param {number[]} steps */
  #act([action, ...then]) {
    if (this.#status === "deciding") this.#commit({ type: "act", action, then });
  }

  #undo() {
    this.#queue = [];
    this.#commit({ type: "undo" });
  }

  /** @param {{type: string} & Record<string, unknown>} message */
  #commit(message) {
    closeChooser();
    hideTip(true);
    if (usingKeyboard() && !document.activeElement?.closest(".arena")) this.#scene.controls.focus();
    this.#setStatus("sent");
    this.#company.deliver({ ...message, n: this.#frame.doc.n });
  }

  #askHint() {
    if (this.#hintButton.hasAttribute("aria-busy")) return;
    if (this.#taught) return this.#coach?.remind();
    if (this.#company.send({ type: "hint", n: this.#frame.doc.n }))
      this.#hintButton.setAttribute("aria-busy", "true");
  }
}

/**
 * @param {string} id
 * @param {boolean} welcomed
 */
export function openTable(id, welcomed) {
  new Company(id, welcomed, (frame, company) => new Table(frame, company));
}
