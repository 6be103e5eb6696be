/** Who sits at the table: links, names, stand-ins, and the host's say over the seats. */

import { fetchOffer } from "../api.js";
import { emblem } from "../art/icons.js";
import { confirmFirst, dialog } from "../chrome.js";
import { button, h, redraw, select } from "../dom.js";
import { attempt } from "../failure.js";
import { _, ngettext } from "../i18n.js";
import { botChoices, patienceField, patienceText } from "../start/seating.js";
import { presence } from "../table/seats.js";
import { tokensOf } from "../visitor.js";
import { linkRow, sharedOrigin } from "./links.js";
import { networkNote } from "./network.js";
import { plays } from "./waiting.js";

/** @import { Doc, Offer } from "../types.js" */
/** @typedef {(message: {type: string} & Record<string, unknown>) => void} Deliver */

/** One seat. Its parts are drawn apart, so that nobody else's event disturbs a name being typed. */
class Row {
  #name = h("span");
  #status = h("small", { class: "muted" });
  #controls = h("div", { class: "row" });
  #input;
  /** @type {number} */
  #seat;
  /** @type {Deliver} */
  #deliver;
  #title;

  /**
   * @param {number} seat
   * @param {Deliver} deliver
   */
  constructor(seat, deliver) {
    [this.#seat, this.#deliver] = [seat, deliver];
    this.#title = _("Seat {number}", { number: seat + 1 });
    this.#input = h("input", {
      maxlength: 24,
      onchange: () => deliver({ type: "rename", seat, name: this.#input.value }),
      "aria-label": _("{seat}: name", { seat: this.#title }),
      "data-key": `name-${seat}`,
    });
    const who = h("span", {}, this.#name, this.#status);
    this.element = h("div", { class: "occupant" }, emblem(seat), who, this.#controls);
  }

  /**
   * @param {Doc} doc
   * @param {Offer} offer
   */
  show(doc, offer) {
    const { table, you, view } = doc;
    const seat = this.#seat;
    const occupant = table.seats[seat];
    const { name, level, kind, open, resigned } = occupant;
    const own = you.held.includes(seat);
    if (document.activeElement !== this.#input) this.#input.value = name;
    redraw(this.#name, own || name, () => (own ? this.#input : h("b", {}, name)));
    const status = [
      presence(occupant) ?? _("At the table"),
      table.hosts.includes(seat) && _("Host"),
    ];
    this.#status.textContent = status.filter(Boolean).join(" · ");

    const live = view.phase !== "over" && !resigned;
    const hosts = live && you.host;
    const overdue = table.overdue.includes(seat);
    const taken = kind !== "bot" && !open && !(own && you.held.length === 1);
    const may = {
      choose: hosts,
      standIn: live && !hosts && plays(doc) && !own && overdue,
      free: hosts && taken && (you.creator || overdue),
      leave: live && own && !level,
      resign: live && own,
    };
    const handOver = (/** @type {string} */ to) =>
      this.#deliver({ type: "seat", seat, level: to || null });
    const press = (
      /** @type {string} */ key,
      /** @type {string} */ label,
      /** @type {() => void} */ act,
    ) => button(label, act, { "data-key": `${key}-${seat}` });
    redraw(this.#controls, [may, level, name], () => {
      const players = botChoices(offer, table.rules);
      if (kind !== "bot") players.unshift(["", _("Played by a person")]);
      const labelled = { "aria-label": this.#title, "data-key": `seat-${seat}` };
      return [
        may.choose && select(players, level ?? "", handOver, labelled),
        may.standIn && press("stand-in", _("Let a bot play"), () => handOver("normal")),
        may.free && press("free", _("Free the seat"), () => this.#free(name)),
        may.leave && press("leave", _("Leave"), () => handOver("normal")),
        may.resign && press("resign", _("Resign"), () => this.#resign()),
      ];
    });
  }

  /** @param {string} name */
  #free(name) {
    const question = _(
      "{name} will lose this seat, and whoever takes it will see its hand. Everyone is told.",
      { name },
    );
    confirmFirst(_("Free the seat"), question, [_("Free the seat"), _("Cancel")], () =>
      this.#deliver({ type: "free", seat: this.#seat }),
    );
  }

  #resign() {
    const question = _("You cannot come back. If the others play on, a bot takes your place.");
    confirmFirst(_("Resign"), question, [_("Resign"), _("Keep playing")], () =>
      this.#deliver({ type: "resign", seat: this.#seat }),
    );
  }
}

export class Lobby {
  #network = h("div");
  #invitation = h("div");
  #seats = h("div", { class: "seating" });
  #patience = h("div", { class: "stack" });
  #links = h("div", { class: "stack" });
  #watchers = h("span");
  #body = h(
    "div",
    { class: "stack lobby" },
    this.#network,
    this.#invitation,
    this.#seats,
    this.#patience,
    this.#links,
  );
  /** @type {Row[]} */
  #rows = [];
  /** @type {Offer | null} */
  #offer = null;
  /** @type {Doc | null} */
  #doc = null;
  /** Each one hides the code that carries a seat again. */
  #openings = 0;
  #deliver;

  /** @param {Deliver} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  open = attempt(async () => {
    // The owner may have opened or closed the server since. With the link down, the last will do.
    this.#offer = await fetchOffer().catch((error) => this.#offer ?? Promise.reject(error));
    this.#openings++;
    dialog(_("Seats and links"), this.#body);
    this.#refresh();
  });

  #refresh = () => this.#doc && this.show(this.#doc);

  /** @param {Doc} doc */
  show(doc) {
    this.#doc = doc;
    const offer = this.#offer;
    if (!offer || !this.#body.isConnected) return;
    const { table, you, view } = doc;
    if (!this.#rows.length) {
      this.#rows = table.seats.map((_occupant, seat) => new Row(seat, this.#deliver));
      this.#seats.append(...this.#rows.map((row) => row.element));
    }
    for (const row of this.#rows) row.show(doc, offer);

    const origin = sharedOrigin(offer);
    const url = `${origin ?? location.origin}/t/${table.id}`;
    redraw(this.#network, [origin, this.#openings], () => networkNote(offer, this.#refresh));
    const live = view.phase !== "over";
    const invite = live && table.seats.some((seat) => seat.open) && you.invite;
    const help = origin
      ? _("Whoever scans this code or opens this link can take an open seat.")
      : _("Whoever opens this link can take an open seat.");
    redraw(this.#invitation, [invite, url], () =>
      invite
        ? linkRow("invite", _("Invitation"), help, `${url}#invite=${invite}`, origin ? "shown" : null)
        : null,
    );
    const shared = live && table.seats.some(({ kind }) => kind === "friend");
    const heir = !you.host && plays(doc) && table.host_lost;
    const least = table.role_claimed && !you.creator ? (table.patience ?? Infinity) : 0;
    const setPatience = (/** @type {number | null} */ seconds) =>
      this.#deliver({ type: "patience", seconds });
    redraw(this.#patience, [shared, you.host, heir, table.patience, least], () => [
      shared &&
        (you.host
          ? patienceField(table.patience, setPatience, least)
          : h("small", { class: "muted" }, patienceText(table.patience))),
      heir &&
        button(_("The host is away: become the host"), () => this.#deliver({ type: "claim" }), {
          "data-key": "claim",
        }),
    ]);
    this.#watchers.textContent = table.spectators
      ? ngettext("{n} person is watching.", "{n} people are watching.", table.spectators)
      : _("Spectators see no hand, and cannot play.");
    const tokens = you.held.length || you.host ? tokensOf(table.id).join(",") : "";
    const code = origin ? "asked" : null;
    redraw(this.#links, [tokens, url, this.#openings], () => [
      linkRow("watch", _("Spectators’ link"), this.#watchers, url, code),
      tokens &&
        linkRow(
          "carry",
          _("Carry my seat"),
          _("Open this on your other device. Keep it to yourself: it plays as you."),
          `${url}#token=${tokens}`,
          code,
        ),
    ]);
  }
}
