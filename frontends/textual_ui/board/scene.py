"""What the board shows, split by how often it changes."""

from dataclasses import dataclass
from typing import NamedTuple

from frontends.common import panels
from frontends.common.controller import Controller
from frontends.common.effects import Effect
from td_rules.grid import Cell
from td_rules.view import Disc, EnemyView, Overlay, Route, ShotView


class Standing(NamedTuple):
    kind: str
    cell: Cell
    tier: int
    tiers: int
    overlays: tuple[Overlay, ...]


@dataclass(frozen=True)
class Still:
    """Changes only when the player acts, so its picture is kept."""

    pieces: tuple[Standing, ...] = ()
    route: frozenset[Cell] = frozenset()  # Without its two ends, which have looks of their own.
    ranges: tuple[Disc, ...] = ()
    ghost: panels.Ghost | None = None
    cursor: Cell | None = None


@dataclass(frozen=True)
class Motion:
    enemies: tuple[EnemyView, ...] = ()
    shots: tuple[ShotView, ...] = ()
    effects: tuple[Effect, ...] = ()
    between_ticks: float = 1.0
    calm: bool = False

    def point_of(self, mover: EnemyView | ShotView) -> tuple[float, float]:
        (x, y), (x2, y2), part = mover.was, mover.at, self.between_ticks
        return x + (x2 - x) * part, y + (y2 - y) * part

    def subjects(self, kind: str) -> set[int]:
        return {effect.subject for effect in self.effects if effect.kind == kind}


def scene_of(c: Controller) -> tuple[Still, Motion]:
    view = c.view
    ghost, overlays = panels.marks(c)
    still = Still(
        tuple(Standing(p.kind, p.cell, p.tier, p.tiers, p.overlays) for p in view.pieces),
        frozenset(cell for o in view.overlays if isinstance(o, Route) for cell in o.cells[1:-1]),
        tuple(overlay for overlay in overlays if isinstance(overlay, Disc)),
        ghost,
        c.cursor.cell if c.playing else None,
    )
    effects = tuple(c.effects.live)
    return still, Motion(view.enemies, view.shots, effects, c.pace.between_ticks, c.reduced_motion)
