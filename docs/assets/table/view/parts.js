// Fetches the modules of parts/ that a game needs, each with its styles, and has them draw.

/** @import { PartModule, Scene, View } from "../types.js" */
import { all, element } from "../../dom.js";
import { mend } from "./mend.js";

/** @type {(name: string) => Promise<PartModule>} */
async function load(name) {
  const address = new URL(`../parts/${name}`, import.meta.url).href;
  const link = element("link", { rel: "stylesheet", href: `${address}.css` });
  const styled = new Promise((resolve) => link.onload = link.onerror = resolve);
  document.head.append(link);
  const [module] = await Promise.all([import(`${address}.js`), styled]);
  return module;
}

export class Parts {
  /** @type {Map<string, PartModule>} */
  #modules = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  #fetching = new Map();

  /** @param {string[]} expected The parts that the game may come to draw. */
  constructor(expected) {
    this.expected = expected;
  }

  /** Waits for the parts of these views. The rest follow, so that no move has to wait for one.
   * @param {View[]} views */
  async fetch(views) {
    const names = views.flatMap((view) => Object.keys(view.parts));
    await Promise.all(names.map((name) => this.#fetch(name)));
    for (const name of this.expected) this.#fetch(name).catch(() => {});
  }

  /** @param {string} name */
  #fetch(name) {
    const fetching = this.#fetching.get(name) ?? load(name).then(
      (module) => this.#modules.set(name, module),
      (error) => {
        this.#fetching.delete(name);
        throw error;
      },
    );
    this.#fetching.set(name, fetching);
    return fetching;
  }

  /** Each part has a lasting slot in the middle. @param {Scene} scene @param {Element} middle */
  draw(scene, middle) {
    const names = Object.keys(scene.view.parts);
    const slots = () => all("[data-slot]", middle);
    if (slots().map(({ dataset }) => dataset.slot).join() !== names.join()) {
      for (const slot of slots()) slot.remove();
      middle.append(...names.map((name) => element("div", { "data-slot": name })));
    }
    slots().forEach((slot, place) => this.#drawIn(slot, names[place], scene));
  }

  /** @param {HTMLElement} slot @param {string} name @param {Scene} scene */
  #drawIn(slot, name, scene) {
    const old = slot.firstElementChild;
    /** @param {HTMLElement} fresh */
    function reuse(fresh) {
      if (!(old instanceof HTMLElement)) return fresh;
      fresh.classList.add("part");
      mend(old, fresh);
      return old;
    }
    const part = /** @type {never} */ (scene.view.parts[name]);
    const drawing = this.#modules.get(name)?.draw(part, scene, reuse);
    if (!drawing || drawing === old) return;
    drawing.classList.add("part");
    slot.replaceChildren(drawing);
  }

  /** The part of this view that takes the move, if any. @param {string} move @param {View} view */
  maker(move, view) {
    return Object.keys(view.parts).map((name) => this.#modules.get(name))
      .find((part) => part?.makes?.(move));
  }
}
