/** Who sits at the table: links, names, stand-ins, and the host's say over the seats. */

import { fetchOffer, tokensOf } from "../api.js";
import { emblem, icon } from "../art/index.js";
import { confirmFirst, dialog, toast } from "../chrome.js";
import { button, field, h, redraw, select } from "../dom.js";
import { attempt } from "../failure.js";
import { _, ngettext } from "../i18n.js";
import { botChoices, offlineNote, patienceField, patienceText } from "../start/seating.js";
import { presence } from "../table/seats.js";
import { plays } from "./waiting.js";

/** @import { Doc, Offer } from "../types.js" */
/** @typedef {(message: {type: string} & Record<string, unknown>) => void} Deliver */

/**
 * @param {string} key
 * @param {string} label
 * @param {string | Node} help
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

/** The address that works for this page will do for friends, unless it is this computer's own. */
function origin(/** @type {Offer} */ { base, public: isPublic }) {
  const own = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return base && (own || isPublic) ? base : location.origin;
}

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
  #invitation = h("div");
  #seats = h("div", { class: "seating" });
  #patience = h("div", { class: "stack" });
  #links = h("div", { class: "stack" });
  #watchers = h("span");
  #body = h(
    "div",
    { class: "stack lobby" },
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
  #deliver;

  /** @param {Deliver} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  open = attempt(async () => {
    this.#offer ??= await fetchOffer();
    dialog(_("Seats and links"), this.#body);
    if (this.#doc) this.show(this.#doc);
  });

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

    const url = `${origin(offer)}/t/${table.id}`;
    const live = view.phase !== "over";
    const invite = live && table.seats.some((seat) => seat.open) && you.invite;
    const help = _("Whoever opens this link can take an open seat.");
    redraw(this.#invitation, invite, () =>
      invite ? linkRow("invite", _("Invitation"), help, `${url}#invite=${invite}`) : null,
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
    redraw(this.#links, tokens, () => [
      linkRow("watch", _("Spectators’ link"), this.#watchers, url),
      tokens &&
        linkRow(
          "carry",
          _("Carry my seat"),
          _("Open this on your other device. Keep it to yourself: it plays as you."),
          `${url}#token=${tokens}`,
        ),
      !offer.online && offlineNote(),
    ]);
  }
}
