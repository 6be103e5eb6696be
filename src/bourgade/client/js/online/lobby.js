/** Who sits at the table: invitations, links, joining, and the host's say over the seats. */

import { fetchOffer, keepTokens, request, tokensOf } from "../api.js";
import { emblem, icon } from "../art/index.js";
import { dialog, toast } from "../chrome.js";
import { button, field, fill, h, select } from "../dom.js";
import { attempt } from "../failure.js";
import { _, ngettext } from "../i18n.js";
import { offlineNote } from "../start/seating.js";
import { recall, remember } from "../storage.js";
import { presence } from "../table/seats.js";
import { layout, term } from "../table/terms.js";

/** @import { Doc, Occupant, Offer } from "../types.js" */

/**
 * @param {string} key
 * @param {string} label
 * @param {string} help
 * @param {string} url
 */
function linkRow(key, label, help, url) {
  const input = h("input", {
    readonly: true,
    value: url,
    "data-key": `link-${key}`,
    onfocus: () => input.select(),
  });
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(url);
      toast(_("Link copied"));
    } catch {
      // Browsers keep the clipboard from pages that are not served over TLS.
      toast(document.execCommand("copy") ? _("Link copied") : _("The link is selected: copy it."));
    }
  };
  return h(
    "div",
    { class: "link-row" },
    field(label, input),
    button([icon("ui", "link"), _("Copy")], copy, { "data-key": `copy-${key}` }),
    h("small", { class: "muted" }, help),
  );
}

export class Lobby {
  #body = h("div", { class: "stack" });
  /** @type {Offer | null} */
  #offer = null;
  /** @type {Doc | null} */
  #doc = null;
  #drawn = "";
  #send;

  /** @param {(message: object) => unknown} send */
  constructor(send) {
    this.#send = send;
  }

  open = attempt(async () => {
    this.#offer ??= await fetchOffer();
    dialog(_("Seats and links"), this.#body);
    if (this.#doc) this.show(this.#doc);
  });

  /** @param {Doc} doc */
  show(doc) {
    this.#doc = doc;
    if (!this.#offer || !this.#body.isConnected) return;
    const { table, you } = doc;
    const drawn = JSON.stringify([table, you.held]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const { base, online, levels } = this.#offer;
    const url = `${base ?? location.origin}/t/${table.id}`;
    const tokens = tokensOf(table.id).join(",");
    fill(
      this.#body,
      you.invite &&
        table.seats.some((seat) => seat.open) &&
        linkRow(
          "invite",
          _("Invitation"),
          _("Whoever opens this link can take an open seat."),
          `${url}#invite=${you.invite}`,
        ),
      h(
        "div",
        { class: "seating" },
        table.seats.map((occupant, seat) => this.#row(doc, occupant, seat, levels)),
      ),
      linkRow(
        "watch",
        _("Spectators’ link"),
        table.spectators
          ? ngettext("{n} person is watching.", "{n} people are watching.", table.spectators)
          : _("Spectators see no hand, and cannot play."),
        url,
      ),
      tokens &&
        linkRow(
          "carry",
          _("Carry my seat"),
          _("Open this on your other device. Keep it to yourself: it plays as you."),
          `${url}#token=${tokens}`,
        ),
      !online && offlineNote(),
    );
  }

  /**
   * @param {Doc} doc
   * @param {Occupant} occupant
   * @param {number} seat
   * @param {Offer["levels"]} levels
   */
  #row({ you, view }, occupant, seat, levels) {
    const title = _("Seat {number}", { number: seat + 1 });
    const rename = (/** @type {any} */ { target }) =>
      target.value.trim() && this.#send({ type: "rename", seat, name: target.value.trim() });
    const name = you.held.includes(seat)
      ? h("input", {
          value: occupant.name,
          maxlength: 24,
          onchange: rename,
          "aria-label": _("{seat}: name", { seat: title }),
          "data-key": `name-${seat}`,
        })
      : h("b", {}, occupant.name);
    /** @type {[string, string][]} */
    const players = levels.map(({ id, name: level }) => [id, _("Bot: {level}", { level })]);
    if (occupant.kind !== "bot") players.unshift(["", _("Played by a person")]);
    const handOver = (/** @type {string} */ level) =>
      this.#send({ type: "seat", seat, level: level || null });
    return h(
      "div",
      { class: "occupant" },
      emblem(seat),
      h("span", {}, name, h("small", { class: "muted" }, presence(occupant) ?? _("At the table"))),
      you.host &&
        view.phase !== "over" &&
        select(players, occupant.level ?? "", handOver, {
          "aria-label": title,
          "data-key": `seat-${seat}`,
        }),
    );
  }
}

/**
 * Ask an invited visitor for a name and a seat.
 * @param {Doc} doc
 * @param {string} invite
 * @param {() => void} onSeated
 */
export function offerSeat({ table }, invite, onSeated) {
  const sided = new Set(layout.sides).size > 1;
  /** @type {[string, string][]} */
  const open = [];
  table.seats.forEach((occupant, seat) => {
    if (occupant.open)
      open.push([
        String(seat),
        sided ? term("side", layout.sides[seat]).name : _("Seat {number}", { number: seat + 1 }),
      ]);
  });
  if (!open.length) return toast(_("Every seat is taken. You are watching."));
  const name = h("input", {
    value: recall("name", ""),
    maxlength: 24,
    required: true,
    autofocus: true,
    "data-key": "name",
  });
  const seats = select([["", _("Any open seat")], ...open], "", () => {});
  const join = attempt(async () => {
    const body = {
      invite,
      name: name.value.trim(),
      seat: seats.value ? Number(seats.value) : undefined,
    };
    const { token } = await request("POST", `/tables/${table.id}/join`, { body });
    keepTokens(table.id, [token]);
    remember("name", body.name);
    box.close();
    onSeated();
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
        h("button", { class: "primary", "data-key": "join" }, _("Take a seat")),
        button(_("Just watch"), () => box.close()),
      ),
    ),
  );
}
