/** The browser's notifications: showing them where it can, and saying why not where it cannot. */

import { _ } from "../i18n.js";

/** @type {Notification | null} Made by the page itself, where there is no worker. */
let own = null;
/** @type {Promise<ServiceWorkerRegistration | null> | undefined} */
let worker;

/** An iPad calls itself a Mac, but has a touch screen. */
function isIos() {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Why this page cannot notify, or null if it can, or may ask to. */
export function obstacle() {
  if (!isSecureContext) {
    return isIos()
      ? _("On an iPhone or iPad, notifications need an https address, added to the Home Screen.")
      : _("Notifications need an https address.");
  }
  if (!("Notification" in window)) {
    return isIos() && !matchMedia("(display-mode: standalone)").matches
      ? _(
          "An iPhone or iPad notifies only from the Home Screen. Choose Share, then Add to Home Screen, and carry your seat there.",
        )
      : _("This browser has no notifications.");
  }
  return Notification.permission === "denied"
    ? _("This browser blocks notifications from this site. Allow them in its settings.")
    : null;
}

/** Null where the browser refuses one, as in some private windows. */
function registered() {
  worker ??= (async () => {
    await navigator.serviceWorker.register("/sw.js");
    return navigator.serviceWorker.ready;
  })().catch(() => null);
  return worker;
}

/** Ask for leave to notify. Call it from a click. @returns {Promise<string | null>} Why not. */
export async function askToNotify() {
  if ((await Notification.requestPermission()) !== "granted")
    return obstacle() ?? _("The browser was not given permission to notify.");
  if ((await registered()) || !/Android|Mobile/.test(navigator.userAgent)) return null;
  worker = undefined;
  return _("This browser refused the service worker that a phone needs to notify.");
}

/**
 * @param {string} table Its id. A later notification of the same table takes this one's place.
 * @param {string} title
 * @param {string} body
 */
export async function notify(table, title, body) {
  if (obstacle() || Notification.permission !== "granted") return;
  const options = { body, tag: table, icon: "/static/art/icon-192.png" };
  const registration = await registered();
  try {
    if (registration) return await registration.showNotification(title, options);
    own = new Notification(title, options);
    own.onclick = () => focus();
  } catch {
    // The permission or the worker was taken away meanwhile. The tab's title still says it.
  }
}

/** @param {string} table */
export async function withdraw(table) {
  if (obstacle() || Notification.permission !== "granted") return;
  const shown = await (await registered())?.getNotifications({ tag: table }).catch(() => []);
  for (const notification of shown ?? [own]) notification?.close();
}
