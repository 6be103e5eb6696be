/** Opens the screen that the address names. */

import { ignoreSecondClicks } from "./clicks.js";
import { showFailure } from "./failure.js";

async function open() {
  const [, section, id, screen] = location.pathname.split("/");
  if (section !== "t") return (await import("./start/start.js")).openStart(section === "lessons");
  if (screen === "replay") return (await import("./table/replay.js")).openReplay(id);
  return (await import("./table/table.js")).openTable(id);
}

ignoreSecondClicks(".zoom, .transport, .pager");
open().catch(showFailure);

// A page brought back by the Back button would show games and a socket that are out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
