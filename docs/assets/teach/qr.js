// A link as a QR code.

import { renderSVG } from "uqr";
import { element } from "../common/dom.js";

/** As the address of an image. Scanners need a margin of four squares. @param {string} link */
export const codeFor = (link) =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { ecc: "M", border: 4 }))}`;

/** @type {(link: string, what: string) => HTMLElement} */
export const codeImage = (link, what) =>
  element("img", { class: "qr", src: codeFor(link), alt: `A QR code for ${what}` });
