"""Holds each sum that a prompt, a button or a hint names to what the engine goes on to charge.

The words are read as a player reads them, and the charge is taken from the log's gains.
"""

import re
from functools import cache
from typing import NamedTuple

import playable

# A number beside a word for money or points. One that no promise below accounts for is a fault.
SUM = re.compile(
    r"\b(?:pay|cost|risk|win|lose|score|give|get|take|bet|call|raise|bid|stake|bonus|pool|worth)s?"
    r"(?: (?:is|of|to|at most|less than|more than))? (?:\d|nothing)|\d (?:counter|point|game)",
    re.IGNORECASE,
)
# Chances and guesses at what cards will bring, which promise nothing.
ESTIMATE = re.compile(r"about [\d.]+|\d+ times in \d+")
PROMISES = {}


class Said(NamedTuple):
    """A move, and what its maker was shown."""

    seat: int
    move: str
    rule: str
    # The prompt, the move's own label, and any hint.
    words: tuple[str, ...]
    # The words on every button.
    offered: tuple[str, ...]
    pots: dict[str, int]
    bout: int
    # How many events had gone before.
    told: int


class Sequel(NamedTuple):
    """The rest of the deal in which something was said."""

    said: Said
    before: list
    # What the move brought about before the next was asked for, and all that followed it.
    at_once: list
    after: list
    own_moves: list[str]
    name: str
    # The game ended in this deal, perhaps before all was counted.
    last: bool

    def gain(self, events, *rules):
        return sum(e.gains.get(self.said.seat, 0) for e in under(events, *rules))

    @property
    def paid(self):
        return -self.gain(self.at_once[:1])


def under(events, *rules):
    return [e for e in events if not rules or e.rule.partition(".")[2] in rules]


def promise(pattern, *games):
    """The check is given the sums, and returns None if the game took another way."""

    def keep(check):
        for game in games:
            PROMISES.setdefault(game, {})[pattern] = check
        return check

    return keep


@cache
def promised(game, words):
    """Each promise in some words, with its sums."""
    found, rest = [], words
    for pattern in PROMISES.get(game, ()):
        if match := re.search(pattern, words):
            sums = [int(number.replace("nothing", "0")) for number in match.groups() if number]
            found.append((pattern, sums))
            rest = rest.replace(match[0], "")
    assert not SUM.search(ESTIMATE.sub("", rest)), f"No promise in {__file__} covers: {words}"
    return found


def note(game, move, hint=""):
    """Call it just before the move is made."""
    ask, table = game._ask, game.table
    words = (ask.prompt, ask.labels.get(move, move), hint)
    offered = tuple(ask.labels.get(other, other) for other in ask.moves) if hint else ()
    pots = dict(table.pots)
    return Said(ask.seat, move, ask.rule, words, offered, pots, table.bout, len(table.events))


def check_sums(game, sayings):
    """Returns the promises that were put to the test. Each move from the first noted is noted."""
    name, events, tested = game.rules.id, game.events, set()
    for number, said in enumerate(sayings):
        made = [found for words in said.words for found in promised(name, words)]
        if not made:
            continue
        # Hazard has no deals, and can be long.
        later = [s for s in sayings[number + 1 : number + 200] if s.bout == said.bout]
        after = [e for e in events[said.told : said.told + 400] if e.bout == said.bout]
        sequel = Sequel(
            said,
            before=[e for e in events[max(0, said.told - 400) : said.told] if e.bout == said.bout],
            at_once=after[: later[0].told - said.told] if later else after,
            after=after,
            own_moves=[s.move for s in later if s.seat == said.seat],
            name=game.table.names[said.seat],
            last=said.bout == game.table.bout,
        )
        for pattern, sums in made:
            if (kept := PROMISES[name][pattern](sequel, *sums)) is not None:
                assert kept, (said.words, [event.text for event in after if event.gains])
                tested.add(pattern)
    return tested


def play_checking_sums(game, luck, hinted):
    """To the end, with this share of the moves hinted. Returns as `check_sums` does."""
    sayings, reason = [], ""
    while not game.over:
        # A hint that is taken at Tick-Tack is for the whole throw.
        if luck.random() < hinted or "This throw" in reason:
            move, reason = playable.hint(game.view(game.to_act))
        else:
            move, reason = luck.choice(game.legal_moves()), ""
        sayings.append(note(game, move, reason))
        game.play(move)
    return check_sums(game, sayings)


BETTING = "bouillotte", "post-and-paire"
PEGGING = "cribbidge", "noddy", "costly-colours"


@promise(r"^(?:Pass|Decline|Stop, and draw \d): pay (\d+|nothing)$", "ombre")
@promise(r"^(?:Call: pay|Raise: pay|Bet) (\d+)$", *BETTING)
@promise(r"is worth (\d+) more", "post-and-paire")
@promise(r"(?:passing|playing it out) costs (nothing)", "post-and-paire")
@promise(r"^stake (\d+)$", "hazard")
def paid_at_once(s, price):
    return s.paid == price


@promise(r"is not worth (\d+) more", "post-and-paire")
@promise(r"worth less than (\d+) counters", "gleek")
@promise(r"than (?:giving )?(\d+) point", "costly-colours")
def price_of_another_move(s, price):
    """The button that it speaks of is held to the charge when it is pressed."""
    asked = [s.said.words[0]] if "buy" in s.said.offered else s.said.offered
    return str(price) in re.findall(r"\d+", " ".join(asked))


@promise(r"The bet is (\d+)", *BETTING)
def bet_to_be_called(s, bet):
    if s.said.move == "see":
        return s.paid - s.gain(s.before, s.said.rule) == bet
    return None


@promise(r"[Gg]ive (\d+) point", "put", "costly-colours", "all-fours")
def point_given(s, points):
    if s.said.move in ("refuse", "give"):
        return s.at_once[0].gains == {1 - s.said.seat: points}
    return None


@promise(r"If you beg, you get (\d+) point", "all-fours")
def point_begged(s, points):
    return s.gain(s.after, "give") == points if under(s.after[:2], "give") else None


@promise(r"adds (\d+) to your (?:score|count for Game)", "all-fours")
def count_of_a_trick(s, count):
    """Cotton, pp. 111-113."""
    worth = {"Ace": 4, "King": 3, "Queen": 2, "Jack": 1, "Ten": 10}
    played = " ".join(event.text for event in (s.before[-1], s.at_once[0]))
    return sum(worth.get(rank, 0) for rank in re.findall(r"the (\w+) of", played)) == count


@promise(r"for the pool of (\d+)", "ombre")
def pool_played_for(s, pool):
    return s.said.pots["Pool"] == pool


@promise(r"pay (\d+)(?: to (\d+))? if beaten", "ombre")
def forfeit(s, least, most=None):
    # A defender may take the pool under the same rules, and the declarer alone pays into it.
    if s.gain(s.after, "codillio", "repuesto") < 0:
        return least <= -s.gain(s.after, "codillio", "repuesto", "without") <= (most or least)
    return None


@promise(r"draw at (\d+) a card", "ombre")
@promise(r"Each card drawn costs (\d+)", "ombre")
def price_of_a_card(s, each):
    for event in under(s.after, "exchange"):
        if drawn := re.match(rf"{s.name} exchanged (\d)", event.text):
            return s.gain([event]) == -each * int(drawn[1])
    return None


@promise(r"would win (\d+) from each defender(?:, and failing would cost (\d+) to each)?", "ombre")
def vole(s, won, lost=0):
    for event in under(s.after, "vole-paid"):
        return s.gain([event]) == 2 * (-lost if "failed" in event.text else won)
    return None


@promise(FREE_VOLE := r"It costs (nothing) to fail", "ombre")
def free_vole(s, cost):
    return s.gain(s.after, "vole-paid") >= -cost


@promise(r"Each trick wins (\d+), but if you play and win none you pay (\d+)", "lanterloo")
def share_and_loo(s, share, loo):
    shares, loos = (
        {gain for event in under(s.after, rule) for gain in event.gains.values()}
        for rule in ("trick-share", "loo")
    )
    return (shares <= {share} and loos <= {-loo}) if shares or loos else None


@promise(r"^bid (\d+)$", "gleek")
@promise(r"Buy the seven-card stock for (\d+)", "gleek")
def price_of_the_stock(s, price):
    paid = -s.gain(s.after, "stock-price")
    return paid == price if paid > 0 and not any("bid" in move for move in s.own_moves) else None


@promise(r"The bid for the seven-card stock is (\d+)", "gleek")
def bid_to_be_beaten(s, bid):
    return f"bid {bid} " in "".join(
        [e.text for e in under(s.before, "bid") if "bid" in e.text][-1:]
    )


@promise(r"^(?:Bet|Call|Raise to|Drop out: pay|Pass: pay at most) (\d+)$", "gleek")
def lost_on_the_ruff(s, stake):
    paid = -s.gain(s.after, "ruff-stake")
    return paid == stake if paid > 0 and not {"see", "revie"} & {*s.own_moves} else None


@promise(r"The bet is (\d+)", "gleek")
def vie_to_be_called(s, bet):
    return lost_on_the_ruff(s, bet) if s.said.move == "see" else None


@promise(r"^Take (\d+) from each", "gleek")
def unvied_ruff(s, each):
    return s.gain(s.after, "ruff-stake") == 2 * each


@promise(r"^(\d+)$", "bankafalet")
def stake_on_a_heap(s, stake):
    return stake in [abs(s.gain([event])) for event in s.after]


@promise(r"^(\d+) to win (\d+)$", "hazard")
def side_bet(s, laid, won):
    settled = next(e for e in under(s.after, "odds") if e.text.startswith(s.name))
    return s.gain([settled]) - s.paid == (won if " won " in settled.text else -laid)


@promise(r"at odds of (\d+) to (\d+)", "hazard")
def odds(s, against, on):
    if s.paid > 0 and under(s.at_once[:1], "side-bet"):
        return -sum(s.at_once[0].gains.values()) * on == s.paid * (against + on)
    return None


@promise(r"^.+: (\d+) to win (\d+)$", "snake-game")
def bet_on_paper(s, laid, won):
    on = s.said.words[1].partition(":")[0].lower()
    settled = " ".join(
        e.text for e in under(s.after[:20], "fair-odds") if e.text.endswith(f"{on}.")
    )
    return f"{s.name} won {won} from" in settled or f"won {laid} from {s.name}" in settled


@promise(r"It scores (\d+), for [^.]*?(?:, and (\d+) more if|\.)", *PEGGING)
def pegged(s, points, more=0):
    rules = [e.rule.partition(".")[2] for e in s.at_once if "play-" in e.rule]
    made = s.gain(s.at_once, *rules, "thirty-one", "last-card")
    return None if s.last else made in (points, points + more)


@promise(r"Your hand counts (\d+)", "costly-colours")
def hand_kept(s, points):
    in_hand = [event for event in s.after if " in the hand " in event.text]
    return None if s.last or under(s.after, "exchange") else s.gain(in_hand) == points


@promise(r"It scores (\d+) now", "penneech")
def honour_played(s, points):
    return s.gain(s.at_once, "honours", "penneech-hand") == points


@promise(PICY := r"a bonus of (\d+) \(a picy\)", "picket")
def picy(s, bonus):
    return s.gain(s.at_once, "picy") == bonus


@promise(r"which wins (\d+) game", "tick-tack")
def games_won(s, games):
    return s.gain(s.after) == games
