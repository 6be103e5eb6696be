/** Says that the bots are weaker, for as long as their engine is not compiled. */

import { request } from "../api.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";

const REFRESH_MS = 3000;

/** @param {string} engine */
function wording(engine) {
  if (engine === "compiled") return _("The fast engine is ready: the bots play at full strength.");
  if (engine === "uncompiled")
    return _("The bots are weaker on this server, because its engine is not compiled.");
  return _(
    "You can play now. The bots are weaker for a few minutes, until the fast engine is compiled.",
  );
}

/** @param {string} engine As the server last told it. */
export function engineNote(engine) {
  if (engine === "compiled") return null;
  const note = h("p", { class: "note", role: "status", "data-key": "engine" }, wording(engine));
  const follow = async () => {
    const now = (await request("GET", "/engine").catch(() => null))?.engine ?? engine;
    if (now === "compiling") setTimeout(follow, REFRESH_MS);
    else note.textContent = wording(now);
  };
  if (engine === "compiling") setTimeout(follow, REFRESH_MS);
  return note;
}
