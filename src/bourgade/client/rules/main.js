/** The server writes the rules page. This adds the site's header and the game's pictures. */

import { die, icon } from "../js/art/index.js";
import { siteHeader } from "../js/chrome.js";
import { language } from "../js/i18n.js";

// With no language in the address, the server cannot know the one that this browser remembers.
if (document.documentElement.dataset.writtenIn !== language) {
  location.replace(`/rules?lang=${language}${location.hash}`);
}

document.body.prepend(siteHeader("rules"));

for (const holder of document.querySelectorAll("[data-icon]")) {
  const [category, id] = String(holder.getAttribute("data-icon")).split(" ");
  holder.append(category === "die" ? die(id) : icon(category, id));
}

document.querySelector(":target")?.scrollIntoView();
