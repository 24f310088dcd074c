"""All that differs between the seaside's level formats. A level picks one when it is read."""

from collections.abc import Mapping

from msgspec import Struct


class Format(Struct, frozen=True):
    upgrades: Mapping[str, str]  # These kinds may have an upgrade, and this is what it does.
    second_attack: bool  # An upgrade adds an attack with its own reload, and leaves the first.
    wide_mortars: bool  # A level may say how many lanes a mortar covers.
    maps: bool  # The beach may be drawn tile by tile.
    surges: bool  # A wave may move its tide.


_FAR_SIGHT = "Upgrades every eye: all castles see, while any eye stands."
_FIRST = Format(
    upgrades={
        "punch": "It hits all eight tiles around.",
        "eye": _FAR_SIGHT,
        "beam": "It cools down sooner.",
    },
    second_attack=False,
    wide_mortars=False,
    maps=False,
    surges=False,
)
_SECOND = Format(
    upgrades={
        "wall": "Studded with shells, it falls on all the critters in front of it.",
        "punch": "A second arm hits the seven other tiles around.",
        "eye": _FAR_SIGHT,
        "beam": "A spare charge fires while the first cools down.",
    },
    second_attack=True,
    wide_mortars=True,
    maps=True,
    surges=True,
)


def format_numbered(number: int) -> Format:
    return _FIRST if number == 1 else _SECOND
