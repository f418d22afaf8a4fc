"""How quickly the table answers, and whether it grows as it is used."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Page

import playable
from edition.common.root import find_root
from hosting import Host, chromium, hosted
from loading import PRESS_PLAY, visit
from playable.core.catalogue import ruleset
from playable.core.game import Game, follow
from playable.simulation import play_out

ONE_OF_EACH_KIND = ("gleek", "cribbidge", "hazard", "irish", "chess", "billiards")
MOVES = 200
UNDO_EVERY = 10

SETTLED = """const table = document.querySelector("[data-table]");
const press = (selector) => document.querySelector(selector).click();
const changed = (node, what) => new Promise((resolve, reject) => {
  const stuck = () => reject(new Error(`Stuck, ${table.dataset.state}: ${table.innerText}`));
  const limit = setTimeout(stuck, 60_000);
  const watch = new MutationObserver(() => (watch.disconnect(), clearTimeout(limit), resolve()));
  watch.observe(node, what);
});
const settled = async (...states) => {
  while (!states.includes(table.dataset.state)) await changed(table, { attributes: true });
};
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const nextTurn = async () => {
  await settled("ready", "over");
  while (table.dataset.state === "ready" && document.querySelector("[data-go-on]")) {
    press("[data-go-on]");
    await painted();
    await settled("ready", "over");
  }
};"""

# Lets the table's pauses be cut short, so that no time is spent in waiting between two moves.
HURRY = """const [later, pauses] = [setTimeout, new Map()];
self.setTimeout = (then, ms, ...rest) => {
  if (!(ms > 100 && ms < 3000)) return later(then, ms, ...rest);
  const timer = later(() => (pauses.delete(timer), then(...rest)), ms);
  return pauses.set(timer, () => then(...rest)), timer;
};
const clear = clearTimeout;
self.clearTimeout = (timer) => (pauses.delete(timer), clear(timer));
self.hurry = () => {
  for (const [timer, then] of [...pauses]) clearTimeout(timer), then();
};"""

# From the press until the browser has laid out and painted the changed cloth. With no move, Undo.
TIMED = f"""async (move) => {{
  {SETTLED}
  const [cloth, pace] = ["[data-cloth]", "[data-pace]"].map((part) => document.querySelector(part));
  // A board takes a move in two presses or a drag; this button makes any move in one.
  const button = cloth.appendChild(document.createElement("button"));
  Object.assign(button, {{ hidden: true }}).dataset.move = move;
  // Animated, as by default; once the first frame is timed, the rest are hurried.
  pace.value = "brisk";
  await painted();
  const start = performance.now();
  move ? button.click() : press("[data-undo]");
  button.remove();
  await changed(cloth, {{ attributeFilter: ["data-drawing"] }});
  await painted();
  const taken = performance.now() - start;
  pace.value = "instant";
  hurry();
  // A ball may roll for seconds. It is given as long as a card takes to slide.
  for (const moving of cloth.getAnimations({{ subtree: true }})) {{
    moving.playbackRate = Math.max(1, moving.effect.getComputedTiming().endTime / 300);
  }}
  await nextTurn();
  return taken;
}}"""

GAMES = f"""async (count) => {{
  {SETTLED}
  for (let played = 0; played < count; played++) {{
    press("[data-open=new-game]");
    press("button[value=begin]");
    await settled("busy");
    while (await settled("ready", "over"), table.dataset.state === "ready") {{
      press("[data-auto]");
      await new Promise((resolve) => setTimeout(resolve));
    }}
  }}
  return (await performance.measureUserAgentSpecificMemory()).bytes;
}}"""

# The site has this module only within a bundle, so it is served from its source.
CLIENT = "assets/table/worker/client.js"
REPLIES = """async ([root, id, seats]) => {
  const { WorkerClient } = await import(root + "assets/table/worker/client.js");
  const { runtime } = JSON.parse(document.querySelector("[data-config]").textContent);
  const engine = new WorkerClient(runtime, root, false, () => {}), times = [];
  for (let seed = 0; times.length < 60; seed++) {
    const unchosen = { readings: {}, options: {}, position: null };
    let reply = await engine.ask({ do: "start", id, seed, seats, ...unchosen });
    while (!reply.view?.over && times.length < 60) {
      const start = performance.now();
      reply = await engine.ask({ do: "move", game: reply.game, holder: null, move: null });
      times.push(performance.now() - start);
    }
  }
  return times;
}"""


def high(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def time_to_first_frame(site: Path) -> Iterator[str]:
    long = play_out(playable.new_game("gleek", seed=1, options={"deals": 30}).setup, ["novice"] * 3)
    late = follow(long.setup, long.turns[: len(long.turns) * 9 // 10])
    series = {name: _new_games(name) for name in ONE_OF_EACH_KIND}
    series["late in gleek of 30 deals"] = iter([late])
    with hosted(site) as host, chromium() as browser:
        for name, games in series.items():
            with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
                context.add_init_script(HURRY)
                undos: list[float] = []
                timed = (_timed_moves(context.new_page(), host, game, undos) for game in games)
                moves = list(islice(chain.from_iterable(timed), MOVES))
            yield (
                f"To first frame, 95th percentile of {len(moves)}, {name}: "
                f"move {high(moves):.0f} ms; Undo {high(undos):.0f} ms"
            )


def _new_games(name: str) -> Iterator[Game]:
    return (playable.new_game(name, seed=seed) for seed in count(1))


def _timed_moves(page: Page, host: Host, game: Game, undos: list[float]) -> Iterator[float]:
    """The time of each of a novice's moves until the game is over. Some are undone, and timed."""
    seats = ["novice" if seat else "person" for seat in game.table.seats]
    key, kept = f"tib-and-tom/{game.rules.id}", {"record": game.record(), "seats": seats}
    page.goto(f"{host.address}about/")
    page.evaluate("([key, kept]) => sessionStorage.setItem(key, kept)", [key, json.dumps(kept)])
    page.goto(f"{host.address}games/{game.rules.id}/")
    page.select_option("[data-pace]", "instant", force=True)
    page.evaluate(f"async () => {{ {SETTLED} await nextTurn(); }}")
    for number in count():
        kept = json.loads(page.evaluate("key => sessionStorage.getItem(key)", key))
        for made in json.loads(str(kept["record"]))["moves"][len(game.turns) :]:
            game.play(made)
        if game.over:
            break
        move = playable.choose(game.view(0), "novice")
        yield page.evaluate(TIMED, move)
        if (
            number % UNDO_EVERY == 0
            and page.get_attribute("[data-undo]", "aria-disabled") != "true"
        ):
            undos.append(page.evaluate(TIMED, None))
            page.evaluate(TIMED, move)
    page.close()


def gamesters_replies(site: Path) -> Iterator[str]:
    times = {}
    with hosted(site) as host, chromium() as browser:
        page = browser.new_page()
        page.route(f"**/{CLIENT}", lambda route: route.fulfill(path=find_root() / "docs" / CLIENT))
        for game in playable.games():
            seats = ["gamester"] * ruleset(game).usual_players
            times[game] = visit(page, host, game).evaluate(REPLIES, [host.address, game, seats])
    slowest = sorted(times, key=lambda game: -high(times[game]))[:4]
    each = "; ".join(f"{game} {high(times[game]):.0f} ms" for game in slowest)
    yield f"The gamester's reply, 95th percentile of 60, slowest games: {each}"


def memory(site: Path) -> Iterator[str]:
    with hosted(site) as host, chromium() as browser:
        page = visit(browser.new_page(), host, "bouillotte")
        page.evaluate(PRESS_PLAY)
        ten, hundred = page.evaluate(GAMES, 10) / 1e6, page.evaluate(GAMES, 90) / 1e6
    yield f"Memory: 10 games {ten:.1f} MB; 100 games {hundred:.1f} MB; {hundred / ten - 1:+.1%}"
