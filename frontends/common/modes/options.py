"""What the game is started with."""

from pathlib import Path

from msgspec import Struct, field

from frontends.common.input.key_map import Bindings
from frontends.common.storage.run_store import Home
from td_rules.levels.level import Level


class Setup(Struct, frozen=True):
    level: Level
    seed: int = 1
    home: Home | None = None  # Without one, nothing but `record` is stored.
    record: Path | None = None
    reduced_motion: bool = False
    debug: bool = False
    seed_was_asked_for: bool = False  # Then a run with another seed is not offered.
    bindings: Bindings = field(default_factory=dict)
    muted: bool = False
    fresh_seeds: bool = False  # Each run draws its own seed, where the seed matters.
    level_file: Path | None = None  # The level came from this file, which a restart reads again.
