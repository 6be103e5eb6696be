/** The owner opens the server to the local network, and closes it again. */

import { request } from "../api.js";
import { dialog } from "../chrome.js";
import { button, field, h, select } from "../dom.js";
import { attempt } from "../failure.js";
import { _ } from "../i18n.js";

/** @import { Offer } from "../types.js" */

/**
 * Say what opening means, and open only once the owner has agreed.
 * @param {(reach: Partial<Offer>) => void} onOpened
 */
async function offerToOpen(onOpened) {
  /** @type {{interfaces: {name: string, address: string}[]}} */
  const { interfaces } = await request("GET", "/network");
  const title = _("Open to the local network");
  if (!interfaces.length) {
    const none = _("This computer is on no local network. Connect it to the Wi-Fi, and try again.");
    return dialog(title, h("p", {}, none));
  }
  const addresses = select(
    interfaces.map(({ name, address }) => [address, `${address} (${name})`]),
    interfaces[0].address,
    () => {},
  );
  const open = attempt(async () => {
    onOpened(await request("PUT", "/network", { body: { address: addresses.value } }));
    box.close();
  });
  const consequences = [
    _(
      "Anyone on the same network can then open Bourgade on this computer, and start games of their own. They need a link to see one of yours.",
    ),
    _(
      "Nothing is encrypted: someone on the network could read hands and take seats. Do it at home, not on a public Wi-Fi.",
    ),
    _("It lasts until you close it or stop the server. Your firewall may ask you to allow it."),
  ];
  const box = dialog(
    title,
    consequences.map((text) => h("p", {}, text)),
    field(_("This computer’s address"), addresses),
    h(
      "div",
      { class: "row" },
      button(title, open, { class: "primary", "data-key": "confirm" }),
      button(_("Cancel"), () => box.close(), { autofocus: true, "data-key": "refuse" }),
    ),
  );
}

/**
 * Who can reach the server, with the owner's switch. Nothing if it was started open.
 * @param {Offer} offer It is brought up to date when the switch is used.
 * @param {() => void} onChange
 */
export function networkNote(offer, onChange) {
  const follow = (/** @type {Partial<Offer>} */ reach) => {
    Object.assign(offer, reach);
    onChange();
  };
  const note = (/** @type {string} */ text, /** @type {Node | null} */ control = null) =>
    h("div", { class: "note network" }, h("span", {}, text), control);
  const key = { "data-key": "network" };
  if (offer.opened && offer.owner) {
    const close = attempt(async () => follow(await request("DELETE", "/network")));
    const text = _("Open to the local network at {url}", { url: offer.base ?? "" });
    return note(text, button(_("Close to the network"), close, key));
  }
  if (offer.online) return null;
  if (!offer.owner) {
    return note(
      _(
        "Only this computer can reach the server. To let others in, first open the address that Bourgade printed when it started.",
      ),
    );
  }
  const open = attempt(() => offerToOpen(follow));
  return note(
    _("Only this computer can reach the server. Open it, and phones can join by scanning a code."),
    button(_("Open to the local network…"), open, key),
  );
}
