/** Taking a seat by invitation. */

import { keepTokens, request } from "../api.js";
import { emblem } from "../art/index.js";
import { dialog, toast } from "../chrome.js";
import { button, field, h, select } from "../dom.js";
import { attempt } from "../failure.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { layout, term } from "../table/terms.js";

/** @import { Doc } from "../types.js" */

/**
 * Ask an invited visitor for a name and a seat.
 * @param {Doc} doc
 * @param {string} invite
 * @param {() => void} onSeated
 */
export function offerSeat({ table, view }, invite, onSeated) {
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
  if (view.phase === "over") return toast(_("This game is over."));
  if (!open.length) return toast(_("Every seat is taken. The host can free one for you."));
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
      name: name.value,
      seat: seats.value ? Number(seats.value) : undefined,
    };
    const { token } = await request("POST", `/tables/${table.id}/join`, { body, table: table.id });
    keepTokens(table.id, [token]);
    remember("name", body.name.trim());
    remember(`invite.${table.id}`, undefined);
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
