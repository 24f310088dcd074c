"""Small replays, as lists of JSON values."""

import json

from td_rules.replay.file.reader import read_replay
from td_rules.replay.recording import RecordedGame
from tests.levels import build, do, island, island_data, run

START = {"do": "start_wave"}
ARROW = {"do": "build", "kind": "arrow", "at": [0, 0]}


def typed(*commands, **changes):
    return [{"format": 1, "world": "island", "level": island_data(**changes)}, *commands]


def recorded():
    """A wave with an upgrade in its tick 15 and a kill in 31, then 25 ticks of the next."""
    game = RecordedGame(island(waves=3, walker={"hp": 30}))
    build(game, "arrow", (0, 0))
    run(game, 15)
    do(game, "upgrade", (0, 0))
    run(game)
    do(game, "sell", (0, 0))
    run(game, 25)
    game.mark()
    return lines_of(game)


def lines_of(game):
    return [json.loads(line) for line in game.content().splitlines()]


def text(lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


def read(lines):
    return read_replay(text(lines), "run.jsonl")


def without(lines, *names):
    """As recorded by rules that lacked these event types, or these fields (`hit.damage`)."""
    header, *rest = lines
    fields = header["events"]

    def kept(tag, values):
        return [v for f, v in zip(fields[tag], values, strict=True) if f"{tag}.{f}" not in names]

    return [
        header | {"events": {tag: kept(tag, f) for tag, f in fields.items() if tag not in names}},
        *(
            [*line[:2], *kept(line[1], line[2:])] if isinstance(line, list) else line
            for line in rest
            if isinstance(line, dict) or line[1] not in names
        ),
    ]


def swapped(lines, old, *new):
    at = lines.index(old)
    return [*lines[:at], *new, *lines[at + 1 :]]
