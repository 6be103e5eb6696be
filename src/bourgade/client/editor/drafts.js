/** The dialogs that start a new draft, and that list the stored ones. */

import { fetchOffer } from "../js/api.js";
import { icon } from "../js/art/index.js";
import { confirmFirst, dialog, toast } from "../js/chrome.js";
import { button, fill, h } from "../js/dom.js";
import { _, language } from "../js/i18n.js";
import { draft } from "./draft.js";
import { folder } from "./folder.js";
import { storedDrafts } from "./shelf.js";

export async function chooseModel() {
  const offer = await fetchOffer().catch((error) => toast(error.message, "error"));
  if (!offer) return;
  const models = [
    { id: "empty", rules: "battle", name: _("An empty battlefield") },
    ...offer.scenarios,
  ];
  const choices = models.map(({ id, rules, name }) => {
    const start = () => {
      box.close();
      void draft.copy(id ?? "");
    };
    return button([icon("scenario", rules), name], start, { "data-key": `model/${id}` });
  });
  const note = h("p", { class: "muted" }, _("Your other drafts stay under Drafts."));
  const box = dialog(_("Start from a copy of"), h("div", { class: "models" }, choices), note);
}

export async function listDrafts() {
  await folder.reconcile();
  const where = folder.isOurs
    ? _("Drafts are kept in this browser and in Bourgade’s data folder.")
    : _(
        "Drafts are kept in this browser alone. If the server is yours, open the address that it printed when it started, and its data folder will keep them too.",
      );
  const list = h("ul", { class: "drafts" });
  const box = dialog(_("Drafts"), list, h("p", { class: "muted" }, where));
  const dated = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

  /** @param {[string, import("./shelf.js").Stored]} entry */
  function row([id, { name, time }]) {
    if (id === draft.id) {
      const oninput = () => input.value.trim() && draft.rename(input.value.trim());
      /** @type {HTMLInputElement} */
      const input = h("input", { value: name, maxlength: 80, "aria-label": _("Name"), oninput });
      return h("li", {}, input, h("small", {}, _("Open here")));
    }
    const take = () => {
      box.close();
      void draft.take(id);
    };
    const remove = () =>
      confirmFirst(name, _("Delete this draft for good?"), [_("Delete"), _("Keep it")], () =>
        folder.delete(id).then(show, (error) => toast(error.message, "error")),
      );
    const label = _("Remove {name}", { name });
    const bin = button(icon("ui", "trash"), remove, { class: "quiet", "aria-label": label });
    return h("li", {}, button(name, take), h("small", {}, dated.format(time)), bin);
  }

  const show = () => fill(list, [...storedDrafts()].map(row));
  show();
}
