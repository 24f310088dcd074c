"""The rows of each page of Help that is a list or a table."""

from collections import Counter

from msgspec import Struct

from frontends.common.line import Tone
from frontends.common.modes.feedback.event_log import whole_log
from td_rules.almanac import almanac_of
from td_rules.explanations import Entry
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.ledger import PieceAccount
from td_rules.text import title_of

_MOST_LOG_LINES = 2000  # A longer list would be slow to open.


class Row(Struct, frozen=True):
    cells: tuple[str, ...]
    tone: Tone = "plain"
    entry: Entry | None = None  # It is shown beside the list while this row is selected.


class Table(Struct, frozen=True, eq=False):
    columns: tuple[str, ...]  # A list has none, and one cell in each row.
    rows: tuple[Row, ...]


def table_of(page: str, game: RecordedGame) -> Table:
    if page == "waves":
        return _waves(game)
    if page == "results":
        return results_table(game)
    if page == "log":
        lines = whole_log(game)[-_MOST_LOG_LINES:]
        return Table((), tuple(Row((line.text,), line.tone) for line in lines))
    entries = (entry for entry in almanac_of(game.level) if entry.topic == page)
    if page == "terms":
        entries = (entry for entry in sorted(entries, key=lambda entry: entry.title))
    return Table((), tuple(Row((entry.title,), entry=entry) for entry in entries))


def _waves(game: RecordedGame) -> Table:
    """The running wave is listed too."""
    view, world = game.view(), game.level.world
    rows = (
        Row(
            (
                "" if place else str(wave),
                *map(
                    str, (arrival.count, arrival.title, arrival.hp, arrival.bounty, arrival.lives)
                ),
                ", ".join([*["Boss"] * arrival.boss, *(t.label for t in arrival.details.traits)]),
            ),
            "warning" if wave == view.wave else "plain",
        )
        for wave in range(view.wave, view.waves + 1)
        for place, arrival in enumerate(view.forecast[wave - 1])
    )
    pays, takes = title_of(world.bounty_currency), title_of(world.life[1])
    return Table(("Wave", "Count", "Enemy", "HP", pays, takes, "Traits"), tuple(rows))


def results_table(game: RecordedGame) -> Table:
    """Each piece that fought has a row, the best first. The others have one for each kind."""
    accounts, standing = game.ledger.pieces, {piece.id: piece for piece in game.view().pieces}
    total = sum(account.damage for account in accounts.values())
    rows, others = [], dict[str, list[PieceAccount]]()
    for id, each in sorted(accounts.items(), key=lambda item: -item[1].damage):
        piece = standing.get(id)
        if not (each.damage or each.shots or (piece and piece.range)):
            others.setdefault(each.kind, []).append(each)
            continue
        x, y = piece.cell if piece else each.cell
        share = f"{round(100 * each.damage / total)}%" if total else ""
        work = (str(each.damage), share, str(each.kills)) if each.damage else ("-", "", "-")
        rows.append((title_of(each.kind), f"{x}, {y}", str(each.tier + 1), *work, _fate([each])))
    for kind, group in others.items():
        harvest = sum(each.harvest for each in group)
        notes = ", ".join(filter(None, (f"paid {harvest}" if harvest else "", _fate(group))))
        rows.append((f"{title_of(kind)} x{len(group)}", "", "", "-", "", "-", notes))
    name = title_of(game.level.world.piece)
    columns = name, "Tile", "Tier", "Damage", "Share", "Kills", "Notes"
    return Table(columns, tuple(map(Row, rows)))


def _fate(group: list[PieceAccount]) -> str:
    counts = Counter(
        "sold" if each.gone == "sold" else "lost" for each in group if each.gone
    ).items()
    return ", ".join(fate if len(group) == 1 else f"{count} {fate}" for fate, count in counts)
