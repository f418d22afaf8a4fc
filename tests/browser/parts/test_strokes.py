"""Aiming and watching, at the three ball games."""

import json
from math import dist

import pytest

import playable
from playable.balls.bowling.head import read_head
from support.balls import struck
from support.playing import play_at_random
from support.remarks import remark
from support.watching import watch

LIE = "800,300,0 / 1500,1100,0"
BOTH = (0, 1)


def last_move(table):
    return json.loads(table.record)["moves"][-1]


def on_screen(table, x, y):
    """Where a place on the ground is drawn."""
    return table.page.eval_on_selector(
        ".ground svg > g",
        "(g, [x, y]) => (p => [p.x, p.y])(new DOMPoint(x, y).matrixTransform(g.getScreenCTM()))",
        [x, y],
    )


def velocity(move):
    return tuple(map(int, move.split()[1:3]))


def test_a_first_drag_from_the_ball_aims_and_the_slider_moves_it_along_its_line(table):
    page = table.resume(struck("billiards", "- / -"), BOTH).page
    page.mouse.move(*on_screen(table, 400, 850))
    page.mouse.down()
    page.mouse.move(*on_screen(table, 1900, 300), steps=3)
    page.mouse.up()
    assert page.input_value("[name=string]") == "850"
    page.fill("[name=string]", "300")
    move = last_move(table.press("[data-strike]"))
    # It is still aimed at that place: a run of 1500, which takes the root of 600 * 1500.
    assert (*velocity(move), int(move.split()[-1])) == pytest.approx((949, 0, 300), abs=10)


@pytest.mark.parametrize("hand", ["left", "right"])
def test_a_biased_bowl_is_drawn_curving_and_stops_where_it_was_aimed(table, hand):
    page = table.resume(struck("bowling", "30000,6000 / - / -"), BOTH).page
    page.mouse.click(*on_screen(table, 29_500, 6500))
    page.select_option("[name=bias]", hand)
    drawn = page.get_attribute(".ground polyline.pull", "points").split()
    aside = float(drawn[-1].split(",")[1])
    assert aside == pytest.approx(1830 if hand == "right" else -1830, abs=60)
    game = playable.replay(table.press("[data-strike]").record)
    # A pixel of the plan is some 70 mm of the ground.
    assert dist(read_head(game.position).bowls[0][0], (29_500, 6500)) < 120


def test_the_jack_as_first_aimed_passes_the_line(table):
    table.resume(struck("bowling", "- / - / -"), BOTH).press("[data-strike]")
    assert table.log[-1] == "The jack stopped 31.5 m away."


def test_a_tap_aims_on_an_upright_phone_where_the_whole_table_fits(phone):
    page = phone.resume(struck("trucks", LIE), BOTH).page
    cloth = page.locator("[data-cloth]").bounding_box()
    assert cloth["y"] + cloth["height"] <= 740
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.touchscreen.tap(*on_screen(phone, 800, 1500))
    page.tap("[data-strike]")
    assert velocity(last_move(phone.settle())) == pytest.approx((0, 849), abs=15)


def test_strokes_are_made_by_keyboard_alone_and_what_is_no_stroke_is_refused(table):
    page = table.resume(struck("billiards", LIE), BOTH).page
    for angle, distance, reason in [
        ("90", "99", "Give a distance from 0 to 20.42 metres."),
        ("90", "", "Give a distance from 0 to 20.42 metres."),
        ("", "0.15", "Give the angle as a number of degrees."),
    ]:
        page.fill("[name=angle]", angle)
        page.fill("[name=distance]", distance)
        table.at_rest().page.keyboard.press("Enter")
        assert remark(table) == reason
    page.fill("[name=angle]", "90")
    table.at_rest().page.keyboard.press("Enter")
    assert velocity(last_move(table.settle())) == pytest.approx((0, 300), abs=4)

    # The focus comes back to the table, where the arrows aim.
    assert "The white ball, not passed, is 800" in page.get_attribute(":focus", "aria-label")
    # From 1500,1100 the first aim is 427 mm toward the Port, at -38.7 degrees.
    for key in ("Shift+ArrowUp", "Shift+ArrowRight", "Enter"):
        table.at_rest().page.keyboard.press(key)
    # Now 530 mm at -33.7, which takes a speed of 564.
    assert velocity(last_move(table.settle())) == pytest.approx((469, -313), abs=4)


def test_a_hint_sets_the_aim(table):
    table.resume(struck("trucks", "2700,900,0 / 2600,900,0"), BOTH).page.click("[data-hint]")
    table.page.wait_for_selector("[name=fulkat]:checked")
    assert table.message.startswith("Hint: press Strike, as now aimed.")
    assert any("2 points to Anne" in line for line in table.press("[data-strike]").log)


def test_nothing_is_told_or_scored_until_the_balls_stop(table):
    finish = watch(table, struck("billiards", "2200,700,0 / 1500,1100,0"), "180", "1.84")
    assert table.log == ["Anne struck the ball steadily."]
    assert table.page.locator(".score").all_text_contents() == ["0 points"] * 2
    assert not table.page.locator(".mark").count()
    ball = table.page.locator("[data-piece=white]").bounding_box()
    assert ball["x"] + ball["width"] / 2 == pytest.approx(on_screen(table, 2200, 700)[0], abs=1)
    finish()
    told = "Anne touched the King after passing the Port: 1 point to Anne."
    assert table.settle().log[-1] == told
    assert table.page.text_content(".mark") == "passed"
    assert table.page.is_visible("[data-go-on]")


def test_crying_at_a_running_bowl_does_nothing(table):
    position = "30000,6000 / - / -"
    finish = watch(table, struck("bowling", position), "0", "28")
    table.page.click("[data-cry] >> text=Flee")
    assert "takes no notice" in table.page.text_content(".cries")
    finish()
    assert table.settle().record == struck("bowling", position, last_move(table)).record()


def test_a_bowler_starts_from_the_last_delivery(table):
    table.resume(struck("bowling", "30000,6000 / - / -")).page.fill("[name=distance]", "25.3")
    kept = table.press("[data-strike]").page.input_value("[name=distance]")
    assert float(kept) == pytest.approx(25.3, abs=0.02)


@pytest.mark.parametrize("name", ["billiards", "trucks", "bowling"])
def test_a_finished_game_is_taken_up_as_it_ended(table, name):
    game = play_at_random(struck(name, None))
    assert table.resume(game).state == "over"
    assert json.loads(table.record) == json.loads(game.record())


def test_a_suggested_stroke_is_made_exactly_though_the_fields_round_it(table):
    # The fields show a tenth of a degree, which is seven in the second number.
    move = "bowl 4100 -333 right"
    page = table.resume(struck("bowling", "30000,6000 / - / -"), BOTH).page
    page.eval_on_selector(
        ".balls",
        "(part, detail) => part.dispatchEvent(new CustomEvent('suggest', { detail }))",
        move,
    )
    assert last_move(table.press(".suggested")) == move


def test_the_stroke_for_the_lead_starts_aimed_at_the_king(table):
    table.resume(struck("billiards", None), BOTH)
    vx, vy = velocity(last_move(table.press("[data-strike]")))
    assert vx == 0 < vy
