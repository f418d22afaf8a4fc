// The New game dialog. It edits a draft of the choices, which only Begin hands over.

/** @import { Seat } from "../../types/messages.js" */
/** @import { Setting } from "../../../common/setting.js" */
/** @import { Store } from "../../game/store.js" */
import { all, one } from "../../../common/dom.js";
import { begin, prepare } from "../../game/playing.js";
import { showCloth } from "../panes.js";
import { chooseOrSayWhy } from "./refusals.js";

/** @typedef {Pick<Setting, "seats" | "options" | "position">} Draft */

export class NewGame {
  /** @type {HTMLDialogElement} */
  #dialog = one('[data-dialog="new-game"]');
  /** @type {HTMLSelectElement} */
  #players = one('[name="players"]', this.#dialog);
  /** @type {HTMLSelectElement[]} */
  #seats = all("[data-seat] select", this.#dialog);
  /** @type {HTMLInputElement[]} */
  #names = all("[data-seat] input", this.#dialog);
  /** @type {HTMLInputElement[]} */
  #options = all("[data-option]", this.#dialog);
  /** @type {HTMLInputElement | null} */
  #position = this.#dialog.querySelector('[name="position"]');

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.#dialog.addEventListener("input", () => this.#showSeats());
    this.#dialog.addEventListener("submit", ({ submitter }) => {
      if (submitter?.getAttribute("value") !== "begin") return;
      // A closing dialog hands the focus back to the button that opened it, so wait for that.
      setTimeout(showCloth);
      const draft = this.#draft();
      // Seats that this game lacks keep their names.
      store.saved.names = Object.assign(
        [...store.saved.names],
        this.#names.map(({ value }) => value.trim()),
      );
      // The dialog makes way for the game as it loads, and comes back if the draft must be mended.
      chooseOrSayWhy(store, () => store.take(prepare(draft), begin(draft)), () => {
        this.open(draft);
        return one(".sheet-title", this.#dialog);
      });
    });
  }

  /** @param {Draft} draft */
  open({ seats, options, position } = this.store.state.choices) {
    this.#players.value = String(seats.length);
    const spare = seats.includes("novice") ? "novice" : "gamester";
    this.#seats.forEach((field, seat) => field.value = seats[seat] ?? spare);
    this.#names.forEach((field, seat) => field.value = this.store.saved.names[seat] ?? "");
    for (const field of this.#options) {
      const id = field.dataset.option ?? "";
      if (field.type !== "checkbox") field.value = String(options[id] ?? "");
      else field.checked = Boolean(options[id] ?? this.store.config.options[id].default);
    }
    if (this.#position) this.#position.value = position ?? "";
    this.#showSeats();
    this.#dialog.showModal();
  }

  /** @returns {Draft} */
  #draft() {
    const seats = this.#seats.slice(0, Number(this.#players.value));
    const options = this.#options.filter((field) => field.value !== "").map((field) => [
      field.dataset.option,
      field.type === "checkbox" ? field.checked : field.valueAsNumber,
    ]);
    return {
      seats: seats.map((field) => /** @type {Seat} */ (field.value)),
      options: Object.fromEntries(options),
      position: this.#position?.value.trim() || null,
    };
  }

  #showSeats() {
    all("[data-seat]", this.#dialog).forEach((label, seat) => {
      label.hidden = seat >= Number(this.#players.value);
      this.#names[seat].hidden = label.hidden || this.#seats[seat].value !== "person";
    });
    const called = this.#names.slice(0, Number(this.#players.value)).map((field, seat) =>
      (!field.hidden && field.value.trim() || this.store.config.names[seat]).toLowerCase()
    );
    this.#names.forEach((field, seat) => {
      const shared = called.some((name, other) => other !== seat && name === called[seat]);
      const typed = !field.hidden && field.value.trim() !== "";
      field.setCustomValidity(typed && shared ? "Another player has this name." : "");
    });
  }
}
