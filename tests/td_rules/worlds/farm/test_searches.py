"""Generated games, checked after every tick and command against a search made from the view.

Every stride here divides half a tile, slowed or not, so a bug is seen in the middle of each tile.
"""

from collections import Counter, deque
from functools import lru_cache
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from td_rules import Game, Refusal
from tests.levels import group, of
from tests.td_rules.worlds.farm.plot import PIECES, TIERS, box, coins, plot, routes, zone

SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
PLAIN = {"ant", "aphid", "caterpillar"}
BLOCKING = {"fence", "cobblestone", "brick", "sprayer", "hive", "apiary"}
BLOCKING |= {"house", "barn", "windmill", "greenhouse"}
LEVEL = plot(
    group("ant", 3, every=1.5),
    group("aphid", after=3),
    group("caterpillar"),
    group("termite"),
    group("stag_beetle"),
    waves=6,
    start={"coins": 5000, "wheat": 16},
    swarm={"places": [3]},
    ant={"speed": 5},
    aphid={"speed": 10},
    caterpillar={"speed": 5},
    termite={"speed": 5, "wood_damage": 100},
    stag_beetle={"speed": 5, "wood_damage": 100},
    scarecrow={"slow": 0.5},
    farmer={"freeze": 0.5},
)
NUMBERS = st.integers(0, 999)
SEEDS = st.integers(0, 2**32)
VERBS = ["wait"] * 4 + ["bar"] * 3 + ["pen"] * 2
VERBS += "line", "piece", "plant", "sell", "repair", "expand", "send"
MOVES = st.lists(st.tuples(st.sampled_from(VERBS), NUMBERS, NUMBERS), min_size=20, max_size=40)


def board_of(view):
    """The blocked tiles and the crops."""
    blocked = (
        (x + dx, y + dy)
        for piece in view.pieces
        if piece.kind in BLOCKING
        for (x, y) in [piece.cell]
        for dx in range(piece.size[0])
        for dy in range(piece.size[1])
    )
    crops = (piece.cell for piece in view.pieces if piece.kind in ("wheat", "carrot", "pumpkin"))
    return frozenset(blocked), frozenset(crops)


@lru_cache(maxsize=64)
def search(board):
    """Steps to the nearest crop, from each tile that has a way."""
    blocked, crops = board
    steps, queue = dict.fromkeys(crops, 0), deque(crops)
    while queue:
        x, y = queue.popleft()
        for dx, dy in SIDES:
            cell = x + dx, y + dy
            if 0 <= cell[0] < 20 and 0 <= cell[1] < 16 and not (cell in blocked or cell in steps):
                steps[cell] = steps[x, y] + 1
                queue.append(cell)
    return steps


def best_step(board, tile, back):
    steps, sides = search(board), [(tile[0] + dx, tile[1] + dy) for dx, dy in SIDES]
    return min((c for c in sides if c in steps), key=lambda c: (steps[c], c == back), default=None)


def best_route(board, start):
    tiles = [None, start]
    while tiles[-1] not in board[1]:
        tiles.append(best_step(board, tiles[-1], tiles[-2]))
    return tiles[1:]


def tile_of(point):
    return (point[0] + 500) // 1000, (point[1] + 500) // 1000


def maze(game, gates):
    """Two rings of fence, each with a gate."""
    for inset, gate in zip((5, 3), gates, strict=True):
        cells = sorted(box(inset, inset, 15 - inset, 15 - inset))
        cells = [c for c in cells if {inset, 15 - inset} & set(c) and c not in box(3, 3, 4, 4)]
        del cells[gate % len(cells)]
        for cell in cells:
            game.apply({"do": "build", "kind": "fence", "at": cell})


def pen(view, a):
    """The tiles before, behind and beside every other bug."""
    for x, y in (tile_of(bug.at) for bug in view.enemies[a % 2 :: 2]):
        yield from ((x + far * dx, y + far * dy) for far in (1, 2) for dx, dy in SIDES)


def command_for(game, verb, a, b):
    view = game.view()
    yard, beds = sorted(zone(game, "yard")), sorted(zone(game, "farmland"))
    at = yard[a % len(yard)]
    match verb:
        case "bar":  # On a route, where it matters most.
            walked = [cell for route in routes(view) for cell in route if cell in yard] or yard
            kind = ("fence", "fence", "glue", "apiary")[b % 4]
            return {"do": "build", "kind": kind, "at": walked[a % len(walked)]}
        case "line":
            to = (at[0] + b % 4, at[1]) if b % 8 < 4 else (at[0], at[1] + b % 4)
            return {"do": "build", "kind": "fence", "at": at, "to": to}
        case "piece":
            kinds = [*PIECES, *TIERS]
            return {"do": "build", "kind": kinds[b % len(kinds)], "at": at}
        case "plant":
            kind = ("wheat", "pumpkin", "scarecrow")[b % 3]
            return {"do": "build", "kind": kind, "at": beds[a % len(beds)]}
        case "sell":
            return {"do": "sell", "at": view.pieces[a % len(view.pieces)].cell}
        case "send":
            return {"do": "send", "to": at if b % 2 else (11, 1)}
    return {"do": "expand" if verb == "expand" else "repair_all"}


def fixed_game(seed):
    """So that what the games must reach does not hang on Hypothesis's choices."""
    rng = Random(seed)
    moves = [(rng.choice(VERBS), rng.randrange(1000), rng.randrange(1000)) for _ in range(40)]
    return seed, (rng.randrange(1000), rng.randrange(1000)), moves


class Trip:
    """What has been seen of one bug."""

    def __init__(self, tile):
        self.tiles = [tile]
        self.boards = []  # Those of the tick in which it chose its step.
        self.shown = None  # Its route as it was drawn, while the board stays the same.


class Watch:
    def __init__(self, game, seen):
        self.game, self.seen, self.trips = game, seen, {}
        self.board = board_of(game.view())
        self.check_board()

    def give(self, command):
        preview, running = self.game.preview(command), self.game.phase == "wave"
        if isinstance(preview, Refusal):
            self.seen["refused to shut the farm"] += "shut the farm" in preview.reason
            self.seen["refused to shut in a bug"] += "shut in a bug" in preview.reason
            return
        self.game.apply(command)
        trails = routes(preview, "trail")
        assert not trails or trails == routes(self.game.view())
        self.seen[command["do"]] += 1
        changed = self.follow([board_of(self.game.view())])
        self.seen["built among bugs"] += changed and running and bool(self.game.view().enemies)
        self.check_bugs()

    def tick(self):
        before = self.game.view()
        events, boards = self.game.tick(), [self.board]
        for event in (event for event in events if event.type == "destroyed"):
            (cell,) = (piece.cell for piece in before.pieces if piece.id == event.tower)
            self.seen["breach" if cell in self.board[0] else "eaten"] += 1
            boards.append((boards[-1][0] - {cell}, boards[-1][1] - {cell}))
        assert boards[-1] == board_of(self.game.view())
        for bug in self.game.view().enemies:
            tile, trip = tile_of(bug.at), self.trips.get(bug.id)
            if trip is None:
                trip = self.trips[bug.id] = Trip(tile_of(bug.was))
                trip.shown = next(route for route in routes(before) if route[0] == trip.tiles[0])
            if bug.at == (1000 * tile[0], 1000 * tile[1]) and tile != trip.tiles[-1]:
                trip.tiles.append(tile)
                trip.boards = boards
            elif len(trip.tiles) == 1 and bug.was == tuple(1000 * n for n in trip.tiles[0]):
                trip.boards = boards
        self.follow(boards)
        self.check_bugs()

    def follow(self, boards):
        changed, self.board = boards[-1] != self.board, boards[-1]
        if changed:
            for trip in self.trips.values():
                trip.shown = None
        if changed or self.game.phase == "build":
            self.check_board()
        return changed

    def check_board(self):
        if not self.game.view().over:
            assert zone(self.game, "forest") <= search(self.board).keys()
            for route in routes(self.game.view()):
                assert route == best_route(self.board, route[0])
                self.seen["long route"] += len(route) > 25

    def check_bugs(self):
        steps = search(self.board)
        for bug in () if self.game.view().over else self.game.view().enemies:
            assert tile_of(bug.at) in steps
            if bug.kind in PLAIN:
                self.check_step(bug, self.trips[bug.id], steps)

    def check_step(self, bug, trip, steps):
        *behind, (x, y) = trip.tiles
        dx, dy = bug.at[0] - 1000 * x, bug.at[1] - 1000 * y
        if not (gone := abs(dx) + abs(dy)):
            return
        entering, back = (x + dx // gone, y + dy // gone), behind[-1] if behind else None
        assert entering in [best_step(board, (x, y), back) for board in trip.boards]
        walked, left = 1000 * len(behind) + gone, 1000 * (steps[entering] + 1) - gone
        assert bug.progress == 1000 * walked // (walked + left)
        if trip.shown:
            assert [*trip.tiles, entering] == trip.shown[: len(trip.tiles) + 1]
        self.seen["on a drawn route"] += bool(trip.shown)
        self.seen["turned back"] += entering == back


def test_bugs_take_the_shortest_open_way_as_drawn_and_nothing_is_ever_shut():
    seen = Counter()

    @settings(max_examples=15)
    @given(SEEDS, st.tuples(NUMBERS, NUMBERS), MOVES)
    @example(*fixed_game(1))
    @example(*fixed_game(2))
    @example(*fixed_game(3))
    @example(*fixed_game(4))
    def play(seed, gates, moves):
        game = Game(LEVEL, seed)
        maze(game, gates)
        if seed % 2:  # In a maze with one way in, walling in a bug would shut the farm too.
            game.apply({"do": "sell", "at": (3, 3), "to": (12, 3)})
            game.apply({"do": "sell", "at": (3, 12), "to": (12, 12)})
        watch = Watch(game, seen)
        for verb, a, b in moves:
            if game.view().over:
                break
            if verb in ("sell", "repair", "expand", "plant") and b % 2:
                while game.phase == "wave":
                    watch.tick()
            if verb == "pen":
                watch.give({"do": "start_wave"})
                for _ in range(25):
                    if game.phase == "wave":
                        watch.tick()
                for cell in pen(game.view(), a):
                    watch.give({"do": "build", "kind": "fence", "at": cell})
                continue
            if verb != "wait":
                watch.give(command_for(game, verb, a, b))
                continue
            watch.give({"do": "start_wave"})
            for _ in range(5 + a % 30):
                if game.phase == "wave":
                    watch.tick()

    play()
    reached = "long route", "breach", "eaten", "built among bugs", "turned back", "on a drawn route"
    reached += "refused to shut the farm", "refused to shut in a bug"
    reached += "repair_all", "expand", "sell", "send"
    assert [name for name in reached if not seen[name]] == []


def test_an_expansion_never_shuts_the_farm_nor_opens_a_shorter_way_in():
    seen = Counter()
    seam = sorted(box(8, 3, 12, 12) - box(6, 6, 9, 9))
    kinds = st.sampled_from(["fence"] * 4 + ["sprayer", "barn", "windmill"])

    @given(
        st.lists(st.tuples(kinds, st.sampled_from(seam)), min_size=5, max_size=30),
        st.tuples(NUMBERS, NUMBERS),
        st.sampled_from([(9, 3), (9, 4), (9, 10), (9, 11), (11, 3), (11, 11), (10, 6)]),
    )
    @example([], (0, 20), (9, 3))
    def play(pieces, gates, greenhouse):
        game = Game(LEVEL)
        for kind, at in ("greenhouse", greenhouse), *pieces:
            game.apply({"do": "build", "kind": kind, "at": at})
        maze(game, gates)
        for corner in (10, 5), (10, 10):  # So that some rows are blocked on one side only.
            game.apply({"do": "sell", "at": corner})
        seen["across"] += any(p.size == (2, 2) and p.cell[0] == 9 for p in game.view().pieces)
        for _ in range(2):
            before, ids = search(board_of(game.view())), {p.id for p in game.view().pieces}
            game.apply({"do": "expand"})
            blocked, _ = board = board_of(game.view())
            after = search(board)
            assert all(after.get(cell, -1) >= before[cell] for cell in zone(game, "forest"))
            assert ids <= {piece.id for piece in game.view().pieces}
            assert blocked <= zone(game, "yard")
            sizes = [p.size[0] * p.size[1] for p in game.view().pieces if p.kind in BLOCKING]
            assert len(blocked) == sum(sizes)
            seen["maze"] += max(after[cell] for cell in zone(game, "forest")) > 25

    play()
    assert min(seen["across"], seen["maze"]) > 0


@settings(max_examples=25)
@given(
    st.sampled_from([0.75, 1]),
    st.lists(st.tuples(st.integers(0, 5), NUMBERS, NUMBERS), min_size=20, max_size=40),
)
def test_no_sequence_of_commands_makes_money(refund, moves):
    def worth():
        """The purse and what everything would sell for, even the last crop."""
        sale = game.preview({"do": "sell", "at": (0, 0), "to": (19, 15)}).preview
        return coins(game) - sale.price

    level = plot(
        group("termite"),
        waves=2,
        refund=refund,
        fence={"cost": 3},
        termite={"wood_damage": 30},
        hive=[{"damage": 100, "range": 30}],
        start={"coins": 3000},
    )
    game = Game(level, moves[0][1])
    game.apply({"do": "build", "kind": "hive", "at": (12, 12)})
    maze(game, moves[0][1:])
    for command in (
        *({"do": "unlock", "kind": kind} for kind in ("cobblestone", "brick", "hive")),
        {"do": "start_wave"},
    ):
        game.apply(command)
    while game.phase == "wave":
        if of(game.tick(), "damaged", "hp"):  # The hive leaves a wall standing but bitten.
            game.apply({"do": "feed"})
    for verb, a, b in moves:
        before, pieces = worth(), game.view().pieces
        at = pieces[a % len(pieces)].cell
        game.apply(
            (
                {"do": "build", "kind": ("fence", "cobblestone", "brick")[b % 3], "at": at},
                command_for(game, "piece", a, b),
                {"do": "sell", "at": at},
                {"do": "upgrade", "at": (12, 12)},
                {"do": "repair_all"},
                {"do": "expand"},
            )[verb]
        )
        assert worth() <= before
