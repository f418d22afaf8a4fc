import json
import re
from dataclasses import replace

import pytest

import playable
from edition.checks.teaching import lesson_faults
from edition.pages.table_config import lesson_words
from edition.play.lessons import lesson_holds
from edition.play.seeded_games import is_wild
from edition.play.traces import retrace
from support.live import CORPUS


def moves_of(step):
    return json.loads(step.record)["moves"][step.start :]


def with_lesson(name, steps):
    game = CORPUS.games[name]
    return replace(game, demonstrations=game.demonstrations.model_copy(update={"lesson": steps}))


@pytest.mark.parametrize("name", playable.games())
def test_the_learner_makes_every_move_that_a_lesson_teaches(name):
    for step in CORPUS.games[name].demonstrations.lesson:
        asked = [turn.asked for turn in retrace(playable.replay(step.record)).turns]
        if step.rule in asked and not step.tried:
            assert moves_of(step), step.rule


@pytest.mark.parametrize("name", playable.games())
def test_a_lesson_teaches_its_rules_without_weighing_the_sources(name):
    commentary = r"\b(Cotton|Holme|Willughby|reported|text|copy|we|our|ours)\b"
    said = lesson_words(CORPUS.games[name])
    assert [words for words in said if re.search(commentary, words, re.IGNORECASE)] == []


@pytest.mark.parametrize("name", playable.games())
def test_a_lesson_asks_for_random_play_only_to_reach_a_rare_rule(name):
    steps = CORPUS.games[name].demonstrations.lesson
    wild = [s.rule for s in steps if moves_of(s) and is_wild(json.loads(s.record)["seed"])]
    assert len(wild) <= 2, wild


def test_picket_is_taught_from_the_first_discard_in_one_deal():
    first, *rest = CORPUS.games["picket"].demonstrations.lesson
    assert first.rule == "exchange"
    assert all(len(card) == 2 for card in moves_of(first)[:-1]) and len(moves_of(first)) > 1
    assert {step.seat for step in rest} == {first.seat}
    assert not any("done" in moves_of(step) or "game" in step.lead_in for step in rest)


def test_a_bare_done_and_a_silent_jump_are_faults():
    first, second, *_ = CORPUS.games["picket"].demonstrations.lesson
    done = first.model_copy(update={"start": len(json.loads(first.record)["moves"]) - 1})
    assert "only for “done”" in lesson_faults([done])[0]
    assert "makes no move" in lesson_faults([second])[0]
    moved = second.model_copy(update={"seat": 1 - first.seat, "lead_in": ""})
    assert "without a word" in lesson_faults([first, moved])[0]


def test_a_lesson_that_hides_a_new_deal_no_longer_holds():
    steps = CORPUS.games["put"].demonstrations.lesson
    assert lesson_holds(with_lesson("put", steps))
    hidden = [step.model_copy(update={"lead_in": ""}) for step in steps]
    assert not lesson_holds(with_lesson("put", hidden))


@pytest.mark.parametrize(
    ("name", "key", "statement", "answer"),
    [
        ("bouillotte", "blind-raise.none", "No cards have been dealt yet", "is not asked that"),
        ("bouillotte", "five-pack.literal", "including the Jacks", "with no Jacks"),
        ("cribbidge", "fifteen-size.any", "scored 2 in the crib", "Nothing is scored for that"),
        ("whisk", "game-target.nine", "first to 9 points", "The game is not over"),
        ("chess", "double-step.free", "may choose “Pawn from e2 to e4”", "may not, and is told"),
    ],
)
def test_a_contrast_sets_one_outcome_against_the_other(name, key, statement, answer):
    pair = CORPUS.games[name].demonstrations.contrasts[key]
    first, second = sorted(pair, key=lambda side: side.answers)
    assert statement in first.told and answer in second.told
