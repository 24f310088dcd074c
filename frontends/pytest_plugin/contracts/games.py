"""The games that the contracts are tried on: seeded random play, and the `good` bot's runs."""

from hypothesis import settings
from hypothesis import strategies as st
from msgspec.structs import replace

from td_rules import Game, Level, Refusal
from td_rules.bots.runner import find_bot, play_out
from td_rules.commands import StartWave
from td_rules.levels.level import read_level

_MOST_WAVES = 15  # A longer run would take a front end minutes.
SEEDS = st.integers(0, 2**32)
NUMBERS = st.integers(0, 999)
MOVES = st.lists(
    st.tuples(
        st.sampled_from(["site", "site", "piece", "piece", "anywhere", "bot", "wait", "wait"]),
        NUMBERS,
        NUMBERS,
    ),
    min_size=12,
    max_size=60,
)


def level_for(world, seed):
    """Half the runs start rich, so that dear pieces and upgrades come up too."""
    level = Level.bundled(world)
    data, rich = level.data, ("lives", *Game(level).view().meters) if seed % 2 else ()
    start = {key: n * 20 if key in rich else n for key, n in data["start"].items()}
    return read_level({**data, "start": start}, "test")


def offer_for(game, kind, a, b):
    view = game.view()
    board = view.board
    cells = {
        "site": [
            (x, y) for y, row in enumerate(board.rows) for x, t in enumerate(row) if t.buildable
        ],
        "piece": [piece.cell for piece in view.pieces],
    }.get(kind) or [(x, y) for y in range(-1, board.height + 1) for x in range(-1, board.width + 1)]
    offers = ((kind != "anywhere" or b % 2) and game.offers(cells[a % len(cells)])) or game.offers()
    return offers[b // 2 % len(offers)]


def stretched(game, offer, a, b):
    """Its command, with the far end somewhere on the board if it has one."""
    if offer.aim in ("nothing", "cell"):
        return offer.command
    board = game.view().board
    to = (offer.command.at[0] if offer.aim == "line" else a % board.width, b % board.height)
    return replace(offer.command, to=to)


def actions(game, moves):
    """Yields a command for the caller to give, or None for it to tick."""
    bot = find_bot(game.level.world, "good", game.seed)
    for kind, a, b in moves:
        if kind == "wait":
            yield StartWave()
            yield from [None] * (a % 400)
        elif kind == "bot":
            if not game.view().over and (command := bot(game)):
                yield command
        else:
            yield stretched(game, offer_for(game, kind, a, b), a, b)


def perform(game, action):
    result = game.tick() if action is None else game.apply(action)
    return [] if isinstance(result, Refusal) else result


def seeded(examples=40):
    """A profile would change the settings of the project that runs these tests."""
    return settings(derandomize=True, database=None, deadline=None, max_examples=examples)


def positions(world):
    """Gives the `good` bot's game before each wave, and ten seconds into it."""
    game, found = Game(Level.bundled(world)), []
    bot = find_bot(game.level.world, "good", 1)
    while game.phase == "build":
        found.append(game.copy())
        while (command := bot(game)) and not isinstance(game.apply(command), Refusal):
            pass
        game.apply(StartWave())
        while game.phase == "wave":
            game.tick()
            if game.wave_ticks == 200:
                found.append(game.copy())
    return found


def whole_run_level(world):
    """Gives the main level, or a shorter one that `good` wins if the main one is long."""
    main, *others = Level.all_bundled(world)
    if main.rules.wave_count > _MOST_WAVES:
        for level in reversed(others):
            play_out(game := Game(level), find_bot(level.world, "good", 1))
            if level.rules.wave_count <= _MOST_WAVES and game.phase == "victory":
                return level
    return main
