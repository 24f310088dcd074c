"""In the attic, nothing shoots. Pegs string threads to one another, and a thread hurts a moth."""

from importlib.resources import files

from polyhold_example.attic.art import ART
from polyhold_example.attic.bots import good, idle
from polyhold_example.attic.gust import ACTION, Gust, Gusted
from polyhold_example.attic.rules import AtticRules
from polyhold_example.attic.state import SILK
from td_rules.plugin import SELL, SHARED_EVENTS, Build, Sell, StartWave, World

WORLD = World(
    protocol=1,
    name="attic",
    revision=1,
    commands=(Build, Sell, StartWave, Gust),
    actions=(SELL, ACTION),
    events=(*SHARED_EVENTS, Gusted),
    art=ART,
    bounty_currency=SILK,
    piece="peg",
    level_files=(files(__name__) / "level.toml",),
    read_level=AtticRules,
    bots={"good": good, "idle": idle},
    manual=(
        "Moths fly east along the gaps, and each that gets across costs a life.",
        "A peg strings a thread to each peg in reach on another rafter.",
        "Every thread that a moth flies through takes 1 HP.",
    ),
    first_steps=(("start_wave", "A peg alone does nothing: build them on both sides of a gap."),),
)
