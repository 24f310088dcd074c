"""What the end screen says."""

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.modes.feedback.loss_text import whole_sentence
from frontends.common.modes.help_tables import results_table
from frontends.common.modes.play import PlayMode
from frontends.common.modes.running import RunningMode
from frontends.common.presenters.buttons import Button, button
from frontends.common.storage.runs.session import TAKEN_OVER
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.stars import MOST_STARS, Rating, rate
from td_rules.text import counted, listed, plain, title_of
from td_rules.units import TICKS_PER_SECOND
from td_rules.view import Stat
from td_rules.world import World

_LEADERS = 3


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
    level: str  # This names the level, its difficulty, and its seed where that matters.
    stars: int
    unaided: bool
    next_star: str
    celebrates: bool
    shared: str  # This is the line for a friend, on a generated level.
    cause: str = ""  # This tells why the last wave cost what it did.
    best: str = ""  # This names the piece that did the most. The results page has them all.
    more: tuple[Button, ...] = ()  # These open the results, and show the last loss again.
    leaders: tuple[tuple[str, ...], ...] = ()  # The results begin so, headings first.


def present_end_screen(game: RecordedGame, shared: str = "") -> EndScreen:
    view, ledger, world = game.view(), game.ledger, game.level.world
    fought, currency = ledger.fought, next(iter(view.meters))
    won = view.phase == "victory"
    if won:
        left = counted(view.lives, *world.life)
        summary = f"{counted(view.waves, 'wave')} held, with {left} left."
    else:
        summary = f"Overrun in wave {view.wave} of {view.waves}."
    worst = fought[-1].leaked.most_common(3)
    leaks = ", ".join(f"{view.enemy_title(kind)} x{n}" for kind, n in worst)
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
    rating, earns = rate(game), TAKEN_OVER not in game.assists
    seed = f", seed {game.seed}" if world.uses_seed and not game.level.code else ""
    return EndScreen(
        won=won,
        summary=summary,
        remark=remark,
        stats=stats,
        waves=view.waves,
        chart=chart,
        assists=_about_assists(game.assists),
        level=f"{game.level.name} on {title_of(game.level.difficulty)}{seed}",
        stars=rating.stars if earns else 0,
        unaided=not game.assists,
        next_star=_about_next_star(rating, world) if won and earns else "",
        celebrates=won and not rating.boss_through,
        shared=shared,
    )


def with_explanations(end: EndScreen, mode: RunningMode) -> EndScreen:
    world, accounts = mode.game.level.world, mode.game.ledger.pieces.values()
    best = max(accounts, key=lambda account: account.damage, default=None)
    more = [button(mode.keys, "results", f"All {world.piece}s")]
    if mode.report and isinstance(mode, PlayMode):
        more.append(button(mode.keys, "review", "Watch again"))
    results = results_table(mode.game)
    rows = [row.cells for row in results.rows[:_LEADERS]]
    columns = zip(results.columns, *rows, strict=True)
    filled = [column for column in columns if any(column[1:])]
    return replace(
        end,
        cause=_cause(mode),
        leaders=tuple(zip(*filled, strict=True)),
        best=f"Best: {title_of(best.kind)}, {counted(best.kills, 'kill')}"
        if best and best.damage
        else "",
        more=tuple(more),
    )


def _about_assists(used: tuple[str, ...]) -> str:
    if TAKEN_OVER in used:
        return "Taken over from a recording, so it earns no stars."
    return (
        f"Played with {listed_assists(used)}."
        if used
        else "Played without rewind, outlook or hint."
    )


def _about_next_star(rating: Rating, world: World) -> str:
    if rating.stars == MOST_STARS:
        return "All three stars!"
    most, lost = rating.next_limit, rating.lives_lost
    lose = f"lose at most {counted(most, *world.life)}" if most else f"lose no {world.life[1]}"
    if rating.boss_through:
        return f"Next star: stop the boss, and {lose}."
    return f"Next star: {lose} (you lost {lost})."


def listed_assists(assists: tuple[str, ...]) -> str:
    """The names come from a file, so they are made safe to show."""
    return plain(listed(assists), 30)


def _cause(mode: RunningMode) -> str:
    """After a win, only a lost life is worth a word."""
    losses = mode.report.losses if mode.report else ()
    told = [loss for loss in losses if loss.cause.lives or mode.phase == "defeat"]
    more = f" The log has {counted(len(told) - 1, 'more cause')}." if len(told) > 1 else ""
    return f"{whole_sentence(told[0])}{more}" if told else ""
