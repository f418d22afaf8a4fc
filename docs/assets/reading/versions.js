// Tells the reader of a published version when another is now the latest. This one stays as it is.

import { element, one } from "../common/dom.js";
import { ROOT, SITE, VERSION } from "../common/site.js";
import { recall, remember } from "../common/storage.js";

async function latestVersion() {
  try {
    /** @type {{version: string, aliases: string[]}[]} */
    const versions = await (await fetch(`${SITE}versions.json`, { cache: "no-cache" })).json();
    return versions.find(({ aliases }) => aliases.includes("latest"))?.version;
  } catch {
    // There is no connection, or no list.
  }
}

/** @param {string} latest */
function linkTo(latest) {
  const link = element("a", { "data-latest": true }, `Open this page in version ${latest}`);
  const aim = () =>
    link.setAttribute("href", `${SITE}${latest}/${location.href.slice(ROOT.length)}`);
  aim();
  // The table changes the address without an event.
  for (const type of ["pointerdown", "focus"]) link.addEventListener(type, aim);
  addEventListener("hashchange", aim);
  return link;
}

/** @param {string} latest */
function announce(latest) {
  one(".colophon").append(element("div", {}, "This is not the latest version. ", linkTo(latest)));
  const key = `told-of/${VERSION}`;
  if (recall(key, "sessionStorage") === latest) return;
  const stay = element("button", { type: "button" }, "Stay here");
  const words = `This is version ${VERSION}, kept as it was for those who cite it. ` +
    `The latest is ${latest}.`;
  const notice = element(
    "aside",
    { class: "superseded", "aria-label": "Version", "data-superseded": true },
    element("p", {}, words),
    linkTo(latest),
    stay,
  );
  stay.addEventListener("click", () => {
    remember(key, latest, "sessionStorage");
    notice.remove();
  });
  one("header").after(notice);
}

if (VERSION) latestVersion().then((latest) => latest && latest !== VERSION && announce(latest));
