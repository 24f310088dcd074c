"""The ways on from the end of a run that only some runs have."""

from msgspec import Struct


class EndChoices(Struct, frozen=True):
    next_level: bool = False  # After a win, the campaign has another level.
    same_seed: bool = False  # Restart draws another seed, so there is a button that keeps it.
    proof: bool = False  # After a defeat, a winning run can be shown.
