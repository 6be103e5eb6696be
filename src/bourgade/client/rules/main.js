/** The server writes the rules page. This adds the site's header, the pictures and the search. */

import { die, icon } from "../js/art/index.js";
import { siteHeader } from "../js/chrome.js";
import { language } from "../js/i18n.js";
import { searchBox } from "./search.js";

// With no language in the address, the server cannot know the one that this browser remembers.
if (document.documentElement.dataset.writtenIn !== language) {
  const url = new URL(location.href);
  url.searchParams.set("lang", language);
  location.replace(url);
}

document.body.prepend(siteHeader("rules"));
document.querySelector("#contents")?.prepend(searchBox());

for (const holder of document.querySelectorAll("[data-icon]")) {
  const [category, id] = String(holder.getAttribute("data-icon")).split(" ");
  holder.append(category === "die" ? die(id) : icon(category, id));
}

document.querySelector(":target")?.scrollIntoView();
