/** A live table: it shows what the server sends, and sends back the player's decisions. */

import { icon } from "../art/index.js";
import { rulesUrl, toast } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { showFailure } from "../failure.js";
import { _ } from "../i18n.js";
import { Company } from "../online/company.js";
import { iconButton } from "../widgets.js";
import { closeChooser } from "./chooser.js";
import { CoachPanel } from "./coach.js";
import { Decision } from "./decision.js";
import { bindKeys, usingKeyboard } from "./keys.js";
import { curtain, ending, openFinalScore, playbackNote, recap } from "./notices.js";
import { isGamble, Odds } from "./odds.js";
import { Playback } from "./playback.js";
import { openPreferences } from "./preferences.js";
import { Scene } from "./scene.js";
import { paced, settings } from "./settings.js";
import { learn } from "./terms.js";
import { hideTip, refreshTip } from "./tooltip.js";

/** @import { Action, Doc, Frame } from "../types.js" */

const LONE_ACTION_DELAY = 450;
const TIME_TO_UNDO = 1500;
const phone = matchMedia("(width < 700px)");
const LESSON = "lesson:";

class Table {
  /** @type {CoachPanel | null} */
  #coach = null;
  #playback = new Playback(
    (frame, animate) => this.#show(frame, animate),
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
  #ended = false;
  #loading = false;
  #status = "busy";
  #frame;
  #company;
  #scene;
  #odds;
  #decision;
  /** @type {import("./keys.js").Shortcut[]} */
  #shortcuts;

  /**
   * @param {Frame} frame
   * @param {Company} company
   */
  constructor(frame, company) {
    const { send } = company;
    learn(frame.doc.layout, frame.doc.glossary);
    this.#frame = frame;
    this.#company = company;
    this.#odds = new Odds(send);
    const scene = (this.#scene = new Scene(frame.doc));
    scene.player = this.#decision = new Decision(
      scene,
      this.#odds,
      (action) => this.#act(action),
      send,
    );
    scene.controls.append(this.#decision.element);
    scene.tools.append(this.#undoButton, this.#hintButton);
    const chatPane = h("section", { class: "talk pane" }, company.chat);
    scene.notices.prepend(company.notices);
    scene.panes.append(chatPane);
    scene.tabs.add("chat", _("Chat"), chatPane);
    const preferences = () => openPreferences(this.#shortcuts, this.#frame.doc.you.standing, send);
    fill(
      scene.menu,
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
      { keys: ["s"], label: _("Skip ahead"), run: () => this.#playback.skip() },
      ...scene.shortcuts(),
      { keys: ["?"], label: _("Settings"), run: preferences },
    ];
    bindKeys(this.#shortcuts);
    this.#findCoach(frame.doc).catch(showFailure);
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
    } else if (message.type === "hint" && message.n === this.#frame.doc.n) {
      this.#hintButton.removeAttribute("aria-busy");
      this.#scene.tabs.reveal("decision");
      this.#decision.hint(message.action);
    } else if (message.type === "error") {
      toast(message.error, "error");
      if (this.#status === "sent") this.#offer(false);
      this.#hintButton.removeAttribute("aria-busy");
    }
  }

  /** @param {boolean} up */
  linked(up) {
    if (!up) this.#setStatus("offline");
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
   * @param {boolean} animate
   */
  async #show(frame, animate) {
    const { doc, log, news, fresh } = frame;
    const before = this.#frame.doc;
    this.#frame = frame;
    if (doc.n !== before.n || doc.view.seat !== before.view.seat) {
      this.#setStatus("busy");
      hideTip();
      closeChooser();
      this.#scene.light({}, []);
      const others = doc.view.player !== doc.view.seat && this.#playback.backlog > 0;
      if (others && !this.#decision.element.querySelector("[data-key=skip]"))
        this.#decision.withdraw(playbackNote(() => this.#playback.skip()));
    }
    if (fresh || doc.n !== before.n) this.#odds.reset(doc.n);
    await this.#scene.show(doc, log, { news, animate, since: doc.since });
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
    this.#offer();
  }

  #dropRecap() {
    this.#scene.notices.querySelector(".recap")?.remove();
  }

  /** @param {boolean} [automatic] Whether a lone action may be sent without being asked for. */
  #offer(automatic = true) {
    const { doc } = this.#frame;
    const { view, waiting } = doc;
    if (this.#loading) return;
    const taught = this.#coach?.guide(this.#frame) ?? null;
    if (!this.#company.up) return;
    if (view.phase === "over") {
      this.#setStatus("over");
      this.#decision.withdraw(ending(doc));
      if (!this.#ended) openFinalScore(doc);
      this.#ended = true;
    } else if (waiting !== null) {
      const lift = () => this.#company.send({ type: "show", seat: waiting });
      if (!settings.curtain || !view.seats[waiting].cards) return void lift();
      this.#setStatus("curtain");
      this.#decision.withdraw(curtain(doc, waiting, lift));
    } else if (view.actions.length) {
      this.#setStatus("deciding");
      this.#decision.offer(doc, taught ?? view.actions);
      if (automatic && !taught) this.#planLoneAction(doc);
    } else {
      this.#setStatus("waiting");
      this.#decision.withdraw(this.#company.waitingNote(doc));
    }
    this.#scene.tabs.flag("decision", ["deciding", "curtain"].includes(this.#status));
    const lost =
      document.activeElement === document.body || document.activeElement === this.#scene.controls;
    if (usingKeyboard() && lost) this.#scene.focusControls();
  }

  /** @param {Doc} doc */
  #planLoneAction({ view: { actions }, undo, undone, speech }) {
    const [action] = actions;
    const ending = action.verb === "end";
    if (
      actions.length > 1 ||
      undone ||
      speech ||
      isGamble(action) ||
      (ending && settings.confirmEnd)
    )
      return;
    this.#loneAction = setTimeout(
      () => this.#act(action),
      paced(ending && undo ? TIME_TO_UNDO : LONE_ACTION_DELAY),
    );
  }

  /** @param {Action} action */
  #act(action) {
    if (this.#status !== "deciding") return;
    this.#commit({ type: "act", action: action.id });
    if (phone.matches && action.verb === "order" && action.area) this.#scene.bringTo(action.area);
  }

  #undo() {
    this.#commit({ type: "undo" });
  }

  /** @param {{type: string} & Record<string, unknown>} message */
  #commit(message) {
    closeChooser();
    hideTip(true);
    this.#dropRecap();
    if (usingKeyboard() && !document.activeElement?.closest(".arena")) this.#scene.controls.focus();
    if (this.#company.commit({ ...message, n: this.#frame.doc.n })) this.#setStatus("sent");
  }

  #askHint() {
    if (this.#hintButton.hasAttribute("aria-busy")) return;
    if (this.#company.send({ type: "hint", n: this.#frame.doc.n }))
      this.#hintButton.setAttribute("aria-busy", "true");
  }
}

/** @param {string} id */
export function openTable(id) {
  new Company(id, (frame, company) => new Table(frame, company));
}
