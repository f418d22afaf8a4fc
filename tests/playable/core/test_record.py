import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playable
from support.playing import play_at_random

GAME = play_at_random(playable.new_game("bouillotte", seed=3))
RECORD = GAME.record()
FIELDS = json.loads(RECORD)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=5,
)


def test_a_record_states_its_versions_and_every_reading_and_option():
    assert (FIELDS["format"], FIELDS["edition"]) == (1, playable.__version__)
    assert list(FIELDS["readings"]) == ["five-pack", "brelan-order", "blind-raise", "point-winner"]
    assert FIELDS["options"] == {"deals": 4}


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (RECORD[:-9], "cut off"),
        ("[" * 100_000, "not JSON"),
        ("[]", "states no format"),
        (" " * 5_000_001, "at most 5,000,000"),
        (json.dumps(FIELDS | {"format": 99}), "format 99"),
        (json.dumps(FIELDS | {"moves": ["fold"]}), "Move 1 of the record is refused"),
        (json.dumps(FIELDS | {"moves": FIELDS["moves"][:-1]}), "has been altered"),
        (json.dumps(FIELDS | {"seed": 4, "moves": []}), "has been altered"),
        (json.dumps(FIELDS | {"players": 9}), "cannot be set up"),
    ],
    ids=lambda value: value[:20],
)
def test_a_spoilt_record_is_refused_with_its_cause(record, message):
    with pytest.raises(playable.BadRecord, match=message):
        playable.replay(record)


@given(st.sampled_from(sorted(FIELDS)), JSON)
def test_any_altered_field_gives_the_same_game_or_a_refusal(field, value):
    try:
        game = playable.replay(json.dumps(FIELDS | {field: value}))
    except playable.BadRecord:
        return
    assert game.events == GAME.events
