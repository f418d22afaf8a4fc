// Paper has no links, so a handout gives each table as a code too.

import { all } from "../common/dom.js";
import { codeImage } from "./qr.js";

for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[data-qr]"))) {
  link.closest(".code")?.prepend(codeImage(link.href, link.text));
}
