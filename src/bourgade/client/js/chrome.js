/** What every page shares: the header, dialogs and passing messages. */

import { button, h, select } from "./dom.js";
import { _, language, LANGUAGES, setLanguage } from "./i18n.js";

/** @param {string} [rule] */
export function rulesUrl(rule) {
  const [, section, table] = location.pathname.split("/");
  return `/rules?lang=${language}${section === "t" ? `&table=${table}` : ""}${rule ? `#${rule}` : ""}`;
}

export function languageSelect() {
  const attributes = { "aria-label": _("Language") };
  return select(Object.entries(LANGUAGES), language, setLanguage, attributes);
}

/** @param {"play" | "rules" | "odds" | "editor" | null} current */
export function siteHeader(current) {
  const links = [
    ["play", "/", _("Play")],
    ["rules", `/rules?lang=${language}`, _("Rules")],
    ["odds", "/odds", _("Dice odds")],
    ["editor", "/editor", _("Editor")],
  ];
  return h(
    "header",
    { class: "site-header" },
    h("a", { class: "brand", href: "/" }, "Bourgade"),
    h(
      "nav",
      { "aria-label": _("Site") },
      links.map(([id, href, label]) =>
        h("a", { href, "aria-current": id === current ? "page" : null }, label),
      ),
    ),
    languageSelect(),
  );
}

/**
 * Open a modal dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function dialog(title, ...content) {
  const element = h("dialog", { class: "dialog", "aria-label": title });
  const close = button("×", () => element.close(), { class: "quiet", "aria-label": _("Close") });
  element.append(
    h("div", { class: "dialog-title" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body" }, ...content),
  );
  element.addEventListener("close", () => element.remove());
  element.addEventListener("mousedown", (event) => {
    if (event.target === element) element.close();
  });
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Ask before doing something that cannot be taken back.
 * @param {string} title
 * @param {string} question
 * @param {[string, string]} answers To go ahead, and not to.
 * @param {() => unknown} act
 */
export function confirmFirst(title, question, [yes, no], act) {
  const agree = () => {
    box.close();
    act();
  };
  const box = dialog(
    title,
    h("p", {}, question),
    h(
      "div",
      { class: "row" },
      button(no, () => box.close(), { class: "primary", autofocus: true, "data-key": "refuse" }),
      button(yes, agree, { "data-key": "confirm" }),
    ),
  );
}

/**
 * Show a message for a few seconds, above any dialog.
 * @param {string} text
 * @param {"note" | "error"} [kind]
 */
export function toast(text, kind = "note") {
  document.querySelector(".toast")?.remove();
  const element = h("div", { class: "toast", "data-kind": kind, role: "alert" }, text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  setTimeout(() => element.remove(), kind === "error" ? 8000 : 3500);
}
