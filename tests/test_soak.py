from playable.core.catalogue import ruleset
from support import soak


def test_every_combination_of_readings_is_played_at_every_player_count():
    # Put has cruxes of three, two and two readings, and is for two.
    count = soak.shares(["put"], total=1, least=1)["put"]
    played = {tuple(asked["readings"].values()) for _, asked in soak.setups("put", count, 0)}
    assert count == len(played) == 12
    seated = {asked["players"] for _, asked in soak.setups("hazard", 500, 0)}
    assert seated == set(ruleset("hazard").players)


def test_options_reach_both_their_limits():
    purses = {asked["options"]["purse"] for _, asked in soak.setups("hazard", 500, 0)}
    assert {10, 100, 10_000} <= purses


def test_the_games_asked_for_are_played(capsys):
    assert soak.main(["put", "noddy", "--games", "70"]) == 0
    assert capsys.readouterr().out.splitlines()[-1].startswith("70 games")


def test_a_fault_is_reported_with_the_way_to_repeat_it(monkeypatch):
    monkeypatch.setattr("support.audit.MOST_MOVES", 1)
    _, fault = soak.attempt(("put", {"players": 2, "seed": 4}))
    assert fault.startswith("audit_random_game('put', {'players': 2, 'seed': 4})")
    assert "AssertionError" in fault
