"""The player whose commands become the proof. It uses only what a person could see."""

from msgspec import Struct

from td_rules.plugin import Build, Cell, Upgrade, tile_of
from td_rules.worlds.seaside.commands.building import Aim
from td_rules.worlds.seaside.commands.digging import Dig
from td_rules.worlds.seaside.generator.v1.tables import FIDDLER, FISH
from td_rules.worlds.seaside.generator.v1.trial import TURN_TICKS, Trial, WaveRules, Work
from td_rules.worlds.seaside.ground import CHANNEL
from td_rules.worlds.seaside.state import SAND, SHELLS, Critter, SeasideState
from td_rules.worlds.seaside.systems.eyes import is_hidden, is_unseen

_REAR = 3  # Castles that are meant to last stand in this many columns, with mortars before them.


class _Style(Struct, frozen=True):
    depth: int  # It digs this many columns.
    spare: int  # It keeps this much sand for mending.
    beams: bool


_STYLES = (
    _Style(depth=4, spare=12, beams=False),
    _Style(depth=5, spare=20, beams=True),
    _Style(depth=3, spare=6, beams=False),
    _Style(depth=5, spare=40, beams=False),
    _Style(depth=4, spare=0, beams=True),
    _Style(depth=7, spare=1000, beams=False),
    _Style(depth=4, spare=1000, beams=False),
)
_ALWAYS_TRIED = 3


def hold(wave: WaveRules, before: SeasideState | None) -> Work[Trial | None]:
    """Gives the trial that loses no flag and leaves the most behind, if there is one."""
    held: list[Trial] = []
    for number, style in enumerate(_STYLES):
        if held and number >= _ALWAYS_TRIED:
            break
        trial = Trial(wave, before)
        player = _Player(trial, style)
        player.prepare()
        yield from trial.run(player.mend)
        if trial.state.lives == wave.level.lives:
            held.append(trial)
    return max(held, key=_worth, default=None)


def _worth(trial: Trial) -> int:
    return trial.state.purse[SAND] + sum(castle.spent for castle in trial.state.castles)


class _Player:
    def __init__(self, trial: Trial, style: _Style) -> None:
        self._trial, self._style = trial, style
        self._level, self._state, self._wave = trial.level, trial.state, trial.wave
        self._busy = [lane for lane in trial.wave.busy if trial.front(lane)]

    def prepare(self) -> None:
        """It buys what is most needed first."""
        self._dig()
        self._cover_creek()
        for lane in self._busy:
            self._trial.build("punch", [(self._trial.front(lane), lane)])
        if self._wave.has_unseen:
            self._eyes()
        self._mortars()
        self._long_range()
        for beam in self._trial.castles("beam"):
            self._trial.apply(Upgrade(beam.cells[0]))

    def _dig(self) -> None:
        level = self._level
        depth = self._style.depth - max(0, level.surges[0] - 1)
        self._trial.apply(Dig((level.columns + 1 - depth, 0), (level.columns, level.lanes - 1)))

    def _rear(self, lane: int) -> list[Cell]:
        return [(x, lane) for x in range(1, _REAR + 1)]

    def _cover_creek(self) -> None:
        """It buys one trebuchet for every four crabs, and aims them at tiles in a row."""
        trial, level = self._trial, self._level
        for lane in (y for y in range(level.lanes) if not trial.front(y)):
            for _ in range((self._wave.walkers[lane] + 3) // 4 - len(trial.castles("trebuchet"))):
                trial.build("trebuchet", ((x, y) for x in (1, 2) for y in range(level.lanes)))
            for n, castle in enumerate(trial.castles("trebuchet")):
                if castle.aim != (goal := (level.columns - 2 * n, lane)):
                    trial.apply(Aim(castle.cells[0], goal))

    def _eyes(self) -> None:
        """One eye serves all once it is upgraded. Until then, each punch needs one beside it."""
        trial, state, lanes = self._trial, self._state, range(self._level.lanes)
        if state.far_sight or state.purse[SHELLS] >= (self._level.castles["eye"].upgrade or 0):
            if all(eye.cells[0][0] > _REAR for eye in trial.castles("eye")):
                calm = sorted(lanes, key=lambda y: self._wave.coming[y][FISH])
                trial.build("eye", (spot for y in calm for spot in self._rear(y)))
            for eye in trial.castles("eye")[:1]:
                trial.apply(Upgrade(eye.cells[0]))
        for lane in () if state.far_sight else sorted(self._busy):
            x, eyes = trial.front(lane), (eye.cells[0] for eye in trial.castles("eye"))
            if not any(abs(column - x) <= 1 and abs(y - lane) <= 1 for column, y in eyes):
                trial.build("eye", [(x - 1, y) for y in (lane + 1, lane, lane - 1)])

    def _mortars(self) -> None:
        for lane, coming in enumerate(self._wave.coming):
            near = (lane + 1, lane, lane - 1)
            have = sum(len(self._trial.castles("mortar", y)) for y in near)
            for _ in range(min(2, (coming[FISH] + 2) // 3) - have):
                self._trial.build("mortar", ((x, y) for x in (_REAR + 1, _REAR + 2) for y in near))

    def _long_range(self) -> None:
        """Lanes with fiddlers come first. What stands in the rear also draws the fish."""
        trial, wave, spare = self._trial, self._wave, self._style.spare
        lanes = sorted(self._busy, key=lambda y: -wave.coming[y][FIDDLER])
        for lane in lanes if self._style.beams else ():
            if wave.coming[lane][FIDDLER] > 2:
                self._beam(lane)
        for _ in range(_REAR):
            for lane in lanes:
                if 3 * len(trial.castles("archer", lane)) < wave.walkers[lane]:
                    trial.build("archer", self._rear(lane), spare)

    def _beam(self, lane: int) -> None:
        """The beam stands where a critter at the channel's end sets it off."""
        trial = self._trial
        if trial.affords("beam", self._style.spare) and not trial.castles("beam", lane):
            first = max(1, trial.front(lane) - 4)
            any(trial.apply(Build("beam", (x, lane))) for x in (first, first + 1, first - 1))

    def mend(self) -> None:
        for critter in self._state.critters.copy():
            if critter.leaps_at:
                if not critter.step:
                    self._meet_fish(critter)
            elif tile_of(critter.x - critter.step * (TURN_TICKS + 1)) != critter.cell[0]:
                self._meet_walker(critter)

    def _meet_walker(self, critter: Critter) -> None:
        """It blocks a critter that is about to lengthen a channel, or to pass the last castles."""
        trial, state, (x, lane) = self._trial, self._state, critter.cell
        ahead = (x - 1, lane)
        if not trial.is_free(ahead) or is_unseen(self._level, state, critter):
            return
        if state.ground_at(critter.cell) != CHANNEL and x > 2 and not self._is_guarding(ahead):
            return
        reach = self._level.castles["wall"].range
        near = (c for c in state.critters if c.lane == lane and 0 <= c.x - critter.x < reach)
        crowd = [c for c in near if not (c.leaps_at or is_unseen(self._level, state, c))]
        price = self._level.castles["wall"].upgrade or 0
        if len(crowd) > 1 and state.purse[SHELLS] >= price and trial.apply(Build("wall", ahead)):
            trial.apply(Upgrade(ahead))
            return
        in_time = tile_of(critter.x - critter.step) == x
        is_slow = critter.kind != FIDDLER and not is_hidden(state, critter)
        if not (in_time and is_slow and trial.build("punch", [ahead])):
            trial.apply(Build("wall", ahead))

    def _is_guarding(self, cell: Cell) -> bool:
        behind = self._state.castle_at((cell[0] - 1, cell[1]))
        return behind is not None and behind.kind != "wall"

    def _meet_fish(self, fish: Critter) -> None:
        """A fish that is after the flags, or a dear castle, gets a mortar in its way."""
        trial, prey = self._trial, self._state.castle(fish.mark)
        if fish.mark and (prey is None or prey.spent <= self._level.castles["mortar"].cost):
            return
        first, near = prey.cells[-1][0] + 1 if prey else 1, range(fish.lane - 1, fish.lane + 2)
        mortars = (mortar.cells[0] for mortar in trial.castles("mortar"))
        if not any(x >= first and y in near for x, y in mortars):
            columns = range(max(first, _REAR + 1), self._level.columns + 1)
            trial.build("mortar", ((x, y) for x in columns for y in near))
