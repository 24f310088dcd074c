"""Lays out a beach: a shoreline, one landmark that gives it its theme, and lesser features."""

from collections.abc import Callable

from td_rules.plugin import Cell, Rng
from td_rules.worlds.seaside.generator.v1.draws import between, shuffled
from td_rules.worlds.seaside.ground import DRY, LEDGE, POOL, SHINGLE, WET

_REAR = 3  # This many columns by the flags stay sand, for the castles that are meant to last.


class _Sketch:
    """Its columns count from 0, beside the flags."""

    def __init__(self, rng: Rng, lanes: int, columns: int, least_wet: int) -> None:
        self.rng, self.lanes, self.columns = rng, lanes, columns
        wet = [least_wet + more for more in _shoreline(rng, lanes)]
        self.shore = [columns - depth for depth in wet]  # Each lane's wet sand starts here.
        self.rows = [[DRY] * x + [WET] * (columns - x) for x in self.shore]

    def is_open(self, cell: Cell) -> bool:
        """A lane keeps one dry tile behind its wet sand, where a punch can meet the channel."""
        x, y = cell
        return 0 <= y < self.lanes and _REAR <= x < self.shore[y] - 1 and self.rows[y][x] == DRY

    def put(self, sign: str, cell: Cell) -> None:
        if self.is_open(cell):
            self.rows[cell[1]][cell[0]] = sign

    def patch(self, sign: str, lane: int, size: int) -> None:
        """Grows a patch from a tile of that lane, more often along it than across."""
        starts = [(x, lane) for x in range(self.columns) if self._is_apart((x, lane))]
        edge = [self.rng.pick(starts)] if starts else []
        for _ in range(size):
            if not edge:
                return
            x, y = self.rng.pick(edge)
            self.put(sign, (x, y))
            sides = [(x - 1, y), (x + 1, y)] * 2 + [(x, y - 1), (x, y + 1)]
            edge = list(filter(self.is_open, edge + sides))

    def patches(self, sign: str, count: int, least: int, most: int) -> None:
        """Each starts in a strip of lanes of its own, so that they do not crowd one side."""
        for n in range(count):
            lane = between(self.rng, n * self.lanes // count, (n + 1) * self.lanes // count - 1)
            self.patch(sign, lane, between(self.rng, least, most))

    def meander(self, low: int, high: int) -> list[int]:
        """Gives a column for each lane. It drifts one way, and turns back at the bounds."""
        x, drift, columns = between(self.rng, low, high), self.rng.pick((-1, 1)), []
        for _ in range(self.lanes):
            columns.append(x)
            if not low <= x + drift <= high:
                drift = -drift
            x = max(low, min(high, x + self.rng.pick((drift, drift, 0))))
        return columns

    def _is_apart(self, cell: Cell) -> bool:
        x, y = cell
        lanes = self.rows[max(0, y - 1) : y + 2]
        return self.is_open(cell) and all(s in DRY + WET for r in lanes for s in r[x - 1 : x + 2])


def _shoreline(rng: Rng, lanes: int) -> list[int]:
    """Gives each lane's extra wet tiles, as a bay, a point or a slant around some lane."""
    middle, rise = rng.below(lanes), between(rng, 2, 3)
    farthest = max(middle, lanes - 1 - middle)
    away = [(abs(y - middle) * rise + farthest // 2) // farthest for y in range(lanes)]
    return away if rng.below(2) else [rise - depth for depth in away]


def _pools(beach: _Sketch) -> None:
    beach.patches(POOL, between(beach.rng, 3, 4), 2, 4)
    beach.patches(beach.rng.pick((LEDGE, SHINGLE)), 2, 1, 2)


def _ledges(beach: _Sketch) -> None:
    """A broken reef crosses the beach, and a stack or two stand out in the wet sand."""
    rng = beach.rng
    gap = rng.below(beach.lanes)
    for y, x in enumerate(beach.meander(_REAR, min(beach.shore) - 2)):
        for step in range(0 if y == gap else between(rng, 1, 2)):
            beach.put(LEDGE, (x + step, y))
    for y in shuffled(rng, range(beach.lanes))[: between(rng, 1, 2)]:
        beach.rows[y][min(beach.shore[y], beach.columns - 4)] = LEDGE
    beach.patches(POOL, between(rng, 1, 2), 1, 3)


def _shingle(beach: _Sketch) -> None:
    rng = beach.rng
    for y, x in enumerate(beach.meander(_REAR, min(beach.shore) - 3)):
        for step in range(between(rng, 2, 4)):
            beach.put(SHINGLE, (x + step, y))
    beach.patches(rng.pick((POOL, LEDGE)), between(rng, 1, 2), 1, 3)


def _creek(beach: _Sketch) -> None:
    """One lane has no sand at all. Its mouth is a pool, and shingle spills over its banks."""
    rng = beach.rng
    lane, mouth = between(rng, 1, beach.lanes - 2), between(rng, 4, 6)
    beach.rows[lane] = [SHINGLE] * (beach.columns - mouth) + [POOL] * mouth
    for y in (lane - 1, lane + 1):
        first = between(rng, _REAR, beach.shore[y] - 3)
        for step in range(between(rng, 2, 4)):
            beach.put(SHINGLE, (first + step, y))
    beach.patches(rng.pick((POOL, LEDGE)), 2, 1, 3)


def _storms(beach: _Sketch) -> None:
    beach.patches(LEDGE, between(beach.rng, 2, 3), 2, 3)
    beach.patches(SHINGLE, 2, 2, 4)


def _lagoon(beach: _Sketch) -> None:
    """One large pool lies across the middle lanes, with shingle on its landward rim."""
    rng = beach.rng
    height = between(rng, 3, beach.lanes - 2)
    top, centre = rng.below(beach.lanes - height + 1), (_REAR + min(beach.shore)) // 2
    for y in range(top, top + height):
        is_end = y in (top, top + height - 1)
        left = centre - (rng.below(2) if is_end else 1)
        for step in range(2 if is_end else between(rng, 3, 4)):
            beach.put(POOL, (left + step, y))
        if rng.below(3):
            beach.put(SHINGLE, (left - 1, y))
    beach.patches(LEDGE, 2, 1, 2)


_LANDMARKS: dict[str, Callable[[_Sketch], None]] = {
    "pools": _pools,
    "ledges": _ledges,
    "shingle": _shingle,
    "creek": _creek,
    "storms": _storms,
    "lagoon": _lagoon,
}
THEMES = tuple(_LANDMARKS)


def lay_beach(rng: Rng, theme: str) -> tuple[str, ...]:
    """Gives the rows of a map. The largest, 7 lanes of 14 columns, fits an 80 x 24 terminal."""
    lanes, columns = between(rng, 6 if theme == "creek" else 5, 7), rng.pick((12, 13, 14, 14))
    beach = _Sketch(rng, lanes, columns, least_wet=2 if columns == 12 else 3)
    _LANDMARKS[theme](beach)
    return tuple("".join(row) for row in beach.rows)
