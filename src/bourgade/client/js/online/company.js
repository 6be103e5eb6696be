/** All that ties a table's page to other people: the link, the seats, the chat. */

import { forgetTable, keepTokens, Refusal } from "../api.js";
import { emblem } from "../art/index.js";
import { siteHeader } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { showFailure } from "../failure.js";
import { _ } from "../i18n.js";
import { callAttention } from "./attention.js";
import { Chat } from "./chat.js";
import { Link } from "./link.js";
import { Lobby, offerSeat } from "./lobby.js";

/** @import { Doc, Frame } from "../types.js" */

/**
 * What shows the game itself.
 * @typedef {object} GamePage
 * @property {(frame: Frame) => void} receive
 * @property {(message: any) => void} answer A hint, odds or a refusal.
 * @property {(up: boolean) => void} linked
 * @property {(lines: string[]) => void} hear There is unread chat; these lines are to be read out.
 */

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

export class Company {
  /** Banners about the link and the people, to lay over the board. */
  notices = h("div", { class: "company-notices" });
  up = false;
  /** @type {GamePage | null} */
  #page = null;
  #banner = h(
    "p",
    { class: "link-down", role: "alert" },
    _("The link to the server is down. Reconnecting…"),
  );
  #link;

  /**
   * Ask for something that may be dropped if the link is down, such as a hint.
   * @param {object} message
   */
  send = (message) => this.#link.send(message);

  /**
   * Send a decision, which carries the number `n` of the state that it answers.
   * @param {{type: string, n: number} & Record<string, unknown>} message
   */
  commit = (message) => this.#link.send(message);

  #lobby = new Lobby(this.send);
  #chat = new Chat(this.send);
  chat = this.#chat.element;
  openSeats = this.#lobby.open;

  /**
   * @param {string} id
   * @param {(frame: Frame, company: Company) => GamePage} makePage
   */
  constructor(id, makePage) {
    const invite = takeSecrets(id);
    addEventListener("hashchange", () => location.reload());
    const progress = h("p", { role: "status" }, _("Joining the table…"));
    fill(document.body, siteHeader(null), h("main", { class: "page" }, progress));

    /** @param {Frame} frame */
    const sitDown = (frame) => {
      const { you, table } = frame.doc;
      const made = makePage(frame, this);
      if (invite && !you.held.length) offerSeat(frame.doc, invite, () => this.#link.connect());
      else if (you.host && table.seats.some((seat) => seat.open && !seat.level)) this.openSeats();
      return made;
    };

    this.#link = new Link(id, {
      onFrame: (frame) => {
        this.#page ??= sitDown(frame);
        callAttention(frame.doc);
        this.#lobby.show(frame.doc);
        this.#page.receive(frame);
      },
      onChat: (lines, whole) => {
        this.#chat.add(lines, whole);
        if (!whole) this.#page?.hear(lines.map(({ name, text }) => `${name}: ${text}`));
      },
      onAnswer: (message) => {
        if (this.#page) this.#page.answer(message);
        else if (message.error) showFailure(new Refusal(message.error));
      },
      onLink: (state) => {
        this.up = state === "up";
        fill(this.notices, !this.up && this.#banner);
        if (state === "down") progress.textContent = this.#banner.textContent;
        if (state !== "gone") return this.#page?.linked(this.up);
        forgetTable(id);
        showFailure(new Refusal(_("There is no such table. Its host may have deleted it.")));
      },
    });
  }

  /**
   * What stands in for the actions while someone else decides.
   * @param {Doc} doc
   */
  waitingNote({ table, view, you }) {
    const { name, level, open, online } = table.seats[view.player];
    const absent = !level && (open || !online);
    const text = level
      ? _("{name} is thinking…", { name })
      : open
        ? _("Waiting for a friend to take this seat")
        : _("Waiting for {name}", { name });
    return h(
      "div",
      { class: "interlude" },
      emblem(view.player),
      h("span", {}, text),
      !you.held.length && h("small", { class: "muted" }, _("You are watching this game.")),
      you.held.some((seat) => table.seats[seat].level) &&
        h("small", { class: "muted" }, _("A bot is playing your seat. The host can hand it back.")),
      absent && you.host && button(_("Invite, or let a bot play"), this.openSeats),
    );
  }
}
