"""Plans a long maze among a farm's obstacles, for the reference player."""

from td_rules.plugin import Rng
from td_rules.worlds.farm.board.paths import FAR, Field, route, shortest
from td_rules.worlds.farm.board.zones import cells_of
from td_rules.worlds.farm.generator.v1.chance import shuffled
from td_rules.worlds.farm.generator.v1.sites import yard_tiles
from td_rules.worlds.farm.generator.v1.sketch import INNER, OUTER, ring_of
from td_rules.worlds.farm.generator.v1.trial import Trial, Work

_STARTS = 12
_CHANGES = 150


class Maze:
    """It keeps the map's own walls, and adds to them."""

    def __init__(self, trial: Trial) -> None:
        self._land = land = trial.level.land
        self._burrows, self._blocked = trial.level.map.burrows, trial.farm.blocked
        self._beds = tuple(map(land.tile, cells_of(land, "farmland")))
        self._free = [
            t for t in yard_tiles(land) if not self._blocked[t] and t not in self._burrows
        ]
        self.walls: list[int] = []  # Those nearest to the field are first.
        self.routes: list[list[int]] = []  # Each burrow has one, through the finished maze.

    def plan(self, rng: Rng) -> Work[None]:
        """Starts from the best of some double rings, and keeps each change that is no worse."""
        starts = []
        for _ in range(_STARTS):
            starts.append(self._double_ring(rng))
            yield
        walls = max(starts, key=self._score)
        best = self._score(walls)
        for _ in range(_CHANGES):
            changed = self._changed(rng, walls)
            if (score := self._score(changed)) >= best:
                walls, best = changed, score
            yield
        for wall in shuffled(rng, walls):
            if self._score(fewer := [tile for tile in walls if tile != wall]) >= best:
                walls = fewer
            yield
        self.walls, self.routes = sorted(walls, key=self._ring), self._routes(walls)

    def _ring(self, tile: int) -> int:
        return ring_of(self._land, self._land.cell(tile))

    def _double_ring(self, rng: Rng) -> list[int]:
        """A wall that would shut the farm is left out, and that makes the gates."""
        walls: list[int] = []
        walked = self._walked(walls)
        for tile in shuffled(rng, (t for t in self._free if self._ring(t) in (INNER, OUTER))):
            if tile not in walked:
                walls.append(tile)
            elif detour := self._walked([*walls, tile]):
                walls, walked = [*walls, tile], detour
        return walls

    def _changed(self, rng: Rng, walls: list[int]) -> list[int]:
        """Blocks the route somewhere, and opens a wall elsewhere if that is needed."""
        walls = [
            *walls,
            rng.pick([t for t in self._walked(walls) if t in self._free] or self._free),
        ]
        field, sides = self._field(walls), (-1, 1, -self._land.width, self._land.width)
        if all(field[burrow] != FAR for burrow in self._burrows):
            return walls
        gates = [wall for wall in walls[:-1] if any(field[wall + side] != FAR for side in sides)]
        gate = rng.pick(gates or walls)
        return [wall for wall in walls if wall != gate]

    def _field(self, walls: list[int]) -> Field:
        blocked = bytearray(self._blocked)
        for wall in walls:
            blocked[wall] = 1
        return shortest(self._land, bytes(blocked), self._beds)

    def _routes(self, walls: list[int]) -> list[list[int]]:
        field = self._field(walls)
        return [route(self._land, field, burrow) for burrow in self._burrows]

    def _walked(self, walls: list[int]) -> list[int]:
        """Gives no tiles if any burrow is shut out."""
        routes = self._routes(walls)
        return [tile for tiles in routes for tile in tiles] if all(routes) else []

    def _score(self, walls: list[int]) -> int:
        """The shortest walk counts, and then the stretch that all bugs share."""
        first, *others = routes = self._routes(walls)
        return min(map(len, routes)) + 2 * len(set(first).intersection(*others))
