import pytest

from td_rules import BadInput
from td_rules.plugin import Art, Look, Shape


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: Look("red"), "a colour is a number such as 0xFF8800, not 'red'"),
        (lambda: Look(0, "ab"), "one printable character"),
        (lambda: Look(0, "\x1b"), "one printable character"),
        (lambda: Look(0, sprite="aa a"), "equally long"),
        (lambda: Look(0, sprite="a" * 9), "at most 8 pixels"),
        (lambda: Look(0, sprite=".. .."), "not clear"),
        (lambda: Shape("boxx", 0, (1, 1, 1)), "did you mean `box`"),
        (lambda: Shape("box", 0, (1, 0, 1)), "above 0"),
        (lambda: Art(pieces={"pin": Look(0, sprite="a.")}), "`pin` has `a`"),
        (lambda: Art(palette={"a": -1}), "not -1"),
    ],
)
def test_a_mistake_in_a_table_is_named_when_it_is_made(make, said):
    with pytest.raises(BadInput, match=said):
        make()
