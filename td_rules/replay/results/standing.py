"""Where a run stands: by a game's view, or by a file's recorded events alone."""

from msgspec import Struct

from td_rules.game import Game
from td_rules.replay.file.reader import Replay
from td_rules.replay.file.records import Row, row_to_json
from td_rules.run import Phase
from td_rules.view import View


class Standing(Struct, frozen=True):
    phase: Phase
    wave: int
    lives: int
    tick: int

    @staticmethod
    def of(view: View) -> "Standing":
        return Standing(view.phase, view.wave, view.lives, view.tick)

    @property
    def outcome(self) -> tuple[Phase, int, int]:
        """The tick is left out, since a run that only takes longer ends the same."""
        return self.phase, self.wave, self.lives


def recorded_standing(replay: Replay, events: int | None = None) -> Standing:
    """Returns the standing at the end, or after that many events. It skips what it cannot read."""
    start = Game(replay.header.level, replay.header.seed).view()
    rows = replay.rows[:events]
    phase, lives, begun, ended = start.phase, start.lives, 0, 0

    def number(row: Row, name: str, otherwise: int = 0) -> int:
        value = row_to_json(row, replay.header.fields or {}).get(name)
        return value if isinstance(value, int) else otherwise

    for row in rows:
        match row[1]:
            case "wave_start":
                phase, begun = "wave", begun + 1
            case "wave_end":
                phase, ended = "build", ended + 1
            case "victory":
                phase, lives = "victory", number(row, "lives", lives)
            case "defeat":
                phase, lives = "defeat", 0
            case "leak" | "loss":
                lives -= number(row, "lives")
            case "lives":
                lives += number(row, "change")
    marked = replay.last_mark.tick if replay.last_mark and events is None else 0
    wave = min(max(begun, ended + 1), start.waves)
    return Standing(phase, wave, lives, max(marked, rows[-1][0] if rows else 0))
