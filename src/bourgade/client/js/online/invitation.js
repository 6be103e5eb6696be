/** Taking a seat by invitation. */

import { NoAnswer, request } from "../api.js";
import { emblem } from "../art/icons.js";
import { dialog, siteHeader } from "../chrome.js";
import { button, field, fill, h, select } from "../dom.js";
import { attempt } from "../failure.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { dropToken, keepTokens, newToken, tableUrl, takeSecrets } from "../visitor.js";

/** @import { Doc } from "../types.js" */
/** @typedef {(string | null)[]} Sides Each seat's side, where they differ. */

const TRIES = 3;
const PAUSE_MS = 700;

/**
 * The token is kept before the seat is asked for, so that the seat is ours even if no answer comes.
 * @param {string} id
 * @param {{token: string}} body
 */
async function takeSeat(id, body) {
  keepTokens(id, [body.token]);
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", `/tables/${id}/join`, { body, table: id });
    } catch (error) {
      if (!(error instanceof NoAnswer)) dropToken(id, body.token);
      if (!(error instanceof NoAnswer) || tries === TRIES) throw error;
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  }
}

/**
 * Why an invitation would be refused, or else what it is to. None if the server did not say.
 * @param {string} id
 * @param {string} invite
 * @returns {Promise<{refusal: string | null, table: Doc["table"], sides: Sides} | null>}
 */
function check(id, invite) {
  return request("POST", `/tables/${id}/invitation`, { body: { invite } }).catch(() => null);
}

/**
 * Offer a seat on a page that has no table yet. If there is none to offer, the table will say why.
 * @param {string} id
 * @param {string} invite
 * @param {() => void} onOffered
 * @returns {Promise<boolean>} Whether one was offered, once the visitor has answered.
 */
export async function welcome(id, invite, onOffered) {
  const answer = await check(id, invite);
  if (!answer || answer.refusal) return false;
  const progress = h("p", { role: "status" });
  fill(document.body, siteHeader(null), h("main", { class: "page" }, progress));
  takeSecrets(() => remember(`invite.${id}`, invite));
  const box = offerSeat(answer.table, answer.sides, invite, () =>
    history.replaceState(null, "", tableUrl(id)),
  );
  onOffered();
  await new Promise((resume) => box.addEventListener("close", resume));
  progress.textContent = _("Joining the table…");
  return true;
}

/** The invitation that this browser has to a table, which is offered only while it is good. */
export class Invitation {
  /** Whether it would give a seat now. */
  isGood = false;
  /** Why it would not, for one who has come by it. */
  refusal = "";
  /** @type {Doc | null} */
  #doc = null;
  /** @type {HTMLDialogElement | null} */
  #box = null;
  /** @type {Sides} */
  #sides = [];
  #checked = "";
  #id;
  #justOpened;
  #onChange;
  #onAsked;

  /**
   * @param {string} id
   * @param {boolean} justOpened Whether the page's address was the invitation.
   * @param {() => void} onChange
   * @param {() => void} onAsked A seat was asked for, and may have been given.
   */
  constructor(id, justOpened, onChange, onAsked) {
    this.#id = id;
    this.#justOpened = justOpened;
    this.#onChange = onChange;
    this.#onAsked = onAsked;
  }

  /** A host who has no seat needs no link to take one. */
  get #invite() {
    return this.#doc?.you.invite ?? recall(`invite.${this.#id}`, "");
  }

  /** Ask the server again whenever a seat has changed hands. @param {Doc} doc */
  async follow(doc) {
    this.#doc = doc;
    const { table, you, view } = doc;
    const facts = JSON.stringify([table.notes.at(-1), you.held, view.phase === "over"]);
    if (facts === this.#checked) return;
    [this.#checked, this.isGood, this.refusal] = [facts, false, ""];
    if (you.held.length) remember(`invite.${this.#id}`, undefined);
    if (you.held.length || !this.#invite) return this.#box?.close();
    const answer = await check(this.#id, this.#invite);
    if (facts !== this.#checked) return;
    if (!answer) return void setTimeout(() => this.#retry(), 3 * PAUSE_MS);
    this.isGood = !answer.refusal;
    if (this.isGood) this.#sides = answer.sides;
    // Our own request may be what took the last seat.
    if (this.#box?.open && this.#box.querySelector("[aria-busy]")) return;
    const stillWanted = this.#justOpened || this.#box?.open || table.seats.some(({ open }) => open);
    if (answer.refusal && stillWanted && !you.host) this.refusal = answer.refusal;
    if (answer.refusal) this.#box?.close();
    else if (this.#justOpened) this.offer();
    this.#justOpened = false;
    this.#onChange();
  }

  #retry() {
    this.#checked = "";
    if (this.#doc) this.follow(this.#doc);
  }

  offer = () => {
    if (this.#doc) this.#box = offerSeat(this.#doc.table, this.#sides, this.#invite, this.#onAsked);
  };
}

/**
 * Ask an invited visitor for a name and a seat.
 * @param {Doc["table"]} table
 * @param {Sides} sides
 * @param {string} invite
 * @param {() => void} onAsked
 */
function offerSeat(table, sides, invite, onAsked) {
  /** @type {[string, string][]} */
  const open = [];
  table.seats.forEach((occupant, seat) => {
    if (occupant.open)
      open.push([String(seat), sides[seat] ?? _("Seat {number}", { number: seat + 1 })]);
  });
  const name = h("input", {
    value: recall("name", ""),
    maxlength: 24,
    required: true,
    autofocus: true,
    "data-key": "name",
  });
  const seats = select([["", _("Any open seat")], ...open], "", () => {});
  const token = newToken();
  const submit = h("button", { class: "primary", "data-key": "join" }, _("Take a seat"));
  const join = attempt(async () => {
    const seat = seats.value ? Number(seats.value) : undefined;
    const body = { invite, token, name: name.value, seat };
    remember("name", body.name.trim());
    submit.setAttribute("aria-busy", "true");
    try {
      await takeSeat(table.id, body);
      box.close();
    } finally {
      submit.removeAttribute("aria-busy");
      onAsked();
    }
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    join();
  };
  const box = dialog(
    _("You are invited: {game}", { game: table.name }),
    h(
      "div",
      { class: "saved-seats" },
      table.seats.map((occupant, seat) =>
        h("span", {}, emblem(seat), occupant.open ? _("Open seat") : occupant.name),
      ),
    ),
    h(
      "form",
      { class: "stack", onsubmit },
      field(_("Your name"), name),
      open.length > 1 && field(_("Your seat"), seats),
      h(
        "div",
        { class: "row" },
        submit,
        button(_("Just watch"), () => box.close()),
      ),
    ),
  );
  return box;
}
