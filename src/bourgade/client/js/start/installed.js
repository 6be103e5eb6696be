/** The installed page has no address bar, and on an iPhone none of Safari's seats. */

import { toast } from "../chrome.js";
import { field, h } from "../dom.js";
import { _ } from "../i18n.js";

/** Opens an invitation, or a link that carries a seat. */
export function linkForm() {
  const input = h("input", { type: "url", required: true, "data-key": "pasted" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (input.value.startsWith(`${location.origin}/`)) location.assign(input.value);
    else toast(_("That link is not one of this server’s."), "error");
  };
  return h(
    "form",
    { class: "link-row", onsubmit },
    field(_("Paste an invitation, or a link that carries your seat"), input),
    h("button", {}, _("Open")),
  );
}
