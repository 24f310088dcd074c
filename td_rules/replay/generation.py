"""Makes the level that a code names, and proves that it can be won before anyone sees it."""

from collections.abc import Generator
from dataclasses import replace

import msgspec
from msgspec import Struct

from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.code import PLAY_SEED, Code
from td_rules.levels.level import Level, read_level
from td_rules.progress import Progress
from td_rules.replay.file.reader import Replay
from td_rules.replay.file.records import Expect, Header, Order, to_line
from td_rules.replay.playback import Refused, play
from td_rules.units import MILLI
from td_rules.world import find_world

_GENERATORS_SHARE = 900  # These thousandths of the progress come before the proof is checked.
_EVENTS_A_SLICE = 100


class Generated(Struct, frozen=True):
    level: Level
    proof: Replay  # This typed replay wins it.

    def content(self) -> bytes:
        """The proof as a typed replay holds the level too."""
        header = {"format": 2, "world": self.level.world.name, "level": self.level.data}
        lines: list[Order | Expect] = [*self.proof.orders, Expect({"phase": "victory"})]
        return msgspec.json.encode(header) + b"\n" + b"".join(map(to_line, lines))


class Generation:
    """The work is done a slice at a time, so that a screen can go on meanwhile."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self.progress = 0  # This counts thousandths.
        self.result: Generated | None = None
        self._work = _make(code)

    def work(self) -> None:
        """Does a few milliseconds of the work."""
        try:
            self.progress = max(self.progress, next(self._work))
        except StopIteration as end:
            self.progress, self.result = MILLI, self.result or end.value


def generate(code: Code, progress: Progress | None = None) -> Generated:
    generation = Generation(code)
    while generation.result is None:
        generation.work()
        if progress:
            progress(generation.progress // 10, 100)
    return generation.result


def _make(code: Code) -> Generator[int, None, Generated]:
    world = find_world(code.world)
    work = world.generators[code.version - 1](code.seed, code.difficulty)
    while True:
        try:
            yield min(MILLI, next(work)) * _GENERATORS_SHARE // MILLI
        except StopIteration as end:
            draft = end.value
            break
    own = {"format": 2, "world": code.world, "code": str(code), "difficulty": code.difficulty}
    # Through JSON, it becomes just what a replay of it will hold.
    data = msgspec.json.decode(msgspec.json.encode({**own, **draft.data, **own}))
    level = replace(read_level(data, f"the level `{code}`"), generated=True)
    orders = [Order(command, after) for after, command in draft.proof]
    proof = Replay(f"the proof of `{code}`", Header(level, PLAY_SEED, world.revision, None), orders)
    yield from _prove(proof)
    return Generated(level, proof)


def _prove(proof: Replay) -> Generator[int, None, None]:
    game, waves = Game(proof.header.level, PLAY_SEED), 0
    for count, step in enumerate(play(proof, game)):
        if isinstance(step, Refused):
            raise BadInput(f"{proof.source} has a command that is refused: {step.reason}")
        if step.type == "wave_end":
            waves += 1
        if count % _EVENTS_A_SLICE == 0:
            share = (MILLI - _GENERATORS_SHARE) * waves // game.level.rules.wave_count
            yield _GENERATORS_SHARE + share
    if game.phase != "victory":
        raise BadInput(f"{proof.source} does not win")


def difference_from_code(header: Header, progress: Progress | None = None) -> str:
    """Makes the level that a run's code names, and says how the run differs, if it does."""
    assert header.level.code, "only a level with a code can be compared"
    if header.level.data != generate(header.level.code, progress).level.data:
        return "its level was changed"
    return "" if header.seed == PLAY_SEED else f"it has seed {header.seed}, not {PLAY_SEED}"
