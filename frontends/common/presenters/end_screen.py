"""What the end screen says."""

from msgspec import Struct

from td_rules.replay.recording import RecordedGame
from td_rules.text import counted, plain, title_of
from td_rules.units import TICKS_PER_SECOND
from td_rules.view import Stat


class Series(Struct, frozen=True):
    name: str
    values: tuple[int, ...]  # There is one for each wave fought.


class EndScreen(Struct, frozen=True):
    won: bool
    summary: str
    remark: str
    stats: tuple[Stat, ...]
    waves: int
    chart: tuple[Series, ...]
    assists: str


def present_end_screen(game: RecordedGame) -> EndScreen:
    view, ledger, world = game.view(), game.ledger, game.level.world
    fought, currency = ledger.fought, next(iter(view.meters))
    won = view.phase == "victory"
    if won:
        left = counted(view.lives, *world.life)
        summary = f"{counted(view.waves, 'wave')} held, with {left} left."
    else:
        summary = f"Overrun in wave {view.wave} of {view.waves}."
    leaks = ", ".join(f"{title_of(kind)} x{n}" for kind, n in fought[-1].leaked.most_common(3))
    remark = view.remark if won or not leaks else f"Got in: {leaks}."
    earned = tuple(account.earned[currency] for account in fought)
    minutes, seconds = divmod(view.tick // TICKS_PER_SECOND, 60)
    stats = (
        Stat(f"{title_of(currency)} earned", str(sum(earned))),
        Stat("Kills", str(sum(account.killed.total() for account in fought))),
        Stat(f"{title_of(world.piece)}s built", str(len(ledger.pieces) - ledger.given)),
        Stat("Time", f"{minutes}:{seconds:02}"),
    )
    chart = (
        Series(title_of(world.life[1]), tuple(account.lives for account in fought)),
        Series(title_of(currency), earned),
    )
    used = game.assists
    assists = (
        f"Played with {listed_assists(used)}." if used else "Played without rewind or outlook."
    )
    return EndScreen(won, summary, remark, stats, view.waves, chart, assists)


def listed_assists(assists: tuple[str, ...]) -> str:
    """The names come from a file, so they are made safe to show."""
    return plain(" and ".join(assists), 30)
