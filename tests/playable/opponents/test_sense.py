import pytest

import playable

GAMES = {"whist": 3, "gleek": 4, "bouillotte": 30, "picket": 2, "ruffe-and-honors": 1}
GAMES |= {"whisk": 1, "lanterloo": 8, "penneech": 6}


@pytest.mark.parametrize(("name", "games"), GAMES.items())
def test_the_gamester_outscores_random_play(name, games):
    lead = 0
    for seed in range(games):
        game = playable.new_game(name, seed=seed)
        side = game.view(0)["sides"][0]
        while not game.over:
            level = "gamester" if game.to_act in side else "random"
            game.play(playable.choose(game.view(game.to_act), level, seed))
        lead += game.scores[0] - game.scores[1]
    assert lead > 0


def test_an_opponent_refuses_a_view_that_is_not_to_act_or_an_unknown_level():
    game = playable.new_game("whist", deck=["AS"])
    with pytest.raises(ValueError, match="not this seat's turn"):
        playable.choose(game.view(1))
    with pytest.raises(ValueError, match="no level 'master'"):
        playable.choose(game.view(0), "master")
