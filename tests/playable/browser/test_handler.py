import json
from pathlib import Path

import pytest

import playable
from playable.browser.handler import RequestHandler
from playable.browser.seats import write_link
from playable.core.sharing import link_code
from playable.core.words import addressed
from support.playing import play_at_random

STORED = Path(__file__).parents[2] / "stored/0.1.1"
WITH_SEATS = STORED.with_name("0.2.0")
TITLES = {"whist": "Whist"}


def ask(do, handler=None, **arguments):
    """A new handler, unless one is given: no answer may depend on an earlier request."""
    request = json.dumps({"do": do, **arguments})
    return json.loads((handler or RequestHandler()).answer(request))


def in_hand(game, seats):
    return {"record": game.record(), "seats": seats.split()}


def show(game, holder=None, handler=None):
    return ask("show", handler, game=game, holder=holder, moves=None, event=None)


def opened(do, game, **source):
    return ask(do, id=game, titles=TITLES, **source)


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
    handler = RequestHandler()
    reply = show(in_hand(playable.new_game("gleek", seed=1), "person person person"))
    secrets, lines = 0, []
    while reply["waiting_for"] != "nobody":
        views = [reply["view"], *(frame["view"] for frame in reply["frames"])]
        # The page's log: it stands until it is written afresh.
        lines = [*(reply["log"] or lines), *(frame["line"] for frame in reply["frames"])]
        covered, acting = reply["waiting_for"] == "cover", reply["view"]["to_act"]
        assert {view["seat"] for view in views} == {None if covered else acting}
        for line in lines:
            if "picked up" in line["text"]:
                assert not covered
                assert line["text"].startswith(reply["view"]["names"][acting])
                secrets += 1
        game = reply["game"]
        if covered:
            reply = show(game, acting, handler)
        else:
            reply = ask("move", handler, game=game, holder=acting, move=None)
    assert secrets


def test_a_new_deal_takes_the_screen_even_from_one_who_moves_again():
    met, handler = 0, RequestHandler()
    for seed in range(5):
        reply = show(in_hand(playable.new_game("put", seed=seed), "person person"))
        while (before := reply["view"])["to_act"] is not None:
            reply = ask("move", handler, game=reply["game"], holder=before["to_act"], move=None)
            if reply["view"]["bout"] != before["bout"]:
                met += reply["view"]["to_act"] == before["to_act"]
                views = [reply["before"], reply["view"], *(f["view"] for f in reply["frames"])]
                assert {reply["holder"], *(view["seat"] for view in views)} == {None}
    assert met


def test_only_the_person_who_is_to_act_can_hold_the_screen():
    game = playable.new_game("put", seed=5)
    reply = show(in_hand(game, "person person"), holder=1 - game.to_act)
    assert (reply["holder"], reply["view"]["seat"], reply["waiting_for"]) == (None, None, "cover")


def test_a_refused_request_leaves_the_game_as_it_was():
    handler = RequestHandler()
    game = in_hand(playable.new_game("gleek", deck=["AS"]), "person novice novice")
    before = show(game, handler=handler)
    start = {"id": "gleek", "seed": 1, "readings": {}, "options": {}, "position": None}
    assert ask("move", handler, game=game, holder=None, move="pass")["rule"] == "gleek.bid"
    assert "3 players" in ask("start", handler, seats=["person"] * 9, **start)["text"]
    assert "'expert'" in ask("start", handler, seats=["expert"] * 3, **start)["text"]
    assert "no reading" in ask("reread", handler, game=game, readings={"gleeks": "x"})["text"]
    assert "cut off" in show({**game, "record": "{"}, handler=handler)["text"]
    ask("move", handler, game=game, holder=None, move=None)
    assert show(game, handler=handler) == before


def test_a_reading_whose_pack_lacks_a_stacked_card_is_refused():
    game = playable.new_game("lanterloo", players=3, deck=["3C"])
    refusal = ask("reread", game=in_hand(game, "person " * 3), readings={"pack": "short"})
    assert "does not have the Three of clubs" in refusal["text"]


def test_each_computer_plays_at_the_level_of_its_seat():
    game, differed = playable.new_game("picket", seed=3), 0
    for _ in range(12):
        moves = []
        for level in "novice", "gamester":
            seats = ["person", "person"]
            seats[game.to_act] = level
            reply = ask("move", game=in_hand(game, " ".join(seats)), holder=None, move=None)
            moves.append(json.loads(reply["game"]["record"])["moves"][-1])
            assert moves[-1] == playable.choose(game.view(game.to_act), level, seed=3)
        if differed := moves[0] != moves[1]:
            break
        game.play(moves[0])
    assert differed


def test_a_game_can_forbid_going_back():
    handler = RequestHandler()
    game = in_hand(playable.new_game("put", seed=1), "person person")
    assert show(game, handler=handler)["may_go_back"]
    handler._games[game["record"]].table.may_go_back = False
    assert not show(game, handler=handler)["may_go_back"]
    assert "cannot go back" in ask("undo", handler, game=game)["text"]
    assert "cannot go back" in ask("reread", handler, game=game, readings={})["text"]


@pytest.mark.parametrize(("other", "named"), [("chess", "'chess'"), ("whist", "Whist")])
def test_another_games_file_is_refused_by_name(other, named):
    refusal = opened("open_file", "gleek", file=playable.new_game(other).record())
    assert f"a game of {named}" in refusal["text"]


def test_another_games_file_or_link_leads_to_its_own_page_with_the_same_seats():
    seats = ["novice", "person", "gamester", "gamester"]
    game = {"record": playable.new_game("whist", seed=1).record(), "seats": seats}
    shared = ask("share", game=game)
    for do, field in (("open_file", "file"), ("open_link", "link")):
        refusal = opened(do, "gleek", **{field: shared[field]})
        there = refusal["elsewhere"]
        assert (there["game"], there["version"], refusal["log"]) == ("whist", None, [])
        assert opened("open_link", "whist", link=there["link"])["game"] == game


@pytest.mark.parametrize("seats", ["seats=-1", "seats=3", "seats=x", "seats=0&novices=3"])
def test_a_link_that_names_no_seat_of_the_game_is_refused(seats):
    link = f"game={link_code(playable.new_game('gleek').record())}&{seats}"
    assert "seats 0 to 2" in opened("open_link", "gleek", link=link)["text"]


@pytest.mark.parametrize("seats", ["novice person gamester", "novice novice gamester"])
def test_seats_and_levels_travel_in_links_and_files(seats):
    played = play_at_random(playable.new_game("gleek", seed=1), until=lambda game: game.turns[9:])
    game = in_hand(played, seats)
    shared = ask("share", game=game)
    assert opened("open_link", "gleek", link=shared["link"])["game"] == game
    assert opened("open_file", "gleek", file=shared["file"])["game"] == game
    assert playable.replay(shared["file"]).turns == played.turns


@pytest.mark.parametrize(
    "shared", json.loads((STORED / "links.json").read_bytes()), ids=lambda shared: shared["file"]
)
def test_the_links_and_files_of_0_1_1_open_with_their_seats(shared):
    file = (STORED / "files" / shared["file"]).read_text(encoding="utf-8")
    fields = json.loads(file)
    linked = opened("open_link", fields["game"], link=shared["link"].partition("#")[2])["game"]
    assert json.loads(linked["record"])["moves"] == fields["moves"]
    people = shared["people"]
    assert linked["seats"] == [
        "person" if seat in people else "gamester" for seat in range(fields["players"])
    ]
    # Those files name no seats. The one person whom they do give is a right one.
    made = opened("open_file", fields["game"], file=file)
    assert (made["game"]["record"], made["seats_guessed"]) == (linked["record"], True)
    assert made["game"]["seats"].count("person") == 1
    assert made["game"]["seats"].index("person") in people


@pytest.mark.parametrize(
    "shared", json.loads((WITH_SEATS / "links.json").read_bytes()), ids=lambda each: each["file"]
)
def test_the_links_and_files_of_0_2_0_open_with_each_seats_level(shared):
    file = (WITH_SEATS / "files" / shared["file"]).read_text(encoding="utf-8")
    game = json.loads(file)["game"]
    linked = opened("open_link", game, link=shared["link"].partition("#")[2])["game"]
    assert linked["seats"] == shared["seats"]
    assert opened("open_file", game, file=file)["game"] == linked


def test_a_game_that_a_corrected_rule_refuses_leads_to_the_version_that_made_it():
    fields = json.loads(playable.new_game("put", seed=1).record())
    record = json.dumps(fields | {"edition": "0.1.1", "digest": "another"})
    seats = ["novice", "person"]
    link = write_link(record, seats)
    for refusal in (
        show({"record": record, "seats": seats}),
        opened("open_link", "put", link=link),
        opened("open_file", "put", file=json.dumps(json.loads(record) | {"seats": seats})),
    ):
        assert refusal["elsewhere"] == {"game": "put", "version": "0.1.1", "link": link}
    for edition in playable.__version__, "../../x":
        altered = json.dumps(fields | {"edition": edition, "digest": "another"})
        assert show({"record": altered, "seats": seats})["elsewhere"] is None


def test_a_refused_choice_has_ids_for_a_program_and_none_for_a_player():
    with pytest.raises(playable.BadSetup, match="'short' of the crux 'pack'") as refused:
        playable.new_game("lanterloo", 7, readings={"pack": "short"})
    assert (refused.value.crux, refused.value.reading) == ("pack", "short")
    asked = {"id": "lanterloo", "seats": ["person"] * 7, "seed": 1, "position": None}
    reply = ask("start", **asked, readings={"pack": "short"}, options={})
    assert reply["text"] == "That reading is for 3, 4, 5 or 6 players, not 7."
    assert reply["reading"] == ["pack", "short"]
    reply = ask("start", **asked, readings={}, options={"deals": 0})
    assert reply["text"] == "“Deals” must be a whole number from 1 to 100."
