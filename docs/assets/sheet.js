// A dialog made on demand, and the copying and saving that such dialogs offer.

import { element, one } from "./dom.js";

/** @type {(title: string, ...contents: (HTMLElement | false)[]) => HTMLDialogElement} */
export function openSheet(title, ...contents) {
  const close = element(
    "form",
    { method: "dialog" },
    element("button", { class: "chief" }, "Close"),
  );
  const sheet = /** @type {HTMLDialogElement} */ (element(
    "dialog",
    { class: "sheet broad", "aria-label": title },
    element("p", { class: "sheet-title" }, title),
    ...contents,
    close,
  ));
  sheet.addEventListener("close", () => sheet.remove());
  one("article").append(sheet);
  sheet.showModal();
  return sheet;
}

/** @type {(label: string, press: (button: HTMLElement) => unknown) => HTMLElement} */
export function button(label, press) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", () => press(made));
  return made;
}

/** @type {(label: string, text: () => string) => HTMLElement} */
export function copyButton(label, text) {
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Copying is not allowed here: select the text instead";
    }
    setTimeout(() => copy.textContent = label, 2500);
  });
  copy.ariaLive = "polite";
  return copy;
}

/** @type {(name: string, text: string) => void} */
export function saveAs(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
