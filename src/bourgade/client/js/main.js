/** Opens the screen that the address names. */

import { ignoreSecondClicks } from "./clicks.js";
import { showFailure } from "./failure.js";
import { startAsked } from "./start/early.js";
import { recall } from "./storage.js";
import { tokensOf } from "./visitor.js";

/** The page names the table's modules, but leaves it to us when they may fill the link. */
function preloadTable() {
  const later = document.querySelector("template");
  if (later) document.head.append(later.content);
}

/** A newcomer is offered a seat first, and the table loads while they type their name. @param {string} id */
async function openTable(id) {
  addEventListener("hashchange", () => location.reload());
  const invite = new URLSearchParams(location.hash.slice(1)).get("invite");
  const isNew = invite && !tokensOf(id).length && !recall("owner", "");
  const welcomed =
    isNew && (await (await import("./online/invitation.js")).welcome(id, invite, preloadTable));
  preloadTable();
  (await import("./table/table.js")).openTable(id, Boolean(welcomed));
}

async function open() {
  const [, section, id, screen] = location.pathname.split("/");
  if (startAsked)
    return (await import("./start/start.js")).openStart(startAsked, section === "lessons");
  if (screen === "replay") return (await import("./table/replay.js")).openReplay(id);
  return openTable(id);
}

ignoreSecondClicks(".zoom, .transport, .pager");
open().catch(showFailure);

// A page brought back by the Back button would show games and a socket that are out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
