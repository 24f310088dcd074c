"""This reads an attic level. `Table` notes each mistake, and gives a harmless value instead."""

from dataclasses import dataclass

from td_rules.plugin import MILLI, Board, Cell, Group, Table, Terrain, Wave, read_waves

GAP = Terrain("gap", "gap", "Moths fly along here.")
LEGEND = {
    ".": GAP,
    "=": Terrain("rafter", "rafter", "Pegs go here.", buildable=True),
    "#": Terrain("brick", "rafter", "Too hard for a peg."),
}


@dataclass(frozen=True)
class PegKind:
    cost: int
    reach: int


@dataclass(frozen=True)
class MothKind:
    hp: int
    speed: int
    bounty: int


@dataclass(frozen=True)
class AtticLevel:
    board: Board
    lanes: tuple[int, ...]  # The rows that are all gap.
    sites: tuple[Cell, ...]
    silk: int
    lives: int
    peg_kinds: dict[str, PegKind]
    moth_kinds: dict[str, MothKind]
    waves: tuple[Wave, ...]

    @property
    def east(self) -> int:
        return (self.board.width - 1) * MILLI

    def hp_of(self, group: Group) -> int:
        return max(1, self.moth_kinds[group.enemy].hp * group.hp_scale // MILLI)


def read_attic(top: Table) -> AtticLevel:
    rows, start = top.map("map", LEGEND), top.table("start")
    lanes = tuple(y for y, row in enumerate(rows) if set(row) == {GAP})
    sites = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile.buildable]
    if rows and not (lanes and sites and len(rows[0]) > 1):
        top.complain("map", "needs a rafter (=), and a whole row of two or more gaps (.)")
    moth_kinds = {
        kind: MothKind(table.whole("hp", 1), table.speed("speed"), table.whole("bounty", 0))
        for kind, table in top.kinds("enemies").items()
    }
    return AtticLevel(
        board=Board(rows, stops=(), start=sites[len(sites) // 3] if sites else (0, 0)),
        lanes=lanes,
        sites=tuple(sites),
        silk=start.whole("silk", 0),
        lives=start.whole("lives", 1),
        peg_kinds={
            kind: PegKind(table.whole("cost", 0), table.tiles("reach"))
            for kind, table in top.kinds("pegs").items()
        },
        moth_kinds=moth_kinds,
        waves=read_waves(top, moth_kinds),
    )
