/** All that ties a table's page to other people: the link, the seats, the chat. */

import { Refusal, request } from "../api.js";
import { siteHeader } from "../chrome.js";
import { button, fill, h, redraw } from "../dom.js";
import { showFailure } from "../failure.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { keepTokens, tableUrl, takeSecrets, tokensOf } from "../visitor.js";
import { callAttention } from "./attention.js";
import { Chat } from "./chat.js";
import { Invitation } from "./invitation.js";
import { Link } from "./link.js";
import { Lobby } from "./lobby.js";
import { waitingNote } from "./waiting.js";

/** @import { Doc, Frame } from "../types.js" */
/** @import { Child } from "../dom.js" */

/**
 * What shows the game itself.
 * @typedef {object} GamePage
 * @property {(frame: Frame) => void} receive
 * @property {(message: any) => void} answer To a question, or a refusal.
 * @property {(up: boolean) => void} linked
 * @property {(lines: string[]) => void} hear There is unread chat; these lines are to be read out.
 */

/** @type {(kind: string, ...content: Child[]) => HTMLElement} */
const banner = (kind, ...content) =>
  h(
    "div",
    { class: `banner ${kind}`, role: kind === "link-down" ? "alert" : "status" },
    ...content,
  );

export class Company {
  /** Banners about the link and the people, to lay over the board. */
  notices = h("div", { class: "company-notices" });
  /** @type {GamePage | null} */
  #page = null;
  /** @type {Doc | null} */
  #doc = null;
  #progress = h("p", { role: "status" }, _("Joining the table…"));
  #wantsRematch = false;
  #durable;
  #id;
  #link;
  #chat;
  #invitation;

  /**
   * Ask for something that may be dropped if the link is down, such as a hint.
   * @param {object} message
   */
  send = (message) => this.#link.send(message);

  /**
   * Send an input, which is kept until it has arrived.
   * @param {{type: string} & Record<string, unknown>} message
   */
  deliver = (message) => this.#link.deliver(message);

  #lobby = new Lobby(this.deliver);
  openSeats = this.#lobby.open;

  /**
   * @param {string} id
   * @param {boolean} welcomed Whether the visitor has been offered a seat already.
   * @param {(frame: Frame, company: Company) => GamePage} makePage
   */
  constructor(id, welcomed, makePage) {
    this.#id = id;
    const invited = !welcomed && location.hash.includes("invite=");
    this.#durable = takeSecrets((secrets) => {
      const tokens = secrets.get("token")?.match(/[\w-]+/g);
      const invite = secrets.get("invite");
      if (invite) remember(`invite.${id}`, invite);
      return tokens ? keepTokens(id, tokens) : remember("checked", true);
    });
    fill(document.body, siteHeader(null), h("main", { class: "page" }, this.#progress));
    this.#chat = new Chat(id, this.deliver);
    this.chat = this.#chat.element;
    this.#invitation = new Invitation(
      id,
      invited,
      () => this.#showBanners(),
      () => this.#reconnect(),
    );

    /** @param {Frame} frame */
    const sitDown = (frame) => {
      const { you, table, view } = frame.doc;
      const made = makePage(frame, this);
      const waits = view.phase !== "over" && table.seats.some((seat) => seat.open && !seat.level);
      if (you.host && waits && !(invited && !you.held.length)) this.openSeats();
      if (!you.creator && recall("owner", "")) this.#openAsOwner();
      return made;
    };

    this.#link = new Link(id, {
      onFrame: (frame) => {
        this.#doc = frame.doc;
        this.#page ??= sitDown(frame);
        callAttention(frame.doc);
        this.#lobby.show(frame.doc);
        this.#invitation.follow(frame.doc);
        this.#showBanners();
        this.#page.receive(frame);
        this.#followRematch();
      },
      onChat: (lines, whole) => {
        this.#chat.add(lines);
        const aloud = whole ? [] : lines.map(({ name, text }) => `${name}: ${text}`);
        if (!whole || this.#chat.hasUnread) this.#page?.hear(aloud);
      },
      onAnswer: (message, input) => {
        if (input?.text) this.#chat.giveBack(input.text);
        this.#page?.answer(message);
      },
      onStatus: () => this.#showStatus(),
    });
  }

  get up() {
    return this.#link.state === "up";
  }

  /** Whether a decision for the state of this number is on its way. @param {number} n */
  isSending(n) {
    return this.#link.outbox.inputs.some((input) => input.n === n);
  }

  /** Offer a rematch, or join the one that is offered. */
  rematch = () => {
    this.#wantsRematch = true;
    this.deliver({ type: "rematch" });
  };

  /**
   * What stands in for the actions while someone else decides.
   * @param {Doc} doc
   */
  waitingNote(doc) {
    return waitingNote(doc, this.deliver, this.openSeats);
  }

  #followRematch() {
    const next = this.#doc?.table.rematch;
    const asking = this.#link.outbox.inputs.some(({ type }) => type === "rematch");
    if (!next || !this.#wantsRematch || asking) return;
    this.#wantsRematch = false;
    location.assign(tableUrl(next, tokensOf(this.#id)));
  }

  /** With the tokens that this browser now has. */
  #reconnect() {
    history.replaceState(null, "", tableUrl(this.#id));
    this.#link.connect();
  }

  /** The owner's key opens the owner's tables, whatever tokens this browser has lost. */
  async #openAsOwner() {
    const found = await request("GET", `/tables/${this.#id}/tokens`).catch(() => null);
    if (!found?.tokens.length) return;
    history.replaceState(null, "", tableUrl(this.#id, found.tokens));
    location.reload();
  }

  #showStatus() {
    const { state, reason, outbox } = this.#link;
    if (state === "gone") {
      const kept = tokensOf(this.#id).length ? _("This browser still has your seat.") : undefined;
      return showFailure(new Refusal(reason || _("This table cannot be opened.")), kept);
    }
    if (state === "down")
      this.#progress.textContent = reason || _("The link to the server is down. Reconnecting…");
    this.#chat.showUnsent(outbox.inputs.flatMap(({ text }) => text ?? []));
    this.#showBanners();
    this.#page?.linked(this.up);
    this.#followRematch();
  }

  #showBanners() {
    if (!this.#doc) return;
    const { table, you, view } = this.#doc;
    const { reason, late } = this.#link;
    const over = view.phase === "over";
    const stoodIn = you.held.filter((n) => table.seats[n].level && !table.seats[n].resigned);
    const { isGood: invited, refusal, offer } = this.#invitation;
    const unseated = !over && !you.held.length && !you.host && tokensOf(this.#id).length > 0;
    const forgetful = !this.#durable && you.held.length > 0;
    const kept = this.#link.outbox.durable
      ? _("Not confirmed yet. If you close this page, it will be sent when you open it again.")
      : _("Not confirmed yet. Keep this page open until it is.");
    const facts = [this.up, reason, late && kept, over, stoodIn];
    redraw(this.notices, [...facts, invited, refusal, unseated, forgetful], () => [
      (reason || !this.up) &&
        banner("link-down", reason || _("The link to the server is down. Reconnecting…")),
      late && banner("unconfirmed", kept),
      over && stoodIn.length > 0 && banner("offer", _("A bot finished this game for you.")),
      (over ? [] : stoodIn).map((seat) =>
        banner(
          "offer",
          _("A bot is playing your seat."),
          button(_("Take it back"), () => this.deliver({ type: "seat", seat, level: null }), {
            "data-key": "take-back",
          }),
        ),
      ),
      invited &&
        banner(
          "offer",
          you.host ? _("A seat is open.") : _("You are invited to this table."),
          button(_("Take a seat"), offer, { "data-key": "accept" }),
        ),
      refusal && banner("offer refused", refusal),
      unseated &&
        !invited &&
        !refusal &&
        banner("offer unseated", _("You have no seat in this game. The host can invite you again.")),
      forgetful &&
        banner("offer", _("This browser stores nothing. Bookmark this page to come back.")),
    ]);
  }
}
