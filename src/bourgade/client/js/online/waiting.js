/** What stands in for the actions while someone else decides, and the ways to go on without them. */

import { emblem } from "../art/index.js";
import { button, h } from "../dom.js";
import { _, language } from "../i18n.js";

/** @import { Doc } from "../types.js" */
/** @import { Deliver } from "./lobby.js" */

/** Whether the reader has a seat, and has not resigned it. @param {Doc} doc */
export function plays({ table, you }) {
  return you.held.some((seat) => !table.seats[seat].resigned);
}

/**
 * At a table that waits for ever, the others may agree to let a bot play for one who is away.
 * @param {Doc} doc
 * @param {Deliver} deliver
 */
function voteBox(doc, deliver) {
  const { vote, seats } = doc.table;
  if (!vote || !plays(doc) || doc.you.held.includes(vote.seat)) return null;
  const others = vote.missing.filter((seat) => !doc.you.held.includes(seat));
  const names = (/** @type {number[]} */ numbers) =>
    new Intl.ListFormat(language).format(numbers.map((seat) => seats[seat].name));
  const { name } = seats[vote.seat];
  const agreed = doc.you.held.some((seat) => vote.agreed.includes(seat));
  const label = others.length
    ? _("Agree to let a bot play for {name}", { name })
    : _("Let a bot play for {name}", { name });
  return [
    vote.agreed.length > 0 &&
      h(
        "small",
        { class: "muted" },
        _("In favour of a bot for {name}: {names}.", { name, names: names(vote.agreed) }),
      ),
    !(agreed && others.length) &&
      button(label, () => deliver({ type: "agree", seat: vote.seat }), { "data-key": "agree" }),
    others.length > 0 &&
      h("small", { class: "muted" }, _("Yet to agree: {names}.", { names: names(others) })),
  ];
}

/**
 * @param {Doc} doc
 * @param {Deliver} deliver
 * @param {() => void} openSeats
 */
export function waitingNote(doc, deliver, openSeats) {
  const { table, view, you } = doc;
  const { name, level, open, online } = table.seats[view.player];
  const hasSay = you.host || plays(doc);
  const standIn = () => deliver({ type: "seat", seat: view.player, level: "normal" });
  let text = online
    ? _("Waiting for {name}", { name })
    : _("Waiting for {name}, who is away", { name });
  if (open) text = _("Waiting for a friend to take this seat");
  if (level) text = _("{name} is thinking…", { name });
  return h(
    "div",
    { class: "interlude" },
    emblem(view.player),
    h("span", {}, text),
    !you.held.length && h("small", { class: "muted" }, _("You are watching this game.")),
    table.overdue.includes(view.player) &&
      hasSay &&
      button(_("Let a bot play for {name}", { name }), standIn, {
        class: "primary",
        "data-key": "stand-in",
      }),
    voteBox(doc, deliver),
    !level &&
      !online &&
      hasSay &&
      button(_("Seats and links"), openSeats, { "data-key": "seats" }),
  );
}
