/** Says that the bots are weaker, for as long as their engine is not compiled. */

import { request } from "../api.js";
import { h, sleep } from "../dom.js";
import { _ } from "../i18n.js";
import { iconButton } from "../widgets.js";

const REFRESH_MS = 3000;
const READY_MS = 8000;

/** @param {string} engine */
function wording(engine) {
  if (engine === "compiled") return _("The fast engine is ready: the bots play at full strength.");
  if (engine === "uncompiled")
    return _("The bots are weaker on this server, because its engine is not compiled.");
  return _(
    "You can play now. The bots are weaker for a few minutes, until the fast engine is compiled.",
  );
}

/** @returns {Promise<string | undefined>} */
const askEngine = async () => (await request("GET", "/engine").catch(() => null))?.engine;

/** Wait for the build to end, and say in a note how it did. @param {HTMLElement} note */
async function follow(note) {
  let engine = "compiling";
  while (engine === "compiling") {
    await sleep(REFRESH_MS);
    engine = (await askEngine()) ?? engine;
  }
  note.textContent = wording(engine);
  return engine;
}

/** @param {string} engine As the server last told it. */
export function engineNote(engine) {
  if (engine === "compiled") return null;
  const note = h("p", { class: "note", role: "status", "data-key": "engine" }, wording(engine));
  if (engine === "compiling") follow(note);
  return note;
}

/** At a table, where the bots are about to get stronger in mid-game. @param {HTMLElement} notices */
export async function warnOfWeakBots(notices) {
  if ((await askEngine()) !== "compiling") return;
  const text = _("The bots are weaker for a few minutes, while their engine compiles.");
  const note = h("span", { role: "status", "data-key": "engine" }, text);
  const close = iconButton("close", _("Close"), () => banner.remove());
  const banner = h("div", { class: "banner engine" }, note, close);
  notices.prepend(banner);
  if ((await follow(note)) === "compiled") setTimeout(() => banner.remove(), READY_MS);
}
