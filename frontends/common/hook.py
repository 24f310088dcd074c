"""`Defense`: drives a run from a script, through the controller that the keys use."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any

from frontends.common.arguments import file_path, whole_number
from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.modes.pace import SPEEDS
from frontends.common.modes.play import PlayMode
from frontends.common.modes.running import RunningMode
from frontends.common.storage.levels.level_names import choose_level
from frontends.common.storage.runs.session import Session
from td_rules import BadInput, Game, Level, Refusal
from td_rules.events import Built, Event, Sold, Upgraded
from td_rules.levels.difficulty import NORMAL, difficulty_named
from td_rules.replay.file.assertions import state_of
from td_rules.text import plain
from td_rules.units import MILLI
from td_rules.view import Overlay, Role, Route

type Json = dict[str, Any]


class Defense:
    """Values are plain and JSON-ready. An action gives `ok`, and a `reason` when that is false."""

    ready = True

    def __init__(self, controller: Controller, changed: Callable[[], None] | None = None) -> None:
        self._c = controller
        self._changed = changed

    @classmethod
    def headless(
        cls,
        world: str | None = None,
        seed: int = 1,
        level: str | PathLike[str] | Level | None = None,
        record: str | PathLike[str] | None = None,
        difficulty: str = NORMAL,
    ) -> "Defense":
        """The game has no UI, and is in phase `start`. `world` defaults to the level's own.

        A level that is already on Easy or Hard stays so. Raises `BadInput` for a bad argument,
        and for a `record` that exists.
        """
        named = level if level is None or isinstance(level, Level) else file_path(level, "`level`")
        chosen = choose_level(
            world, named, None if difficulty_named(difficulty) == NORMAL else difficulty
        )
        path = None if record is None else file_path(record, "`record`")
        number = seed if isinstance(seed, bool) else whole_number(seed, "the seed")
        return cls(Controller(Setup(chosen, number, record=path)))

    @property
    def game(self) -> Game:
        return self._c.mode.game

    def get_state(self) -> Json:
        pace = self._c.mode.pace
        own = {"phase": self._c.phase, "speed": pace.speed, "paused": pace.paused}
        return state_of(self._c.view) | own

    def get_board(self) -> list[list[str]]:
        return [[terrain.name for terrain in row] for row in self._c.view.board.rows]

    def get_tiles(self) -> list[Json]:
        view = self._c.view
        return [
            {
                "id": y * view.board.width + x,
                "x": x,
                "y": y,
                "terrain": terrain.name,
                "tower": piece.id if (piece := view.piece_at((x, y))) else None,
            }
            for y, row in enumerate(view.board.rows)
            for x, terrain in enumerate(row)
            if terrain.buildable
        ]

    def get_towers(self) -> list[Json]:
        return [
            {
                "id": piece.id,
                "type": piece.kind,
                "tier": piece.tier,
                "damage": piece.damage,
                "range": piece.range / MILLI,
                "spent": piece.spent,
                "x": piece.cell[0],
                "y": piece.cell[1],
                "dealt": piece.dealt,
                "kills": piece.kills,
            }
            for piece in self._c.view.pieces
        ]

    def get_enemies(self) -> list[Json]:
        return [
            {
                "id": enemy.id,
                "type": enemy.kind,
                "hp": enemy.hp,
                "max_hp": enemy.max_hp,
                "progress": enemy.progress / MILLI,
                "slowed": enemy.slowed,
                "x": enemy.at[0] / MILLI,
                "y": enemy.at[1] / MILLI,
            }
            for enemy in self._c.view.enemies
        ]

    def get_wave_preview(self, n: int) -> dict[str, int]:
        """A wave that the run does not have is empty."""
        view = self._c.view
        arrivals = view.forecast[int(n) - 1] if n in range(1, view.waves + 1) else ()
        return {arrival.kind: arrival.count for arrival in arrivals}

    def start_game(self) -> Json:
        self._c.start()
        return self._done()

    def start_wave(self) -> Json:
        return self.command({"do": "start_wave"})

    def set_speed(self, n: float) -> Json:
        if isinstance(n, bool) or n not in SPEEDS:
            return _refused(f"The speed must be one of {', '.join(map(str, SPEEDS))}.")
        if not self._c.mode.playing:
            return self._no_run()
        self._c.mode.pace.set_speed(n)
        return self._done()

    def set_paused(self, flag: bool) -> Json:
        if not self._c.mode.playing:
            return self._no_run()
        self._c.mode.pace.pause(bool(flag))
        return self._done()

    def place_tower(self, type: str, tile_id: int) -> Json:
        board = self._c.view.board
        if tile_id not in range(board.width * board.height):
            return _refused(f"There is no tile {plain(tile_id)} on the map.")
        y, x = divmod(int(tile_id), board.width)
        return self.command({"do": "build", "kind": type, "at": [x, y]})

    def upgrade_tower(self, id: int) -> Json:
        return self._on_tower("upgrade", id)

    def sell_tower(self, id: int) -> Json:
        return self._on_tower("sell", id)

    def command(self, c: Mapping[str, Any]) -> Json:
        try:
            result = self._c.command(c)
        except BadInput as error:
            return _malformed(error)
        done = self._done()
        if isinstance(result, Refusal):
            return _refused(result.reason)
        ids = [event.tower for event in result if isinstance(event, Built | Upgraded | Sold)]
        return {**done, "id": ids[-1]} if ids else done

    def preview(self, c: Mapping[str, Any]) -> Json:
        mode = self._c.mode
        try:
            answer = mode.game.preview(c) if self._session else Refusal(mode.no_commands)
        except BadInput as error:
            return _malformed(error)
        preview = answer.preview if isinstance(answer, Refusal) else answer
        routes = _routes(preview.overlays, "trail") or _routes(self._c.view.overlays, "path")
        return {
            **(_refused(answer.reason) if isinstance(answer, Refusal) else {"ok": True}),
            "price": preview.price,
            "routes": routes,
        }

    def step(self, ticks: int) -> list[Json]:
        """Runs up to that many ticks, and gives the events since the last step.

        Those that a player would not be shown are included, and marked `hidden`.
        """
        count = whole_number(ticks, "`ticks`")
        events: list[Event] = []
        if isinstance(mode := self._c.mode, RunningMode):
            mode.step(count)
            events = mode.take_events()
        self._done()
        return [event.to_json() for event in events]

    @property
    def _session(self) -> Session | None:
        return mode.session if isinstance(mode := self._c.mode, PlayMode) else None

    def _on_tower(self, verb: str, id: int) -> Json:
        for piece in self._c.view.pieces:
            if piece.id == id:
                return self.command({"do": verb, "at": piece.cell})
        return _refused(f"There is no tower {plain(id)}.")

    def _no_run(self) -> Json:
        return _refused("The run is over." if self._session else self._c.mode.no_commands)

    def _done(self) -> Json:
        session = self._session
        if self._changed:
            self._changed()
        elif session and not session.saved:
            # A player is told on screen and plays on; a script would never know.
            raise OSError(f"cannot write the recording {session.paths[0]}")
        return {"ok": True}


def _routes(overlays: Iterable[Overlay], role: Role) -> list[list[list[int]]]:
    found = (o for o in overlays if isinstance(o, Route) and o.role == role)
    return [[list(cell) for cell in route.cells] for route in found]


def _refused(reason: str) -> Json:
    return {"ok": False, "reason": reason}


def _malformed(error: BadInput) -> Json:
    return _refused(f"That is not a command: {error}")
