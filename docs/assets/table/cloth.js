// Draws a view on the cloth: the far seats, the middle, what is asked, and the near seat.

/** @import { PartModule, Scene, Setup, View } from "./types.js" */
import { aimedAt, all, element } from "../dom.js";
import { cardName, drawPile, isCard, nearHand } from "./cards.js";
import { notePlaces, slideCards } from "./motion.js";
import { farSeat, plaque, pot } from "./seats.js";

// More buttons than this are folded, all but the first few.
const MOST_BUTTONS = 7;
const UNFOLDED = 3;

/**
 * What the cloth says below the middle.
 * @typedef {{words: string, acting?: number | null, button?: {label: string, press: () => void}}} Call
 */

export class Cloth {
  /** @type {Map<string, PartModule>} */
  #parts = new Map();
  /** @type {View | null} */
  view = null;
  /** @type {number[]} */
  people = [];
  #near = 0;
  #hadFocus = false;

  /** @param {HTMLElement} root @param {Setup} setup @param {(move: string) => void} play */
  constructor(root, setup, play) {
    this.root = root;
    this.setup = setup;
    this.play = play;
    root.addEventListener("click", (event) => {
      const move = aimedAt(event, "[data-move]")?.dataset.move;
      if (move) play(move);
    });
    document.addEventListener("focusin", () => {
      this.#hadFocus = Boolean(root.parentElement?.contains(document.activeElement));
    });
  }

  /** @param {number} seat */
  nameOf = (seat) =>
    this.people.length === 1 && this.people[0] === seat ? "You" : this.view?.names[seat] ?? "";

  /** @param {string} move */
  labelOf(move) {
    if (isCard(move)) return cardName(move);
    const maker = [...this.#parts.values()].find((part) => part.makes?.(move));
    return this.view?.ask?.labels[move] ?? maker?.label?.(move) ??
      move.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());
  }

  /** Fetch whatever draws the parts of these views. @param {View[]} views */
  async prepare(views) {
    for (const name of new Set(views.flatMap((view) => Object.keys(view.parts)))) {
      if (this.#parts.has(name)) continue;
      const href = new URL(`parts/${name}.css`, import.meta.url).href;
      const styled = new Promise((resolve) => {
        const link = document.head.appendChild(element("link", { rel: "stylesheet", href }));
        link.onload = link.onerror = resolve;
      });
      this.#parts.set(name, await import(`./parts/${name}.js`));
      await styled;
    }
  }

  /**
   * @param {View} view
   * @param {Call} call
   * @param {number} motion
   * @returns {Promise<unknown>} Settles when everything has stopped moving.
   */
  draw(view, call, motion) {
    const before = this.view;
    const places = notePlaces(this.root);
    const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset?.move;
    const turnsRound = view.piles.length > 0 && view.seat !== null;
    if (turnsRound) this.#near = view.seat ?? 0;
    else if (!before) this.#near = this.people[0] ?? 0;
    this.view = view;

    /** @type {Scene} */
    const scene = { view, before, motion, near: this.#near, nameOf: this.nameOf, play: this.play };
    const acting = call.acting ?? null;
    const others = Array.from(
      { length: view.players - 1 },
      (_, n) => (scene.near + 1 + n) % view.players,
    );
    const far = others.map((seat) => farSeat(seat, scene, this.setup, acting));
    const middle = this.#middle(scene);
    const near = this.#nearSeat(scene, acting);
    this.root.replaceChildren(
      element("p", { class: "banner" }, view.banner.join(" · ")),
      element("div", { class: "far", "data-seats": far.length }, ...far),
      middle,
      this.#call(view, call, [middle, near]),
      near,
    );

    if (motion && before) slideCards(this.root, places, before, view, motion);
    if (this.#hadFocus) this.#refocus(focused);
    return Promise.allSettled(this.root.getAnimations({ subtree: true }).map((a) => a.finished));
  }

  /** Mark the control that makes a move. @param {string} move */
  suggest(move) {
    for (const control of all("[data-move]", this.root)) {
      control.classList.toggle("suggested", control.dataset.move === move);
      if (control.dataset.move === move) control.closest("details")?.setAttribute("open", "");
    }
    for (const part of all(".part", this.root)) {
      part.dispatchEvent(new CustomEvent("suggest", { detail: move }));
    }
  }

  /** @param {Scene} scene */
  #middle(scene) {
    const { view } = scene;
    const piles = view.piles.filter((pile) =>
      pile.owner === null && pile.shape !== "away" && (pile.hidden || pile.cards.length)
    );
    /** @type {(wanted: (pile: View["piles"][number]) => boolean) => HTMLElement[]} */
    const drawn = (wanted) => piles.filter(wanted).map((pile) => drawPile(pile, scene));
    const parts = Object.entries(view.parts).map(([name, part]) => {
      const drawing = this.#parts.get(name)?.draw(/** @type {never} */ (part), scene);
      drawing?.classList.add("part");
      return drawing;
    });
    const pots = Object.entries(view.pots).map(([name, held]) => pot(name, held, this.setup));
    return element(
      "div",
      { class: "middle" },
      element("div", { class: "aside" }, ...drawn((p) => p.shape !== "small" && !p.laid_by.length)),
      element(
        "div",
        { class: "centre" },
        ...drawn((p) => p.shape !== "small" && !!p.laid_by.length),
      ),
      element("div", { class: "aside" }, ...drawn((pile) => pile.shape === "small"), ...pots),
      ...parts,
    );
  }

  /** @param {Scene} scene @param {number | null} acting */
  #nearSeat(scene, acting) {
    const piles = scene.view.piles.filter((pile) =>
      pile.owner === scene.near && pile.shape !== "away"
    );
    const hands = piles.filter((pile) => pile.shape === "hand");
    const rest = piles.filter((pile) =>
      pile.shape !== "hand" && (pile.hidden || pile.cards.length)
    );
    // While the table is out of sight on a phone, it has no width of its own.
    const width = this.root.clientWidth || innerWidth;
    return element(
      "div",
      { class: "near", role: "group", "aria-label": scene.nameOf(scene.near) },
      ...hands.map((pile) => nearHand(pile, scene, width)),
      element(
        "div",
        { class: "holdings" },
        plaque(scene.near, scene, this.setup, acting),
        ...rest.map((pile) => drawPile(pile, scene)),
      ),
    );
  }

  /**
   * Buttons are made only for moves that nothing on the cloth makes.
   * @param {View} view @param {Call} call @param {HTMLElement[]} drawn
   */
  #call(view, call, drawn) {
    const onCloth = drawn.flatMap((area) => all("[data-move]", area)).map((c) => c.dataset.move);
    const parts = Object.keys(view.parts).map((name) => this.#parts.get(name));
    const barred = view.ask?.barred ?? [];
    const buttons = [...view.legal_moves, ...barred]
      .filter((move) => !onCloth.includes(move) && !parts.some((part) => part?.makes?.(move)))
      .map((move) => {
        const marks = { "data-move": move, class: barred.includes(move) && "forbidden" };
        return element("button", marks, this.labelOf(move));
      });
    if (buttons.length > MOST_BUTTONS) {
      const more = element("div", { class: "choices" }, ...buttons.splice(UNFOLDED));
      buttons.push(element("details", {}, element("summary", {}, "More"), more));
    }
    if (call.button) {
      buttons.push(element("button", { class: "chief", "data-go-on": true }, call.button.label));
      buttons.at(-1)?.addEventListener("click", call.button.press);
    }
    return element(
      "div",
      { class: "call" },
      element("p", { "data-prompt": true }, call.words),
      element("div", { class: "choices" }, ...buttons),
    );
  }

  /** Keep a keyboard player's place as the cloth is redrawn. @param {string | undefined} move */
  #refocus(move) {
    const controls = all("[data-move]:not(.forbidden), [data-go-on], [data-focus]", this.root);
    const next = controls.find((control) => control.dataset.move === move) ??
      (isCard(move ?? "") ? controls.find((control) => control.dataset.card) : null) ?? controls[0];
    next?.focus({ preventScroll: true });
  }
}
