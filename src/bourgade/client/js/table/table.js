/** A live table: it shows what the server sends, and sends back the player's decisions. */

import { forgetTable, keepTokens, Refusal } from "../api.js";
import { icon } from "../art/index.js";
import { rulesUrl, siteHeader, toast } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { showFailure } from "../failure.js";
import { _ } from "../i18n.js";
import { iconButton } from "../widgets.js";
import { callAttention } from "../online/attention.js";
import { Chat } from "../online/chat.js";
import { closeChooser } from "./chooser.js";
import { CoachPanel } from "./coach.js";
import { Decision } from "./decision.js";
import { bindKeys, usingKeyboard } from "./keys.js";
import { Link } from "../online/link.js";
import { Lobby, offerSeat } from "../online/lobby.js";
import { curtain, ending, openFinalScore, playbackNote, recap, waitingNote } from "./notices.js";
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
  #banner = h(
    "p",
    { class: "link-down", role: "alert" },
    _("The link to the server is down. Reconnecting…"),
  );
  #loneAction = 0;
  #missedSome = false;
  #ended = false;
  #loading = false;
  #status = "busy";
  #frame;
  #send;
  #scene;
  #odds;
  #decision;
  /** @type {import("./keys.js").Shortcut[]} */
  #shortcuts;

  /**
   * @param {Frame} frame
   * @param {(message: object) => boolean} send
   */
  constructor(frame, send) {
    learn(frame.doc.layout, frame.doc.glossary);
    this.#frame = frame;
    this.#send = send;
    this.#odds = new Odds(send);
    this.lobby = new Lobby(send);
    this.chat = new Chat(send);
    const scene = (this.#scene = new Scene(frame.doc));
    scene.player = this.#decision = new Decision(
      scene,
      this.#odds,
      (action) => this.#act(action),
      send,
    );
    scene.controls.append(this.#decision.element);
    scene.tools.append(this.#undoButton, this.#hintButton);
    const chatPane = h("section", { class: "talk pane" }, this.chat.element);
    scene.panes.append(chatPane);
    scene.tabs.add("chat", _("Chat"), chatPane);
    const preferences = () => openPreferences(this.#shortcuts, this.#frame.doc.you.standing, send);
    fill(
      scene.menu,
      iconButton("link", _("Seats and links"), this.lobby.open),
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
    callAttention(frame.doc);
    this.lobby.show(frame.doc);
    this.#missedSome ||=
      document.hidden ||
      (frame.fresh && (frame === this.#frame || frame.doc.n !== this.#frame.doc.n));
    this.#playback.push(frame);
  }

  /**
   * @param {import("../types.js").ChatLine[]} lines
   * @param {boolean} whole
   */
  hear(lines, whole) {
    this.chat.add(lines, whole);
    if (whole) return;
    this.#scene.tabs.flag("chat");
    this.#scene.announce(lines.map(({ name, text }) => `${name}: ${text}`));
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
    if (up) return this.#banner.remove();
    if (!this.#banner.isConnected) this.#scene.notices.prepend(this.#banner);
    this.#setStatus("offline");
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
    if (this.#banner.isConnected) return;
    if (view.phase === "over") {
      this.#setStatus("over");
      this.#decision.withdraw(ending(doc));
      if (!this.#ended) openFinalScore(doc);
      this.#ended = true;
    } else if (waiting !== null) {
      const lift = () => this.#send({ type: "show", seat: waiting });
      if (!settings.curtain || !view.seats[waiting].cards) return void lift();
      this.#setStatus("curtain");
      this.#decision.withdraw(curtain(doc, waiting, lift));
    } else if (view.actions.length) {
      this.#setStatus("deciding");
      this.#decision.offer(doc, taught ?? view.actions);
      if (automatic && !taught) this.#planLoneAction(doc);
    } else {
      this.#setStatus("waiting");
      this.#decision.withdraw(waitingNote(doc, this.lobby.open));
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

  /** @param {object} message */
  #commit(message) {
    closeChooser();
    hideTip(true);
    this.#dropRecap();
    if (usingKeyboard() && !document.activeElement?.closest(".arena")) this.#scene.controls.focus();
    if (this.#send({ ...message, n: this.#frame.doc.n })) this.#setStatus("sent");
  }

  #askHint() {
    if (this.#hintButton.hasAttribute("aria-busy")) return;
    if (this.#send({ type: "hint", n: this.#frame.doc.n }))
      this.#hintButton.setAttribute("aria-busy", "true");
  }
}

/**
 * Take the secrets out of the address, so that it can be shown and shared.
 * @param {string} id
 * @returns {string | null} The invitation's code.
 */
function takeSecrets(id) {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const tokens = secrets.get("token")?.match(/[\w-]+/g);
  if (tokens) keepTokens(id, tokens);
  history.replaceState(null, "", location.pathname + location.search);
  return secrets.get("invite");
}

/** @param {string} id */
export function openTable(id) {
  const invite = takeSecrets(id);
  addEventListener("hashchange", () => location.reload());
  const progress = h("p", { role: "status" }, _("Joining the table…"));
  fill(document.body, siteHeader(null), h("main", { class: "page" }, progress));
  /** @type {Table | null} */
  let table = null;

  /** @param {Frame} frame */
  const sitDown = (frame) => {
    const { you, table: info } = frame.doc;
    const made = new Table(frame, (message) => link.send(message));
    if (invite && !you.held.length) offerSeat(frame.doc, invite, () => link.connect());
    else if (you.host && info.seats.some((seat) => seat.open && !seat.level)) made.lobby.open();
    return made;
  };

  const link = new Link(id, {
    onFrame: (frame) => (table ??= sitDown(frame)).receive(frame),
    onChat: (lines, whole) => table?.hear(lines, whole),
    onAnswer: (message) =>
      table ? table.answer(message) : message.error && showFailure(new Refusal(message.error)),
    onLink: (state) => {
      if (state === "down")
        progress.textContent = _("The link to the server is down. Reconnecting…");
      if (state !== "gone") return table?.linked(state === "up");
      forgetTable(id);
      showFailure(new Refusal(_("There is no such table. Its host may have deleted it.")));
    },
  });
}
