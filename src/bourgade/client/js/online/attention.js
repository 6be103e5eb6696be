/** Calls a player back to the tab when a decision is theirs. */

import { _ } from "../i18n.js";
import { settings } from "../table/settings.js";
import { notify, withdraw } from "./notifications.js";

/** @import { Doc } from "../types.js" */

let table = "";
let wasDeciding = false;

/** @param {Doc} doc */
export function isDeciding(doc) {
  return doc.view.actions.length > 0 || doc.waiting !== null;
}

/** @param {Doc} doc */
export function callAttention(doc) {
  const deciding = isDeciding(doc);
  table = doc.table.id;
  document.title = `${deciding ? `● ${_("Your decision")} · ` : ""}${doc.table.name} · Bourgade`;
  if (settings.notify && deciding !== wasDeciding) {
    if (!deciding) withdraw(table);
    else if (document.hidden || !document.hasFocus())
      notify(table, `${_("Your decision")} · ${doc.table.name}`, doc.prompt);
  }
  wasDeciding = deciding;
}

addEventListener("focus", () => settings.notify && table && withdraw(table));
