"""The beginner that waves are sized against. It acts only between waves, on what it can see.

It is a likeness of the `novice` bot, kept apart so that a change to that bot changes no level.
"""

from itertools import cycle

from td_rules.plugin import Build, Cell, Rng, Upgrade, rectangle
from td_rules.worlds.seaside.commands.building import Aim
from td_rules.worlds.seaside.commands.digging import Dig
from td_rules.worlds.seaside.generator.v1.tables import FIDDLER, FISH, SNAIL
from td_rules.worlds.seaside.generator.v1.trial import Trial
from td_rules.worlds.seaside.ground import WET
from td_rules.worlds.seaside.state import SHELLS
from td_rules.worlds.seaside.systems import tide

_DEPTHS = (3, 4, 5)
_EXTRAS = ("archer", "archer", "punch", "beam", "trebuchet")


def prepare(trial: Trial, rng: Rng) -> None:
    _dig(trial, rng)
    busy = trial.wave.busy
    for lane in busy:
        trial.apply(Build("punch", (trial.front(lane), lane)))
    _cover_creek(trial, rng)
    for lane in busy[1::2] if trial.wave.has_unseen else ():
        trial.build("eye", [(trial.front(lane) - 1, lane)])
    for lane in range(trial.level.lanes):
        _answer_notes(trial, rng, lane)
    for lane in busy:
        trial.build(rng.pick(_EXTRAS), _safer_half(trial, rng, lane))
    while upgrades := _upgrades(trial):
        trial.apply(rng.pick(upgrades))


def _dig(trial: Trial, rng: Rng) -> None:
    """It digs less if that saves a castle or a flag, but digs one column whatever that costs."""
    state, level, now = trial.state, trial.level, trial.tide_line()
    for depth in range(rng.pick(_DEPTHS), 0, -1):
        corners = (level.columns + 1 - depth, 0), (level.columns, level.lanes - 1)
        tiles = [t for t in rectangle(*corners) if state.ground_at(t) == WET and trial.is_free(t)]
        then = trial.tide_line(tiles)
        costs_more = len(tide.doomed(state, then)) > len(tide.doomed(state, now)) or then == 0 < now
        if tiles and (depth == 1 or not costs_more):
            trial.apply(Dig(*corners))
            return


def _cover_creek(trial: Trial, rng: Rng) -> None:
    bare = [lane for lane in trial.wave.busy if not trial.front(lane)]
    if bare and not trial.castles("trebuchet"):
        lanes = range(trial.level.lanes)
        trial.build("trebuchet", (spot for y in lanes for spot in _safer_half(trial, rng, y)))
    for castle, lane in zip(trial.castles("trebuchet"), cycle(bare), strict=False):
        trial.apply(Aim(castle.cells[0], (trial.level.columns, lane)))


def _answer_notes(trial: Trial, rng: Rng, lane: int) -> None:
    coming = trial.wave.coming[lane]
    if coming[FISH] and not trial.castles("mortar", lane):
        trial.build("mortar", ((x, lane) for x in range(trial.tide_line() - 1, 0, -1)))
    for _ in range(coming[SNAIL] - len(trial.castles("wall", lane))):
        trial.build("wall", ((x, lane) for x in range(trial.front(lane), 0, -1)))
    if coming[FIDDLER] and not (trial.castles("archer", lane) or trial.castles("beam", lane)):
        trial.build("archer", _safer_half(trial, rng, lane))


def _safer_half(trial: Trial, rng: Rng, lane: int) -> list[Cell]:
    tiles = [(x, lane) for x in range(1, 2 + trial.tide_line() // 2)]
    first = rng.below(len(tiles))
    return tiles[first:] + tiles[:first]


def _upgrades(trial: Trial) -> list[Upgrade]:
    found: list[Upgrade] = []
    for castle in trial.state.castles:
        price = trial.level.castles[castle.kind].upgrade
        if not castle.tier and price is not None and price <= trial.state.purse[SHELLS]:
            found += map(Upgrade, castle.cells)
    return found
