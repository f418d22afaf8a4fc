"""How quickly the table answers, and whether it grows as it is used."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles

import playable
from hosting import chromium, hosted
from loading import PRESS_PLAY, visit
from playable.core.game import follow
from playable.simulation import play_out

SETTLED = """const table = document.querySelector("[data-table]");
const press = (selector) => document.querySelector(selector).click();
const changed = (node, what) => new Promise((resolve) => {
  const watch = new MutationObserver(() => (watch.disconnect(), resolve()));
  watch.observe(node, what);
});
const settled = async (...states) => {
  while (!states.includes(table.dataset.state)) await changed(table, { attributes: true });
};"""

# Each time runs from the press until the browser has laid out and painted the changed cloth.
MOVES = f"""async (count) => {{
  {SETTLED}
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const pace = document.querySelector("[data-pace]");
  async function timed(selector) {{
    // Animated, as by default; once the first frame is timed, the rest are hurried.
    pace.value = "brisk";
    await painted();
    const start = performance.now();
    press(selector);
    await changed(document.querySelector("[data-cloth]"), {{ childList: true }});
    await painted();
    const taken = performance.now() - start;
    pace.value = "instant";
    await settled("ready", "over");
    return taken;
  }}
  const move = "[data-cloth] [data-move]:not(.forbidden)", times = {{ move: [], undo: [] }};
  await settled("ready");
  while (times.move.length < count && table.dataset.state !== "over") {{
    if (!document.querySelector(move)) await timed("[data-go-on]");
    else {{
      times.move.push(await timed(move));
      times.undo.push(await timed("[data-undo]"));
      await timed(move);
    }}
  }}
  return times;
}}"""

GAMES = f"""async (count) => {{
  {SETTLED}
  for (let played = 0; played < count; played++) {{
    press(".controls [data-open=new-game]");
    press("button[value=begin]");
    await settled("busy");
    while (await settled("ready", "over"), table.dataset.state === "ready") {{
      press("[data-auto]");
      await new Promise((resolve) => setTimeout(resolve));
    }}
  }}
  return (await performance.measureUserAgentSpecificMemory()).bytes;
}}"""

REPLIES = """async ([root, games]) => {
  const { Engine } = await import(root + "assets/table/engine.js");
  const { runtime } = JSON.parse(document.querySelector("[data-setup]").textContent);
  const engine = new Engine(runtime, root, false, () => {}), times = {};
  for (const game of games) {
    times[game] = [];
    for (let seed = 0; times[game].length < 60; seed++) {
      let reply = await engine.ask({ do: "start", game, seed, people: [] });
      while (reply.waitingFor === "computer" && times[game].length < 60) {
        const start = performance.now();
        reply = await engine.ask({ do: "computer" });
        times[game].push(performance.now() - start);
      }
    }
  }
  return times;
}"""


def high(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def time_to_first_frame(site: Path) -> Iterator[str]:
    usual = playable.new_game("gleek", seed=1)
    long = play_out(playable.new_game("gleek", seed=1, options={"deals": 30}).setup, ["novice"] * 3)
    late = follow(long.setup, long.turns[: len(long.turns) * 9 // 10])
    with hosted(site) as host, chromium() as browser:
        for when, game in (("a usual game", usual), ("late in one ten times as long", late)):
            with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
                page = visit(context.new_page(), host)
                kept = json.dumps({"record": game.record(), "people": [0]})
                page.evaluate("kept => sessionStorage.setItem('tib-and-tom/gleek', kept)", kept)
                page.reload()
                times = page.evaluate(MOVES, 60)
            move, undo = high(times["move"]), high(times["undo"])
            yield f"To first frame, 95th percentile, {when}: move {move:.0f} ms; Undo {undo:.0f} ms"


def gamesters_replies(site: Path) -> Iterator[str]:
    with hosted(site) as host, chromium() as browser:
        page = visit(browser.new_page(), host, "chess")
        times = page.evaluate(REPLIES, [host.address, playable.games()])
    slowest = sorted(times, key=lambda game: -high(times[game]))[:4]
    each = "; ".join(f"{game} {high(times[game]):.0f} ms" for game in slowest)
    yield f"The gamester's reply, 95th percentile of 60, slowest games: {each}"


def memory(site: Path) -> Iterator[str]:
    with hosted(site) as host, chromium() as browser:
        page = visit(browser.new_page(), host, "bouillotte")
        page.evaluate(PRESS_PLAY)
        ten, hundred = page.evaluate(GAMES, 10) / 1e6, page.evaluate(GAMES, 90) / 1e6
    yield f"Memory: 10 games {ten:.1f} MB; 100 games {hundred:.1f} MB; {hundred / ten - 1:+.1%}"
