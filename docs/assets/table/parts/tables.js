// A pair of tables: 24 points, the bar, a tray for each side's borne men, and perhaps a heap.
// playable/tables/common/drawing.py names the places and says what stands on them.

/** @import { Reuse, Scene } from "../types.js" */
/** @import { DrawnTables } from "../types/tables.js" */
import { aimedAt, all, element, one } from "../../common/dom.js";
import { remark, whyIdle } from "../view/cloth/remark.js";
import { Hand } from "./tables/hand.js";

// More men than this overlap on a point, and are given a figure.
const MEN_IN_A_ROW = 5;
const TABLE = [0, 1, 2, 3, 4, 5];

/** @param {string} move */
export const makes = (move) => move !== "throw";

/** @type {(tables: DrawnTables, scene: Scene, reuse: Reuse) => HTMLElement} */
export function draw(tables, scene, reuse) {
  const { view, signal } = scene;
  const choosing = view.legal_moves.some((move) => move in tables.offers);
  const from = whereLastManStood(tables, scene);
  const root = reuse(drawBoard(tables, scene, choosing));
  showLastMove(root, tables, from, scene);
  // What is hidden from a screen reader must not take the focus.
  root.addEventListener("mousedown", (event) => {
    if (aimedAt(event, "[aria-hidden]")) event.preventDefault();
  }, { signal });
  if (choosing && tables.choice) new Hand(root, tables, tables.choice, scene, remark);
  else standIdle(root, scene);
  return root;
}

/** @type {(root: HTMLElement, scene: Scene) => void} */
function standIdle(root, scene) {
  const { signal } = scene;
  root.addEventListener("click", () => remark(whyIdle(scene)), { signal });
  // A player who reaches for the next man does not wait for the last to land. This is captured, so
  // that the board is drawn for that move in time to take the same press.
  root.addEventListener("pointerdown", () => {
    for (const moving of one("[data-cloth]").getAnimations({ subtree: true })) moving.finish();
  }, { capture: true, signal });
}

/** @type {(tables: DrawnTables, scene: Scene, choosing: boolean) => HTMLElement} */
function drawBoard(tables, scene, choosing) {
  // Whoever sits near has the home table at the lower right.
  const near = tables.berths ? 0 : scene.near;
  const lower = [...TABLE.map((n) => 12 - n), "bar0", ...TABLE.map((n) => 6 - n)];
  const upper = [...TABLE.map((n) => 13 + n), "bar1", ...TABLE.map((n) => 19 + n)];
  const [top, bottom] = near ? [lower, upper] : [upper, lower];

  /** @type {(id: string | number, kind: string) => HTMLElement} */
  const place = (id, kind) => drawPlace(String(id), kind, tables, scene, choosing);
  /** @type {(ids: (string | number)[], side: string) => HTMLElement} */
  const row = (ids, side) =>
    element(
      "div",
      { class: `points ${side}` },
      ...ids.map((id) => place(id, typeof id === "number" ? "point" : "bar")),
    );
  const seats = scene.view.names.map((_, seat) => seat);
  /** @type {(owners: number[]) => HTMLElement} */
  const trays = (owners) =>
    element("div", { class: "trays" }, ...owners.map((seat) => place(`off${seat}`, "tray")));

  const heap = "heap" in tables.stacks && place("heap", "men-heap");
  return element(
    "div",
    { class: "tables", role: "group", "aria-label": "The board" },
    element("p", { class: "unseen" }, inWords(tables, scene)),
    trays(seats.filter((seat) => seat !== scene.near)),
    element(
      "div",
      { class: "leaves" },
      row(top, "upper"),
      element("div", { class: "between" }, heap),
      row(bottom, "lower"),
    ),
    trays([scene.near]),
  );
}

/** @type {(id: string, kind: string, tables: DrawnTables, scene: Scene, choosing: boolean) => HTMLElement} */
function drawPlace(id, kind, tables, scene, choosing) {
  const owners = tables.stacks[id] ?? [];
  const piled = tables.piled?.[id] ?? 0;
  const men = owners.map((owner, n) =>
    element("i", { class: n < piled ? "man piled" : "man", "data-owner": owner })
  );
  if (kind !== "tray" && men.length > MEN_IN_A_ROW) men.at(-1)?.append(`${men.length}`);
  const stack = element("span", { class: "men", style: `--men: ${men.length}` });
  stack.append(...men.slice(piled), ...men.slice(0, piled));

  const berth = tables.berths?.[id];
  const label = kind === "tray"
    ? `${scene.nameOf(Number(id.slice(3)))}: ${owners.length} off`
    : berth === undefined
    ? tables.labels[id]
    : scene.nameOf(berth);
  const pressed = choosing && Boolean(label || owners.length);
  const marks = pressed ? { "aria-label": describe(id, tables, scene) } : { "aria-hidden": "true" };
  // A button between turns too, so that the place and its men are not made afresh at each.
  return element(
    "button",
    { class: `place ${kind}`, "data-place": id, tabindex: "-1", ...marks },
    kind === "tray" && element("i", { class: "swatch", "data-owner": id.slice(3) }),
    element("span", { class: "label" }, label),
    stack,
  );
}

/** @type {(id: string, tables: DrawnTables, scene: Scene) => string} */
function describe(id, { stacks, labels, berths, piled }, { nameOf }) {
  /** @type {(seat: number) => string} */
  const whose = (seat) => nameOf(seat) === "You" ? "your" : `${nameOf(seat)}’s`;
  const owners = stacks[id] ?? [];
  if (id === "heap") return `The heap: ${owners.length} pieces`;
  if (id.startsWith("off")) {
    return `Taken off: ${owners.length} of ${whose(Number(id.slice(3)))} pieces`;
  }
  const men = [...new Set(owners)]
    .map((seat) => `${owners.filter((owner) => owner === seat).length} of ${whose(seat)} pieces`)
    .join(" and ") || "empty";
  if (id.startsWith("bar")) return `The bar: ${men}`;
  if (berths) return `${nameOf(berths[id])}: ${owners.length} pieces`;
  // Where each side numbers its own table, a number alone would name two points.
  const twins = Object.values(labels).filter((label) => label === labels[id]).length > 1;
  const table = twins ? ` of ${whose(id === labels[id] ? 0 : 1)} table` : "";
  return `Point ${labels[id]}${table}: ${men}${piled?.[id] ? `, ${piled[id]} to lay down` : ""}`;
}

/** @type {(tables: DrawnTables, scene: Scene) => string} */
function inWords(tables, scene) {
  return Object.keys(tables.stacks).map((id) => `${describe(id, tables, scene)}.`).join(" ");
}

/** @type {(board: ParentNode, id: string, which?: string) => Element | undefined} */
const topMan = (board, id, which = "") => all(`[data-place="${id}"] .man${which}`, board).at(-1);

/** On the board as it is still drawn, if the man is to be seen moving.
 * @type {(tables: DrawnTables, scene: Scene) => DOMRect | undefined} */
function whereLastManStood({ last, shifts }, { before, motion }) {
  const shown = /** @type {DrawnTables | undefined} */ (before?.parts.tables);
  if (!last || !motion || shown?.shifts !== shifts - 1) return;
  return topMan(document, last.source)?.getBoundingClientRect();
}

/** Mark the man last moved, and slide it from where it stood.
 * @type {(root: HTMLElement, tables: DrawnTables, from: DOMRect | undefined, scene: Scene) => void} */
function showLastMove(root, { last }, from, { motion }) {
  if (!last) return;
  const man = topMan(root, last.target, `[data-owner="${last.seat}"]:not(.piled)`);
  man?.classList.add("last");
  root.querySelector(`[data-place="${last.target}"]`)?.classList.toggle("hit", last.hit);
  if (!man || !from) return;
  const to = man.getBoundingClientRect();
  man.animate(
    { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"], zIndex: [3, 3] },
    { duration: motion, easing: "ease-in-out" },
  );
}
