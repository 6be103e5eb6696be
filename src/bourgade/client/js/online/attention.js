/** Calls a player back to the tab when a decision is theirs. */

import { _ } from "../i18n.js";
import { settings } from "../table/settings.js";

/** @import { Doc } from "../types.js" */

/** @type {Notification | null} */
let notice = null;
let wasDeciding = false;

/** @param {Doc} doc */
export function isDeciding(doc) {
  return doc.view.actions.length > 0 || doc.waiting !== null;
}

export function canNotify() {
  return "Notification" in window && isSecureContext;
}

/** @param {Doc} doc */
function notify(doc) {
  try {
    notice = new Notification(_("Your decision"), {
      body: doc.prompt,
      tag: doc.table.id,
      icon: "/static/art/favicon.svg",
    });
    notice.onclick = () => focus();
  } catch {
    // Some phones let only a service worker notify. The title still says it.
  }
}

/** @param {Doc} doc */
export function callAttention(doc) {
  const deciding = isDeciding(doc);
  document.title = `${deciding ? `● ${_("Your decision")} · ` : ""}${doc.table.name} · Bourgade`;
  if (!deciding) notice?.close();
  const allowed = settings.notify && canNotify() && Notification.permission === "granted";
  if (deciding && !wasDeciding && allowed && !document.hasFocus()) notify(doc);
  wasDeciding = deciding;
}

addEventListener("focus", () => notice?.close());
