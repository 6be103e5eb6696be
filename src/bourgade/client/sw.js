/** The service worker, which phones require for notifications. It caches and intercepts nothing. */

const worker = /** @type {any} */ (self);

/** Bring the table's page to the front, or open it. @param {string} path */
async function reveal(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  return page ? page.focus() : worker.clients.openWindow(path);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(reveal(`/t/${event.notification.tag}`));
});
