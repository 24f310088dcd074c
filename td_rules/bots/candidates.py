"""Ranks the legal commands by how much of the enemies' traffic each would reach."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from msgspec.structs import asdict

from td_rules.bots.rollout import COMMAND_STEPS, Work
from td_rules.commands import Build, Command, Sell, StartWave, Upgrade
from td_rules.game import Game
from td_rules.grid import Cell, centre, rectangle, tile_of, within
from td_rules.plans import Preview, Refusal
from td_rules.units import MILLI
from td_rules.view import Area, Disc, View

type Commands = tuple[Command, ...]

_NEARBY = rectangle((-1, -1), (1, 1))
_WIDEST = 6  # A wider range is taken for this many tiles, which keeps the ranking quick.


def candidates(game: Game, heat: Counter[Cell]) -> Work[list[list[Commands]]]:
    """Gives a list for each sort of move, such as building one kind, with its best move first."""
    view, sorts = game.view(), defaultdict[object, list[Command]](list)
    legal = game.legal_commands()
    yield COMMAND_STEPS + 10 * len(legal)
    for command in legal:
        if not isinstance(command, StartWave | Sell):
            sorts[_sort_of(view, command)].append(command)
    found: list[list[Commands]] = []
    for commands in sorts.values():
        reach = _reach(game, commands[0])
        commands.sort(key=lambda command: -_traffic(heat, _tile(command), reach))
        moves: list[Commands] = [(command,) for command in commands]
        if len(commands) > 1 and _is_setting(game, commands[0]):
            moves.insert(0, tuple(commands))
        found.append(moves)
        yield 2 * COMMAND_STEPS + len(commands) * len(reach) // 2
    return found


def spare_pieces(game: Game, heat: Counter[Cell]) -> list[Sell]:
    """Gives a sale for each piece, first for those that have the least traffic near them."""
    around = rectangle((-2, -2), (2, 2))
    cells = [piece.cell for piece in game.view().pieces]
    return [Sell(cell) for cell in sorted(cells, key=lambda cell: _traffic(heat, cell, around))]


def in_turns(sorts: Iterable[list[Commands]]) -> Iterator[Commands]:
    """Gives the best move of every sort, then the second best of each, and so on."""
    return (move for moves in zip_longest(*sorts) for move in moves if move)


def preview_of(game: Game, command: Command) -> Preview:
    answer = game.preview(command)
    return answer.preview if isinstance(answer, Refusal) else answer


def _tile(command: Command) -> Cell | None:
    return getattr(command, "at", None) or getattr(command, "to", None)


def _sort_of(view: View, command: Command) -> object:
    """Commands are of one sort if they differ only in their tiles."""
    if isinstance(command, Upgrade) and (piece := view.piece_at(command.at)):
        return command.verb, piece.kind, piece.tier
    return command.verb, *(v for key, v in asdict(command).items() if key not in ("at", "to"))


def _is_setting(game: Game, command: Command) -> bool:
    """A free command on a piece, such as whom it targets, is also tried on all pieces at once."""
    at = getattr(command, "at", None)
    on_piece = at and not isinstance(command, Build) and game.view().piece_at(at)
    return bool(on_piece) and preview_of(game, command).price == 0


def _reach(game: Game, command: Command) -> list[Cell]:
    """Gives the tiles that the command affects, as steps from its own."""
    if (tile := _tile(command)) is None:
        return []
    piece, (x, y) = game.view().piece_at(tile), tile
    overlays = preview_of(game, command).overlays or (piece.overlays if piece else ())
    for overlay in overlays:
        if isinstance(overlay, Disc):
            radius = min(overlay.radius, _WIDEST * MILLI)
            square = rectangle((-tile_of(radius),) * 2, (tile_of(radius),) * 2)
            return [step for step in square if within(centre(step), (0, 0), radius)]
        if isinstance(overlay, Area) and overlay.role == "range" and overlay.cells:
            return [(column - x, row - y) for column, row in overlay.cells]
    return [*_NEARBY, *[(0, 0)] * len(_NEARBY)]  # Its own tile counts as much as all around it.


def _traffic(heat: Counter[Cell], tile: Cell | None, reach: list[Cell]) -> int:
    x, y = tile or (0, 0)
    return sum(heat.get((x + dx, y + dy), 0) for dx, dy in reach)
