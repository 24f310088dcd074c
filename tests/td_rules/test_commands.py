import pytest

from td_rules import BadInput, Game
from tests.levels import island


def test_names_take_any_case_and_tiles_whole_decimals():
    game = Game(island())
    game.apply({"do": "Build", "kind": "ARROW", "at": [3.0, 0]})
    assert [(piece.kind, piece.cell) for piece in game.view().pieces] == [("arrow", (3, 0))]


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("start_wave", 'an object with a "do"'),
        ({"do": "bild"}, "did you mean `build`?"),
        ({"do": "build", "kind": "arrow"}, "missing required field `at`"),
        ({"do": "build", "knd": "arrow", "at": [0, 0]}, "did you mean `kind`?"),
        ({"do": "sell", "at": [0.5, 0]}, "a tile such as [3, 4]"),
        ({"do": "sell", "at": [True, 0]}, "a tile such as [3, 4]"),
        ({"do": "sell", "at": [float("nan"), 0]}, "a tile such as [3, 4]"),
        ({"do": "target", "at": [0, 0], "mode": "weak"}, "`first`, `last`, `strong`"),
    ],
)
def test_a_malformed_command_raises(command, told):
    with pytest.raises(BadInput) as caught:
        Game(island()).apply(command)
    assert told in str(caught.value)
