"""Makes the tables and charts of `report` and `diff`. A column with nothing in it is left out."""

from collections.abc import Callable, Iterator
from itertools import zip_longest

from rich.console import Group

from frontends.cli.formatting.report_data import Figures
from frontends.cli.formatting.tables import Cell, Column, table
from td_rules.world import World

BEST = 15  # A report lists this many towers, unless it is asked for all.


def report(run: Figures, world: World, everything: bool) -> Iterator[Group]:
    yield _ledger(run, world)
    if any(wave["began"] is not None for wave in run["waves"]):
        yield _charts(run, world)
    if run["towers"]:
        yield _kinds(run, world)
    if everything or any(tower["damage"] for tower in run["towers"]):
        yield _towers(run, world, everything)


def _totals(rows: list[Figures], name: str) -> list[Cell]:
    return [sum(row[name].values()) for row in rows]


def _each(rows: list[Figures], name: str) -> list[Cell]:
    return [row[name] for row in rows]


def _ledger(run: Figures, world: World) -> Group:
    waves = run["waves"]
    columns = [
        Column("wave", _each(waves, "wave")),
        Column("ticks", [None if w["began"] is None else w["ticks"] for w in waves]),
        Column("came", _totals(waves, "spawned")),
        Column("killed", _totals(waves, "killed")),
        Column("fled", _totals(waves, "retreated")),
        Column("leaked", _totals(waves, "leaked"), always="leak" not in run["unrecorded"]),
        Column(world.life[1], _each(waves, "lives"), always=True),
    ]
    for name in run["currencies"]:
        columns += [
            Column(f"{name}\nin", [w["earned"][name] + w["refunded"][name] for w in waves]),
            Column(f"{name}\nout", [w["spent"][name] for w in waves]),
            Column(f"{name}\nheld", [w["purse"][name] for w in waves], always=True),
        ]
    return table("Ledger: each wave, with the build phase before it", columns)


def _charts(run: Figures, world: World) -> Group:
    waves = [wave for wave in run["waves"] if wave["began"] is not None]
    main = run["currencies"][0]
    columns = (
        Column("wave", _each(waves, "wave")),
        Column(world.life[1], _each(waves, "lives"), bars="red", always=True),
        Column("damage", _each(waves, "damage"), bars="cyan"),
        Column(f"{main} earned", [wave["earned"][main] for wave in waves], bars="yellow"),
    )
    return table("Wave by wave", columns)


def _worth(run: Figures, rows: list[Figures]) -> Iterator[Column]:
    for name in run["currencies"]:
        yield Column(f"{name}\npaid", [row["cost"][name] for row in rows])
    yield Column("kills", _each(rows, "kills"))
    yield Column("harvest", _each(rows, "harvest"))
    yield Column("damage", _each(rows, "damage"))
    values = [row["value"] if row["damage"] else None for row in rows]
    yield Column(f"per 100\n{run['currencies'][0]}", values, bars="green")


def _kinds(run: Figures, world: World) -> Group:
    kinds = sorted(run["kinds"], key=lambda kind: (-kind["damage"], -kind["harvest"]))
    columns = (
        Column("kind", _each(kinds, "kind"), words=True),
        Column("had", _each(kinds, "count")),
        Column("gone", _each(kinds, "gone")),
        *_worth(run, kinds),
    )
    return table(f"{world.piece.capitalize()}s by kind", columns)


def _towers(run: Figures, world: World, everything: bool) -> Group:
    towers = sorted(run["towers"], key=lambda tower: -tower["damage"])
    if not everything:
        towers = [tower for tower in towers[:BEST] if tower["damage"]]
    placed = not {"built", "built.x", "built.y"} & set(run["unrecorded"])
    columns = (
        Column("id", _each(towers, "id")),
        Column("kind", _each(towers, "kind"), words=True),
        Column("at", ["{},{}".format(*t["at"]) if placed else None for t in towers], words=True),
        Column("upgrades", _each(towers, "tier")),
        Column("gone", [(t["gone"] or "").removeprefix("lost to ") for t in towers], words=True),
        *_worth(run, towers),
    )
    rest = len(run["towers"]) - len(towers)
    caption = f"and {rest} more, which --all lists" if rest else ""
    return table(f"{world.piece.capitalize()}s by damage", columns, caption)


def side_by_side(a: Figures, b: Figures, world: World) -> Iterator[Group]:
    waves = list(zip_longest(a["waves"], b["waves"]))
    main = a["currencies"][0]
    columns = [
        Column("wave", list(range(1, len(waves) + 1))),
        _paired("ticks", waves, lambda wave: wave["ticks"]),
        _paired("killed", waves, lambda wave: sum(wave["killed"].values())),
        _paired("leaked", waves, lambda wave: sum(wave["leaked"].values())),
        _paired(world.life[1], waves, lambda wave: wave["lives"]),
        _paired(f"{main} out", waves, lambda wave: wave["spent"].get(main, 0)),
        *(_paired(f"{name} held", waves, _held(name)) for name in a["currencies"]),
    ]
    yield table("Ledgers: one number where the runs agree, and A|B where they differ", columns)
    ours, theirs = ({kind["kind"]: kind for kind in run["kinds"]} for run in (a, b))
    if names := list(ours | theirs):
        kinds = [(ours.get(name), theirs.get(name)) for name in names]
        columns = [
            Column("kind", names, words=True),
            _paired("had", kinds, lambda kind: kind["count"]),
            _paired(f"{main} paid", kinds, lambda kind: kind["cost"].get(main, 0)),
            _paired("kills", kinds, lambda kind: kind["kills"]),
            _paired("damage", kinds, lambda kind: kind["damage"]),
        ]
        yield table(f"{world.piece.capitalize()}s by kind", columns)


def _held(currency: str) -> Callable[[Figures], Cell]:
    return lambda wave: wave["purse"].get(currency, 0)


def _paired(
    heading: str,
    rows: list[tuple[Figures | None, Figures | None]],
    figure: Callable[[Figures], Cell],
) -> Column:
    cells: list[Cell] = []
    for row in rows:
        a, b = ("-" if side is None else figure(side) for side in row)
        cells.append(a if a == b else f"{a}|{b}")
    return Column(heading, cells, always=True)
