/** A table's links, to copy or to scan. */

import { request } from "../api.js";
import { uiIcon } from "../art/icons.js";
import { toast } from "../chrome.js";
import { button, field, fill, h } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { Offer } from "../types.js" */

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/**
 * Where other devices reach the server, if any can. This page's own address will do for them,
 * unless it is this computer's.
 * @param {Offer} offer
 */
export function sharedOrigin({ base, public: isPublic }) {
  return THIS_COMPUTER.test(location.hostname) || isPublic ? base : location.origin;
}

/**
 * @param {string} key
 * @param {string} url
 */
function qrCode(key, url) {
  const frame = h("div", { class: "qr", "data-key": `qr-${key}` });
  request("POST", "/qr", { body: { url } }).then(
    ({ image }) => fill(frame, h("img", { src: image, alt: _("This link as a QR code") })),
    (error) => fill(frame, h("small", { class: "error-text" }, error.message)),
  );
  return frame;
}

/**
 * @param {string} key
 * @param {string} label
 * @param {string | Node} help
 * @param {string} url
 * @param {"shown" | "asked" | null} code When its QR code appears. The whole room can scan it.
 */
export function linkRow(key, label, help, url, code) {
  const input = h("input", {
    readonly: true,
    value: url,
    "data-key": `link-${key}`,
    onfocus: () => input.select(),
  });
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(url);
      toast(_("Link copied"));
    } catch {
      // Browsers keep the clipboard from pages that are not served over TLS.
      toast(document.execCommand("copy") ? _("Link copied") : _("The link is selected: copy it."));
    }
  };
  const toggle = () => {
    const shown = row.querySelector(".qr");
    scan.setAttribute("aria-expanded", String(!shown));
    if (shown) shown.remove();
    else row.appendChild(qrCode(key, url)).scrollIntoView({ block: "nearest" });
  };
  const scan = button(_("QR code"), toggle, {
    "aria-expanded": false,
    "data-key": `scan-${key}`,
  });
  const row = h(
    "div",
    { class: "link-row" },
    field(label, input),
    h(
      "div",
      { class: "row" },
      button([uiIcon("link"), _("Copy")], copy, { "data-key": `copy-${key}` }),
      code === "asked" && scan,
    ),
    h("small", { class: "muted" }, help),
    code === "shown" && qrCode(key, url),
  );
  return row;
}
