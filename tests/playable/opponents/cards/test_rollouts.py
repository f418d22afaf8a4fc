"""What an opponent imagines is held to what the engine then does."""

from fractions import Fraction
from functools import partial
from itertools import product

import pytest

import playable
from playable.cards import bone_ace, whist
from playable.cards.common.dealing import from_eldest
from playable.cards.common.trick_law import law_in, trick_law
from playable.cards.common.tricks import turn_trump
from playable.core.chance import Luck
from playable.dice import hazard
from playable.opponents.cards import lanterloo, penneech, picket
from playable.opponents.cards.bone_ace import takings
from playable.opponents.cards.bouillotte.rollout import Guess
from playable.opponents.cards.common.partners_rollout import PartnersRollout
from playable.opponents.cards.common.rollout import Rollout
from playable.opponents.cards.common.unseen import guess_hands, lacking, unseen_cards
from support.laws import five_cards, french_ruff
from support.playing import events, gains, play, play_at_random

LAWS = [
    trick_law,
    five_cards,
    partial(five_cards, matadors=3),
    french_ruff,
    partial(french_ruff, duty="head"),
]


def hands_of(game):
    return [list(game.table.hand(seat)) for seat in game.table.seats]


def asked(game):
    return game.view(game.to_act)["ask"]["rule"].partition(".")[2]


@pytest.fixture(params=LAWS)
def whist_under_another_law(request, monkeypatch):
    monkeypatch.setattr(whist, "turn_trump", partial(turn_trump, law_for=request.param))


@pytest.mark.usefixtures("whist_under_another_law")
@pytest.mark.parametrize("careless", [None, (), (1, 3)])
def test_imagined_tricks_are_allowed_and_won_alike_under_any_law(careless):
    for seed in range(8):
        game = playable.new_game("whist", seed=seed)
        view, hands = game.view(game.to_act), hands_of(game)
        if careless is None:
            rollout = Rollout(view, hands, [])
        else:
            rollout = PartnersRollout(view, hands, [], {seat: hands[seat] for seat in careless})
        rollout.begin()
        for _, trick, winner in rollout.tricks(game.to_act, []):
            assert events(play(game, *trick), "trick")[-1].text.startswith(view["names"][winner])
        assert len(events(game, "trick")) == 13


@pytest.mark.usefixtures("whist_under_another_law")
def test_no_card_that_a_seat_holds_is_ruled_out_and_both_levels_play_by_the_law():
    for seed in range(6):
        game, ruled_out = playable.new_game("whist", seed=seed), set()
        while game.table.bout == 1 and not game.over:
            view = game.view(game.to_act)
            for hand, lacks in zip(hands_of(game), lacking(view), strict=True):
                assert lacks.isdisjoint(hand)
                ruled_out |= lacks
            level = "gamester" if len(game.turns) == 30 + seed else "novice"
            game.play(playable.choose(view, level if len(game.turns) % 3 == seed % 3 else "random"))
        assert ruled_out


def test_a_failure_to_overtrump_rules_out_the_higher_trumps_alone(monkeypatch):
    monkeypatch.setattr(whist, "turn_trump", partial(turn_trump, law_for=french_ruff))
    deck = ["AH", "3H", "KH", "2H", "2S", "4H", "QH", "3S", "4S", "5S", "JH"]
    rest = [rank + suit for suit in "SCDH" for rank in "AKQJT98765432"]
    deck += [card for card in rest if card not in deck]
    view = play(playable.new_game("whist", deck=deck), "AH", "3H").view(0)
    assert (law_in(view).trump, lacking(view)[1]) == ("H", {"KH", "QH", "JH"})
    for seed in range(20):
        assert lacking(view)[1].isdisjoint(
            guess_hands(view, unseen_cards(view), Luck(f"{seed}"))[1]
        )


PICKET_PLAY = ("play-points", "last-trick", "cards", "capet")
PENNEECH_PLAY = ("honours", "turned-honour", "penneech-turned", "penneech-hand", "cards")


@pytest.mark.parametrize(
    ("name", "readings", "worth", "rules"),
    [
        ("picket", {}, picket.lead_in_points, PICKET_PLAY),
        ("picket", {"last-trick": "extra"}, picket.lead_in_points, PICKET_PLAY),
        ("picket", {"play-points": "every-card"}, picket.lead_in_points, PICKET_PLAY),
        ("penneech", {}, penneech.lead_in_points, PENNEECH_PLAY),
        ("penneech", {"honours-to": "won"}, penneech.lead_in_points, PENNEECH_PLAY),
        ("lanterloo", {"passing": "none"}, lanterloo.winnings, ("trick-share", "loo")),
    ],
)
def test_imagined_play_is_worth_what_the_engine_pays_for_it(name, readings, worth, rules):
    for seed in range(10):
        options = {"picket": {"target": 500}, "lanterloo": {"deals": 2}}.get(name)
        game = playable.new_game(name, seed=seed, readings=readings, options=options)
        view = play_at_random(game, seed, lambda game: asked(game) == "lead").view(game.to_act)
        rollout = Rollout(view, hands_of(game), list(game.table.pile("stock").cards))
        rollout.begin()
        imagined = worth(view, 0, rollout, game.to_act, [])
        rollout.begin()
        before, stock = gains(game, *rules), iter(rollout.spare)
        for _, trick, _ in rollout.tricks(game.to_act, []):
            play(game, *trick)
            if name == "penneech":
                rollout.change_trumps(next(stock)[1])
        won = [now - then for now, then in zip(gains(game, *rules), before, strict=True)]
        assert imagined == (won[0] if name == "lanterloo" else won[0] - won[1])


def test_an_imagined_round_at_bouillotte_pays_as_the_engine_does(monkeypatch):
    for seed in range(60):
        asked_for = {"readings": {"blind-raise": "none"}, "options": {"deals": 1}}
        game, luck = playable.new_game("bouillotte", seed=seed, **asked_for), Luck(f"{seed}")
        view = game.view(game.to_act)
        guess = Guess(view, game.to_act, unseen_cards(view), luck)
        guess.hands = hands_of(game)

        def move_in_both(*_, game=game, luck=luck):
            game.play(move := luck.pick(game.legal_moves()))
            return move

        monkeypatch.setattr(guess, "_move_of", move_in_both)
        assert (guess.scores_after(move_in_both()), True) == (game.scores, game.over)


def test_imagined_takings_at_bone_ace_are_the_engines():
    paid = 0
    for seed in range(60):
        game = playable.new_game("bone-ace", seed=seed, options={"deals": 1})
        if not game.over:
            view = game.view(game.to_act)
            play_at_random(game, seed)
            hands = {seat: game.table.hand(seat) for seat in from_eldest(game.table)}
            counts = {seat: bone_ace.count(hand, view["readings"]) for seat, hand in hands.items()}
            imagined = [takings(view, seat, counts) for seat in game.table.seats]
            assert imagined == gains(game, "thirty-one", "nearest")
            paid += sum(imagined)
    assert paid


def test_the_main_that_the_gamester_names_is_the_best_by_the_engines_own_throws():
    def chance_of_winning(main):
        won = Fraction()
        for total in map(sum, product(range(1, 7), repeat=2)):
            fall = hazard.first_throw(main, total)
            won += 1 / (1 + hazard.odds(main, total)) if fall == "chance" else fall == "nick"
        return won / 36

    best = max(hazard.MAINS, key=chance_of_winning)
    move, reason = playable.hint(play(playable.new_game("hazard", dice=[1]), "stake 1").view(0))
    assert move == f"main {best}"
    assert "{} times in {}".format(*chance_of_winning(best).as_integer_ratio()) in reason
