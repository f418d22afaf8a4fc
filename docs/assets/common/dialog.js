// A dialog made on demand, and the copying and saving that such dialogs offer.

import { element, one } from "./dom.js";

/** @type {(kind: string, title: string, contents: (HTMLElement | false)[]) => HTMLDialogElement} */
function show(kind, title, contents) {
  const sheet = /** @type {HTMLDialogElement} */ (element(
    "dialog",
    { class: kind, "aria-label": title },
    element("p", { class: "sheet-title" }, title),
    ...contents,
  ));
  sheet.addEventListener("close", () => sheet.remove());
  one("article").append(sheet);
  sheet.showModal();
  return sheet;
}

/** @type {(...controls: HTMLElement[]) => HTMLElement} */
const closers = (...controls) => element("form", { method: "dialog" }, ...controls);

/** @type {(title: string, ...contents: (HTMLElement | false)[]) => HTMLDialogElement} */
export function openDialog(title, ...contents) {
  const close = closers(element("button", { class: "chief" }, "Close"));
  return show("sheet broad", title, [...contents, close]);
}

/** Any button closes a question, and one that has a value answers it.
 * @type {(question: string, answer: (value: string) => void, ...controls: HTMLElement[]) => void} */
export function ask(question, answer, ...controls) {
  const sheet = show("sheet", question, [closers(...controls)]);
  sheet.addEventListener("submit", (event) => {
    // Closed first, so that the focus is back in its place when the answer is acted on.
    event.preventDefault();
    sheet.close();
    const value = event.submitter?.getAttribute("value");
    if (value) answer(value);
  });
}

/** @type {(label: string, press: (button: HTMLElement) => unknown) => HTMLElement} */
export function button(label, press) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", () => press(made));
  return made;
}

/** By the copy command, since a frame may be denied `navigator.clipboard`, and Firefox 115 can give
 * that only plain text. Safari obeys the command only while something is selected.
 * @type {(forms: Record<string, string>, pressed: Element) => boolean} The same words, by media type. */
function copy(forms, pressed) {
  /** @param {ClipboardEvent} event */
  function fill(event) {
    for (const [type, words] of Object.entries(forms)) event.clipboardData?.setData(type, words);
    event.preventDefault();
  }
  document.addEventListener("copy", fill);
  getSelection()?.selectAllChildren(pressed);
  const copied = document.execCommand("copy");
  getSelection()?.removeAllRanges();
  document.removeEventListener("copy", fill);
  return copied;
}

/** An element is copied with its italics. @type {(label: string, what: () => string | Element) => HTMLElement} */
export function copyButton(label, what) {
  const made = button(label, () => {
    const words = what();
    const copied = copy(
      typeof words === "string"
        ? { "text/plain": words }
        : { "text/plain": words.textContent ?? "", "text/html": words.innerHTML },
      made,
    );
    made.textContent = copied ? "Copied" : "Copying is not allowed here: select the text instead";
    setTimeout(() => made.textContent = label, 2500);
  });
  made.ariaLive = "polite";
  return made;
}

/** @type {(take: (file: File) => Promise<void>) => HTMLElement} */
export function fileChooser(take) {
  const chooser = /** @type {HTMLInputElement} */ (element("input", { type: "file" }));
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) await take(file);
    // So that the same file can be chosen again.
    chooser.value = "";
  });
  return chooser;
}

/** @type {(name: string, text: string) => void} */
export function saveAs(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
