import json

import pytest

from playable.core.words import addressed
from playable.sitting import Sitting


def ask(sitting, do, **arguments):
    return json.loads(sitting.answer(json.dumps({"do": do, **arguments})))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Anne led the Ace.", "You led the Ace."),
        ("Ben paid Anne. Anne's purse was empty.", "Ben paid you. Your purse was empty."),
        ("Anne was loo'd.", "You were loo'd."),
    ],
)
def test_a_lone_player_is_addressed_as_you(text, told):
    assert addressed(text, "Anne") == told


def test_a_shared_screen_shows_no_secret_until_its_owner_takes_it():
    sitting = Sitting()
    replies = [ask(sitting, "start", game="gleek", seed=1, people=[0, 1, 2])]
    secrets, lines = 0, []
    while replies[-1]["waitingFor"] != "nobody":
        reply = replies[-1]
        views = [reply["view"], *(frame["view"] for frame in reply["frames"])]
        # The page's log: it stands until it is written afresh.
        lines = [*reply.get("log", lines), *(frame["line"] for frame in reply["frames"])]
        covered = reply["waitingFor"] == "cover"
        assert {view["seat"] for view in views} == {None if covered else reply["view"]["to_act"]}
        for line in lines:
            if "took in" in line["text"]:
                assert not covered
                assert line["text"].startswith(reply["view"]["names"][reply["view"]["seat"]])
                secrets += 1
        replies.append(ask(sitting, "uncover" if covered else "auto"))
    assert secrets


def test_a_refused_request_leaves_the_game_as_it_was():
    sitting = Sitting()
    record = ask(sitting, "start", game="gleek", people=[0], deck=["AS"])["record"]
    assert ask(sitting, "move", move="pass")["refusal"]["rule"] == "gleek.bid"
    assert (
        "3 players" in ask(sitting, "start", game="gleek", people=[0], players=9)["refusal"]["text"]
    )
    assert "no reading" in ask(sitting, "reread", readings={"gleeks": "x"})["refusal"]["text"]
    assert "cut off" in ask(sitting, "resume", people=[0], record="{")["refusal"]["text"]
    assert sitting.game.record() == record
