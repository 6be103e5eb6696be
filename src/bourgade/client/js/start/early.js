/** Asks for what the start screen shows, while its scripts and translations are still being read. */

import { remember } from "../storage.js";
import { knownGames, send, takeSecrets } from "../visitor.js";

function ask() {
  takeSecrets((secrets) => secrets.has("owner") && remember("owner", secrets.get("owner")));
  return send("POST", "/start", { body: knownGames() });
}

/** None at a table. */
export const startAsked = location.pathname.startsWith("/t/") ? null : ask();
