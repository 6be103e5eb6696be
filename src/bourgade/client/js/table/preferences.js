/** The settings dialog, and the standing answers. */

import { dialog, languageSelect, toast } from "../chrome.js";
import { checkbox, field, h, select } from "../dom.js";
import { _ } from "../i18n.js";
import { segmented } from "../widgets.js";
import { askToNotify, obstacle } from "../online/notifications.js";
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
  const note = (/** @type {string} */ text) => h("small", { class: "muted notifying" }, text);
  const why = obstacle();
  if (why) return note(`${why} ${_("The tab’s title still says when it is your decision.")}`);
  const ask = async (/** @type {boolean} */ on) => {
    const refusal = on && (await askToNotify());
    setSetting("notify", on && !refusal);
    if (!refusal) return;
    box.getElementsByTagName("input")[0].checked = false;
    toast(refusal, "error");
  };
  const isOn = settings.notify && Notification.permission === "granted";
  const box = checkbox(_("Notify me when it is my decision"), isOn, ask);
  return [box, note(_("The table must stay open, and a phone may put it to sleep."))];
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
