/** The settings dialog, and the standing answers. */

import { dialog, languageSelect, toast } from "../chrome.js";
import { checkbox, field, h, select } from "../dom.js";
import { _ } from "../i18n.js";
import { segmented } from "../widgets.js";
import { canNotify } from "../online/attention.js";
import { setSetting, settings } from "./settings.js";

/** @import { Standing } from "../types.js" */

export function speedControl() {
  /** @type {[number, string][]} */
  const speeds = [
    [0.5, _("Slow")],
    [1, _("Normal")],
    [2, _("Fast")],
    [0, _("Instant")],
  ];
  return segmented(_("Speed"), speeds, settings.speed, (speed) => setSetting("speed", speed));
}

/**
 * @param {Standing[]} answers
 * @param {(message: {type: string} & Record<string, unknown>) => unknown} send
 */
function standingAnswers(answers, send) {
  /** @type {[string, string][]} */
  const spans = [
    ["off", _("Ask me")],
    ["round", _("This round")],
    ["always", _("All game")],
  ];
  const rows = answers.map(({ id, label, value }) =>
    h(
      "label",
      { class: "standing-answer" },
      h("span", {}, label),
      select(spans, value, (span) => send({ type: "standing", id, value: span }), {
        "data-key": `standing-${id}`,
      }),
    ),
  );
  return rows.length > 0 && h("fieldset", {}, h("legend", {}, _("Standing answers")), rows);
}

function notifications() {
  const ask = async (/** @type {boolean} */ on) => {
    setSetting("notify", on);
    if (on && (await Notification.requestPermission()) !== "granted")
      toast(_("This browser blocks notifications from this site."), "error");
  };
  if (canNotify()) return checkbox(_("Notify me when it is my decision"), settings.notify, ask);
  return h(
    "small",
    { class: "muted" },
    _("Notifications need an https address. The tab’s title still says when it is your decision."),
  );
}

/**
 * @param {import("./keys.js").Shortcut[]} shortcuts
 * @param {Standing[]} answers
 * @param {(message: {type: string} & Record<string, unknown>) => unknown} send
 */
export function openPreferences(shortcuts, answers, send) {
  const toggle = (
    /** @type {string} */ label,
    /** @type {"curtain" | "confirmEnd" | "gifts" | "shortcuts"} */ key,
  ) => checkbox(label, settings[key], (on) => setSetting(key, on));
  dialog(
    _("Settings"),
    h("div", { class: "row spread" }, speedControl(), field(_("Language"), languageSelect())),
    standingAnswers(answers, send),
    h(
      "div",
      {},
      notifications(),
      toggle(_("Wait for me to end my turn, even with nothing left to do"), "confirmEnd"),
      toggle(_("Take what costs nothing without asking me"), "gifts"),
      toggle(_("Hide hands between people who share this screen"), "curtain"),
      toggle(_("Keyboard shortcuts"), "shortcuts"),
    ),
    h(
      "ul",
      { class: "shortcuts" },
      shortcuts.map(({ keys, label }) => h("li", {}, h("kbd", {}, keys[0].toUpperCase()), label)),
    ),
  );
}
