from pathlib import Path

import pytest
from lxml import etree

from edition.diagrams import pack

ASSETS = Path(__file__).parents[3] / "docs/assets"
SPRITE = etree.fromstring(pack.pips_sprite()[pack.PIPS_SPRITE])


@pytest.mark.parametrize(("rank", "count"), [*zip("A23456789T", range(1, 11), strict=True)])
def test_a_number_card_has_that_many_pips_of_its_suit(rank, count):
    for suit in "SHCD":
        (card,) = SPRITE.xpath(f"//*[@id='{rank}{suit}']")
        assert [pip.get("href") for pip in card] == [f"#suit-{suit}"] * count
        assert len({pip.get("transform") for pip in card}) == count


def test_the_table_has_the_same_suits_and_inks():
    styles = "".join(path.read_text(encoding="utf-8") for path in ASSETS.rglob("*.css"))
    drawn = (*pack.SUITS.values(), *pack.INKS.values(), pack.FACE, pack.BACK, pack.BACK_STRIPE)
    assert [each for each in drawn if each not in styles] == []
