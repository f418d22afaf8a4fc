"""The smaller parts show what the engine has put in them."""

import pytest

from support.hands import each_kind_of_decision


@pytest.fixture
def shown(table):
    def shown(game, part):
        """The part's data at the last kind of decision that has it, which is put on the table."""
        *_, moment = (each for each in each_kind_of_decision(game) if part in each.table.parts)
        table.page.goto(f"{table.address}games/{game}/table/")
        table.sit_down().follow_link(moment)
        return moment.view(0)["parts"][part], table.page.locator("[data-cloth]")

    return shown


def test_each_die_has_as_many_spots_as_its_face(shown):
    dice, cloth = shown("irish", "dice")
    assert [die.locator("i").count() for die in cloth.locator(".die").all()] == dice["faces"]


def test_each_peg_stands_in_the_hole_of_its_score(shown):
    board, cloth = shown("cribbidge", "pegs")
    assert any(track["front"] != track["back"] for track in board["tracks"])
    for side, track in enumerate(board["tracks"]):
        holes, pegs = (
            cloth.locator(f".side-{side} {kind}").evaluate_all(
                "all => all.map(e => e.style.cssText)"
            )
            for kind in (".hole", ".peg")
        )
        assert pegs == [holes[track["back"]], holes[track["front"]]]


def test_trumps_are_listed_from_the_highest(shown):
    order, cloth = shown("ombre", "trumps")
    names = [trump["name"] for trump in order["trumps"] if trump["name"]]
    assert cloth.locator(".trumps .called").all_text_contents() == names != []


def test_the_near_players_declarations_come_first(shown):
    sheet, cloth = shown("picket", "declarations")
    scored = [entry["points"] for entries in sheet["lines"].values() for entry in entries]
    cells = cloth.locator(".declarations [role=cell]").all()
    assert [int("".join(cell.locator("b").all_text_contents()) or 0) for cell in cells] == scored
    assert scored[::2] != scored[1::2]
