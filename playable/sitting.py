"""People and computers at one screen: whose view is shown, and what is shown step by step.

The page's Worker sends each request to `Sitting.answer` as JSON.
"""

import json
from dataclasses import replace
from typing import Any

from playable.core.errors import BadRecord, BadSetup, IllegalMove
from playable.core.game import Game, new_game, replay
from playable.core.setup import Setup, settle_readings
from playable.core.table import Event, Table
from playable.core.view import may_know, view_of
from playable.core.words import addressed
from playable.opponents import choose, hint
from playable.reckoner import reckon

Reply = dict[str, Any]


class Sitting:
    game: Game
    # The seats that people hold; the computer has the rest.
    people: list[int]
    # The seat whose secrets are on the screen, if any.
    viewer: int | None

    def answer(self, request: str) -> str:
        arguments = json.loads(request)
        action = getattr(self, f"on_{arguments.pop('do')}")
        try:
            return json.dumps(action(**arguments))
        except IllegalMove as refusal:
            return json.dumps({"refusal": {"text": refusal.reason, "rule": refusal.rule}})
        except (BadSetup, BadRecord) as error:
            return json.dumps({"refusal": {"text": str(error), "rule": None}})

    def on_start(self, people: list[int], **asked: Any) -> Reply:
        setup = new_game(**asked).setup
        self._seat(people, setup.players)
        self._frames: dict[int | None, list[Reply]] = {self.viewer: []}
        self.game = Game(setup, self._watch)
        return {**self._show(), "log": []}

    def on_resume(self, people: list[int], record: str) -> Reply:
        game = replay(record)
        self._seat(people, game.setup.players)
        return self._adopt(game)

    def on_reread(self, readings: dict[str, str]) -> Reply:
        """Play the same cards and moves under other readings, for as long as they are allowed."""
        setup, turns = self.game.setup, self.game.turns
        setup = replace(setup, readings=settle_readings(self.game.rules, setup.players, readings))
        return {**self._adopt(_follow(setup, turns)), "lost": len(turns) - len(self.game.turns)}

    def on_move(self, move: str) -> Reply:
        self._frames = {seat: [] for seat in {self.viewer, self._between_turns()}}
        self.game.play(move)
        if self.game.to_act != self.viewer:
            self.viewer = self._between_turns()
        return self._show()

    def on_computer(self) -> Reply:
        return self.on_move(choose(self.game.view(self.game.to_act), seed=self.game.setup.seed))

    def on_hint(self) -> Reply:
        return {"hint": hint(self.game.view(self.viewer))._asdict()}

    def on_auto(self) -> Reply:
        return self.on_move(hint(self.game.view(self.viewer)).move)

    def on_undo(self) -> Reply:
        """Take back the last move that a person made, and the computer's replies to it."""
        turns = self.game.turns
        last = max((n for n, (seat, _) in enumerate(turns) if seat in self.people), default=0)
        return self._adopt(_follow(self.game.setup, turns[:last]))

    def on_uncover(self) -> Reply:
        self.viewer = self.game.to_act
        return {**self._show(), "log": self._log()}

    def on_reckon(self, **asked: Any) -> Reply:
        return {"reckoning": reckon(**asked).as_json()}

    def _seat(self, people: list[int], players: int) -> None:
        if not set(people) <= set(range(players)):
            raise BadSetup(f"People can take only the seats 0 to {players - 1}.")
        self.people = people
        self.viewer = self._between_turns()

    def _between_turns(self) -> int | None:
        """People who share a screen all watch as onlookers, until one takes it to move."""
        return None if len(self.people) > 1 else next(iter(self.people), 0)

    def _adopt(self, game: Game) -> Reply:
        self.game, self.viewer, self._frames = game, self._between_turns(), {}
        game.table.watcher = lambda event: self._watch(game.table, event)
        return {**self._show(), "log": self._log()}

    def _watch(self, table: Table, event: Event) -> None:
        for seat, frames in self._frames.items():
            if may_know(event, seat):
                frames.append({"view": view_of(table, seat), "line": self._line(table, event)})

    def _line(self, table: Table, event: Event) -> Reply:
        alone = len(self.people) == 1
        text = addressed(event.text, table.names[self.people[0]]) if alone else event.text
        return {"text": text, "rule": event.rule, "scored": any(event.gains.values())}

    def _log(self) -> list[Reply]:
        table = self.game.table
        return [self._line(table, event) for event in table.events if may_know(event, self.viewer)]

    def _show(self) -> Reply:
        game = self.game
        frames, self._frames = self._frames.get(self.viewer, []), {}
        if game.to_act in self.people and not game.table.pack:
            self.viewer = game.to_act  # Without cards there is nothing to cover.
        if game.over:
            waiting_for = "nobody"
        elif game.to_act not in self.people:
            waiting_for = "computer"
        else:
            waiting_for = "person" if game.to_act == self.viewer else "cover"
        return {
            "frames": frames,
            "view": game.view(self.viewer, log=False),
            "waitingFor": waiting_for,
            "people": self.people,
            "canUndo": any(seat in self.people for seat, _ in game.turns),
            "record": game.record(),
        }


def _follow(setup: Setup, turns: list[tuple[int, str]]) -> Game:
    game = Game(setup)
    for seat, move in turns:
        if game.to_act != seat:
            break
        try:
            game.play(move)
        except IllegalMove:
            break
    return game
