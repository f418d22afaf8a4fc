"""A small picture of each game, drawn from its `kit` and its `picture`."""

from collections.abc import Callable

from edition.diagrams.pack import suit_shapes
from edition.diagrams.pictures import boards, grounds
from edition.diagrams.pictures.cards import laid_cards
from edition.diagrams.pictures.pieces import HEIGHT, WIDTH, counters, dice, pegging_board, sticks
from edition.sources.game_schema import GameData, KitItem, Picture

# Neighbours in the index take different cloths.
CLOTHS = ("#24593c", "#6b2430", "#264a63", "#7a5a22", "#43345c")
# Equipment that fills the picture.
SCENES: dict[KitItem, Callable[[Picture], str]] = {
    "tables-board": boards.tables,
    "chess-set": lambda _: boards.chess_set(),
    "billiard-table": lambda _: grounds.billiard_table(),
    "trucks-table": lambda _: grounds.trucks_table(),
    "bowls": lambda _: grounds.bowling_green(),
}


def picture(game: GameData, place: int) -> str:
    """An SVG file. `place` is the game's among all the games.

    With #no-cloth after its address, it can be laid on the table's own baize.
    """
    scene = next((draw for item, draw in SCENES.items() if item in game.kit), None)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        '<radialGradient id="light" r=".75"><stop stop-color="#fff" stop-opacity=".14"/>'
        '<stop offset="1" stop-opacity=".3"/></radialGradient>'
        '<style>#no-cloth:target{display:none}</style><g id="no-cloth">'
        f'<path d="M0 0h{WIDTH}v{HEIGHT}H0z" fill="{CLOTHS[place % len(CLOTHS)]}"/>'
        f'<path d="M0 0h{WIDTH}v{HEIGHT}H0z" fill="url(#light)"/></g>'
        f"{scene(game.picture) if scene else _on_the_cloth(game)}</svg>"
    )


def _on_the_cloth(game: GameData) -> str:
    shown, kit = game.picture, game.kit
    cards = shown.cards.split() or ["back"] * 3 * ("pack" in kit)
    pegged = "pegging-board" in kit
    # The chief things move aside for the counters, and up for a pegging board.
    aside = bool(shown.counters) and shown.laid != "row"
    x, y = WIDTH / 2 - 22 * aside, HEIGHT / 2 - 12 * (pegged or (shown.counters > 0 and not aside))
    if cards:
        drawn = suit_shapes() + laid_cards(cards, shown.laid, x, y)
    elif "sticks" in kit:
        return sticks(shown.counters)
    else:
        drawn = dice(shown.dice or [5, 2], x, y, 44)
    return drawn + (pegging_board() if pegged else counters(shown.counters, stacked=aside))
