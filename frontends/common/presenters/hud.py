"""The figures that are always on screen: lives, money, the wave and the speed."""

from msgspec import Struct

from frontends.common.modes.mode import Mode
from frontends.common.modes.review import ReviewMode
from td_rules.text import title_of
from td_rules.view import EnemyView


class Meter(Struct, frozen=True):
    name: str  # The currency's own name, or "lives".
    label: str
    amount: int


class Progress(Struct, frozen=True):
    left: int  # These enemies are on the board, or have yet to come.
    total: int


class Hud(Struct, frozen=True, kw_only=True):
    lives: Meter
    hurt: bool  # A life has just been lost.
    purse: tuple[Meter, ...]  # The main currency comes first.
    bounty_currency: str
    wave: int
    waves: int
    progress: Progress | None  # There is none between waves.
    boss: EnemyView | None
    speed: float
    paused: bool
    reviewing: bool = False  # The last wave is being shown again.


def present_hud(mode: Mode) -> Hud:
    view, world, progress = mode.view, mode.game.level.world, None
    if view.phase == "wave":
        total = sum(arrival.count for arrival in view.forecast[view.wave - 1])
        progress = Progress(view.to_come + len(view.enemies), total)
    return Hud(
        lives=Meter("lives", title_of(world.life[1]), view.lives),
        hurt=any(effect.kind == "leak" for effect in mode.effects.live),
        purse=tuple(Meter(name, title_of(name), n) for name, n in view.meters.items()),
        bounty_currency=world.bounty_currency,
        wave=view.wave,
        waves=view.waves,
        progress=progress,
        boss=next((enemy for enemy in view.enemies if enemy.boss), None),
        speed=mode.pace.speed,
        paused=mode.pace.paused,
        reviewing=isinstance(mode, ReviewMode),
    )
