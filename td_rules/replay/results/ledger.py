"""A run's accounts, wave by wave, worked out from its events alone."""

from collections import Counter

from msgspec import Struct, field

from td_rules import events as ev
from td_rules.game import Game
from td_rules.grid import Cell

_ENTRIES = ("spawned", "killed", "leaked", "retreated", "earned", "spent", "refunded")


class WaveAccount(Struct):
    """An account covers a wave and the build phase before it."""

    wave: int
    lives: int
    purse: Counter[str]
    began: int | None = None
    ticks: int = 0
    damage: int = 0
    lives_lost: int = 0  # Lives that the player gave up by a command, such as a sale, do not count.
    spawned: Counter[str] = field(default_factory=Counter)
    killed: Counter[str] = field(default_factory=Counter)
    leaked: Counter[str] = field(default_factory=Counter)
    retreated: Counter[str] = field(default_factory=Counter)
    earned: Counter[str] = field(default_factory=Counter)
    spent: Counter[str] = field(default_factory=Counter)
    refunded: Counter[str] = field(default_factory=Counter)


class PieceAccount(Struct):
    kind: str
    cell: Cell
    tier: int = 0
    shots: int = 0
    damage: int = 0
    kills: int = 0
    harvest: int = 0
    gone: str = ""


class Ledger:
    def __init__(self, new_game: Game) -> None:
        view = new_game.view()
        self._bounty_currency = new_game.level.world.bounty_currency
        self._wave_count = view.waves
        self.waves = [WaveAccount(1, view.lives, Counter(view.meters))]
        self.pieces = {piece.id: PieceAccount(piece.kind, piece.cell) for piece in view.pieces}
        self.given = len(self.pieces)
        self.enemies: dict[int, str] = {}

    @property
    def fought(self) -> list[WaveAccount]:
        return [account for account in self.waves if account.began is not None]

    def enter(self, event: ev.Event) -> None:
        now = self.waves[-1]
        if now.began is not None:
            now.ticks = event.tick - now.began
        match event:
            case ev.Shot():
                self.pieces[event.tower].shots += 1
            case ev.Hit():
                self.pieces[event.tower].damage += event.damage
                now.damage += event.damage
            case ev.Spawn():
                self.enemies[event.enemy] = event.kind
                now.spawned[event.kind] += 1
            case ev.Kill():
                self.pieces[event.tower].kills += 1
                now.killed[self.enemies[event.enemy]] += 1
            case ev.Leak():
                now.leaked[self.enemies[event.enemy]] += 1
                now.lives -= event.lives
                now.lives_lost += event.lives
            case ev.Loss():
                now.lives -= event.lives
                now.lives_lost += event.lives
            case ev.Lives():
                now.lives += event.change
            case ev.Repaired():
                self.pieces[event.tower].gone = ""
            case ev.Retreat():
                now.retreated[self.enemies[event.enemy]] += 1
            case ev.Harvest():
                self.pieces[event.tower].harvest += event.amount
            case ev.Income():
                now.earned[event.currency] += event.amount
                now.purse[event.currency] += event.amount
            case ev.Destroyed():
                self.pieces[event.tower].gone = f"lost to {event.cause}"
            case ev.Bounty():
                now.earned[self._bounty_currency] += event.amount
                now.purse[self._bounty_currency] += event.amount
            case ev.Spend():
                now.spent[event.currency] += event.amount
                now.purse[event.currency] -= event.amount
            case ev.Refund():
                now.refunded[event.currency] += event.amount
                now.purse[event.currency] += event.amount
            case ev.Built():
                self.pieces[event.tower] = PieceAccount(event.kind, (event.x, event.y))
            case ev.Upgraded():
                self.pieces[event.tower].tier = event.tier
            case ev.Sold():
                self.pieces[event.tower].gone = "sold"
            case ev.WaveStart():
                now.began = event.tick
            case ev.WaveEnd() if event.wave < self._wave_count:
                self.waves.append(WaveAccount(event.wave + 1, now.lives, now.purse.copy()))

    def __str__(self) -> str:
        """Snapshots hold this text, so its layout does not change."""
        lines = []
        for account in self.waves:
            fought = "not begun" if account.began is None else f"{account.ticks} ticks"
            lines.append(f"wave {account.wave}, {fought}")
            for entry in _ENTRIES:
                if counts := getattr(account, entry):
                    lines.append(f"  {entry:10}{_listed(counts)}")
            lines += [f"  {'leaves':10}{account.lives} lives, {_listed(account.purse)}", ""]
        for number, p in self.pieces.items():
            work = f"{p.shots} shots, {p.damage} damage, {p.kills} kills"
            lines.append(f"#{number} {p.kind} at {p.cell}, tier {p.tier}: {work} {p.gone}".rstrip())
        return "\n".join(lines) + "\n"


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items())
