"""Reads what is entered for reckoning, and says what is wrong with it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from playable.core import BadSetup
from playable.core.notation import CARD_PATTERN, TYPED_RANKS, TYPED_SUITS, WORD_PATTERN, spoken
from playable.core.settling import settle_cards, settle_list
from playable.core.words import counted, quoted, sentence

Cards: TypeAlias = str | Iterable[str]

ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)


class Form(NamedTuple):
    """What a game's reckoner asks for. The page draws its fields from this."""

    guide: str
    # How many hands, and how many cards in each.
    hands: Sequence[int] = ()
    cards: Sequence[int] = ()
    # What the game calls its turned card, if it has one.
    turned: str = ""
    # Whether it matters who dealt, and whether a hand can be dropped.
    dealer: bool = False
    dropped: bool = False
    # Whether a hand can have been dealt a blank, which its cards after the exchange do not show.
    blank: bool = False
    # Whether hands may be left out, so that the one still in need not be among those given.
    partial: bool = False
    # The most cards that can be played towards thirty-one.
    played: int = 0
    mains: Sequence[int] = ()
    throws: Sequence[int] = ()

    @property
    def typing(self) -> dict[str, object]:
        """How cards may be typed, so that the page counts them as they will be read."""
        return {
            "word": WORD_PATTERN,
            "card": CARD_PATTERN,
            "ranks": TYPED_RANKS,
            "suits": TYPED_SUITS,
        }

    @property
    def hand_names(self) -> list[str]:
        return [sentence(f"{ordinal} hand") for ordinal in ORDINALS[: max(self.hands, default=0)]]


class Entered(NamedTuple):
    hands: list[list[str]]
    turned: str | None
    dealer: int | None
    # The hands that have not dropped out.
    live: list[int]
    played: list[str]
    main: int
    throw: int
    finished: bool = True
    blanks: Sequence[int] = ()

    def turn_up(self) -> str:
        if self.turned is None:
            raise BadSetup("Give the card that was turned up.")
        return self.turned


def hand_name(place: int) -> str:
    return f"the {ORDINALS[place]} hand"


def read_entry(
    game: str,
    form: Form,
    hands: Iterable[Cards],
    turned: str | None,
    dealer: int | None,
    dropped: Iterable[int],
    played: Cards | None,
    main: int | None,
    throw: int | None,
) -> Entered:
    held = _read_hands(hands)
    up, run = settle_cards(turned, "the turned card"), settle_cards(played, "the cards played")
    out = settle_list(dropped, "the dropped hands")
    for given, wanted, what in (
        (held, form.hands, "cards"),
        (up, form.turned, "turned card"),
        (out, form.dropped, "dropping out"),
        (run, form.played, "play to thirty-one"),
        (main is not None or throw is not None, form.mains, "main or throw"),
    ):
        if given and not wanted:
            raise BadSetup(f"The reckoning at {game} has no {what}.")
    if len(up) > 1:
        raise BadSetup(f"One card is turned up, not {len(up)}.")
    if len(run) > form.played:
        raise BadSetup(f"At most {form.played} cards are played at {game}, not {len(run)}.")
    if form.hands and (held or not run):
        _check_sizes(game, form, held)
    _check_places(out if dealer is None else [dealer, *out], len(held))
    live = [place for place in range(len(held)) if place not in out]
    if held and not live and not (form.partial and len(held) < form.hands[-1]):
        raise BadSetup("At least one hand must stay in: they cannot all have dropped out.")
    numbers = _number("main", main, form.mains), _number("throw", throw, form.throws)
    return Entered(held, next(iter(up), None), dealer, live, run, *numbers)


def read_blanks(game: str, form: Form, entry: Entered, blanks: Iterable[int]) -> list[int]:
    places = settle_list(blanks, "the hands dealt a blank")
    if places and not form.blank:
        raise BadSetup(f"The reckoning at {game} has no blanks.")
    _check_places(places, len(entry.hands))
    return places


def _check_places(places: Sequence[int], hands: int) -> None:
    for place in places:
        if type(place) is not int or not 0 <= place < hands:
            number = counted(hands, "hand")
            raise BadSetup(f"There is no hand {quoted(place)}: {number} given, counted from 0.")


def check_pack(game: str, entry: Entered, pack: Sequence[str]) -> None:
    turned = [entry.turned] if entry.turned else []
    # The cards played come out of the hands, so those may be given twice.
    for cards in ([card for hand in entry.hands for card in hand] + turned, entry.played + turned):
        for place, card in enumerate(cards):
            if card not in pack:
                lacks = f"does not have {spoken(card)} ({card})"
                raise BadSetup(f"The pack of {len(pack)} at {game} {lacks}.")
            if card in cards[:place]:
                raise BadSetup(f"{sentence(spoken(card))} ({card}) is given twice.")


def _read_hands(hands: Iterable[Cards]) -> list[list[str]]:
    given: list[Cards] = [hands] if isinstance(hands, str) else settle_list(hands, "the hands")
    held = [settle_cards(hand, "cards") for hand in given]
    # No game has hands of one card, so a bare list of cards is a single hand.
    if all(isinstance(hand, str) for hand in given) and set(map(len, held)) == {1}:
        return [[card for hand in held for card in hand]]
    return held


def _check_sizes(game: str, form: Form, hands: list[list[str]]) -> None:
    if len(hands) not in form.hands:
        raise BadSetup(f"Give {_span(form.hands)} hands at {game}, not {len(hands)}.")
    for place, hand in enumerate(hands):
        if len(hand) not in form.cards:
            has = f"{sentence(hand_name(place))} has {counted(len(hand), 'card')}"
            raise BadSetup(f"{has}; at {game} it should have {_span(form.cards)}.")


def _number(what: str, given: int | None, allowed: Sequence[int]) -> int:
    if allowed and (type(given) is not int or given not in allowed):
        instead = "" if given is None else f", not {quoted(given)}"
        raise BadSetup(f"Give the {what}, a number from {_span(allowed)}{instead}.")
    return given or 0


def _span(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return str(numbers[0])
    return f"{numbers[0]} {'or' if len(numbers) == 2 else 'to'} {numbers[-1]}"
