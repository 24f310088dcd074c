"""Seeded changes to the frozen files, and what must hold whatever comes of them.

`python -m tests.fuzz COUNT [FIRST_SEED]` tries that many of each kind, and names those that fail.
"""

import io
import json
import random
import sys
import tempfile
import tomllib
import traceback
import unicodedata
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

from frontends.cli.formatting.board_text import sketch
from frontends.cli.main import main as polyhold
from frontends.common import Defense
from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.presenters.screen import present
from frontends.common.storage import files
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from frontends.common.storage.settings import load_settings
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.painter import Painter
from td_rules import BadInput, Level
from td_rules.bots.runner import find_bot
from td_rules.levels.level import read_level
from td_rules.levels.level_id import LevelId
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from tests.levels import to_toml

FROZEN = Path(__file__).with_name("frozen")
WORLDS = ("island", "seaside", "farm")
ODD_TEXT = "[/x]\x1b[2J\x9b\u202e{0}\n../\x07"
EDGES = (0, 0, 1, 1, 2, 3, 10, 16, 20, 32, 100, 125, 128, 256, 1000, 3600, 10_000, 10**9)
FRACTIONS = (0.001, 0.02, 0.5, 0.95)
JUNK = (
    *(-1, -0.0, 2**31 - 1, 1 - 2**31, 2**63, 10**30, 10**400, 1e308, 5e-324, 1.5),
    *(float("nan"), float("inf"), True, None, "", "3", "ARROW", "wall", ODD_TEXT, "é海" * 200),
    *([], [[]], [0, 0], [2**31 - 1, 1 - 2**31], [ODD_TEXT], {}, {ODD_TEXT: {}}, [{}]),
)
SCRAPS = (*(bytes([b]) for b in b"\0\n\r\"'[]{}=,.#\\-e9 \xff\x1b"), b'"""', b"\xff\xfe", b"\\u")


def _places(data):
    """Each value's container, and its key there."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])


def _stretch(rng, data):
    """A number moves to an edge of what may be allowed."""
    numbers = [(box, key) for box, key in _places(data) if type(box[key]) in (int, float)]
    box, key = rng.choice(numbers or [({}, 0)])
    box[key] = rng.choice(EDGES + FRACTIONS)


def _garble(rng, data):
    places = list(_places(data)) or [([0], 0)]
    (box, key), (other, other_key) = rng.choice(places), rng.choice(places)
    way = rng.randrange(6)
    if way == 0:
        del box[key]
    elif way == 1 and isinstance(box, dict):
        box[rng.choice((ODD_TEXT, key.upper(), str(other_key)))] = box.pop(key)
    elif way == 1:
        box.insert(key, json.loads(json.dumps(box[key])))
    else:
        box[key] = json.loads(json.dumps(other[other_key] if way == 2 else rng.choice(JUNK)))


def _scratch(rng, content):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(content) + 1)
        rest = content[at + rng.choice((0, 1, 1, 20, len(content))) :]
        content = content[:at] + rng.choice((b"", *SCRAPS)) + rest
    return content


def _changed(rng, data, write, parts=None):
    """`parts` are those of the data that may change."""
    way = rng.choice((_stretch, _stretch, _garble, _garble, _scratch))
    if way is _scratch:
        return _scratch(rng, write(data).encode())
    for _ in range(rng.randint(1, 4)):
        way(rng, rng.choice(parts or [data]))
    return write(data).encode()


def assert_plain(text):
    odd = {char for char in text if unicodedata.category(char).startswith("C")}
    odd -= set("\n\u200c\u200d")  # Joiners are part of a word.
    assert not odd, f"{odd} in {text!r}"


def _paint(controller):
    rows = Painter(ColourMode()).paint(present(controller), 80, 24).rows
    assert_plain("".join(glyph[0] for row in rows for glyph in row))


def level(rng, folder):
    data = tomllib.loads((FROZEN / f"{rng.choice(WORLDS)}.toml").read_text())
    _play(rng, Level.parse(_changed(rng, data, to_toml)))


def extreme_level(rng, folder):
    """Changes pile up for as long as the level is accepted."""
    data = tomllib.loads((FROZEN / f"{rng.choice(WORLDS)}.toml").read_text())
    for _ in range(rng.choice((10, 100))):
        changed = json.loads(json.dumps(data))
        rng.choice((_stretch, _stretch, _garble))(rng, changed)
        with suppress(BadInput):
            data = read_level(changed, "level").data
    _play(rng, read_level(data, "level"))


def _play(rng, found):
    """An accepted level must be drawn, played by a bot, and recorded so that it plays again."""
    assert LevelId.of(found).key.replace("-", "").isalnum()
    c = Controller(Setup(found, rng.randrange(100)))
    assert_plain("\n".join(sketch(c.view)))
    c.start()
    bot = find_bot(found.world, rng.choice(["good", *found.world.bots]), 1)
    for _ in range(6):
        for _ in range(5):
            if c.mode.playing and (command := bot(c.mode.game)):
                c.command(command)
        c.command({"do": "start_wave"})
        c.mode.step(60 if len(c.view.enemies) < 100 else 1)
    json.dumps([Defense(c).get_towers(), Defense(c).get_enemies()])
    _paint(c)
    c.mode.game.mark()
    try:
        assert verify(read_replay(c.mode.game.content())).fault is None
    except BadInput as error:
        raise AssertionError("its own recording is refused") from error


def replay(rng, folder):
    """Its level is left alone, since a long wave in a typed file would be played to its end."""
    frozen, path = FROZEN / f"{rng.choice(WORLDS)}.jsonl", folder / "run.jsonl"
    header, *lines = map(json.loads, frozen.read_text().splitlines())
    embedded, commands = header.pop("level"), [line for line in lines if "do" in line]
    if rng.random() < 0.3:
        del header["events"]
        lines = commands

    def write(_):
        return "".join(json.dumps(line) + "\n" for line in (header | {"level": embedded}, *lines))

    path.write_bytes(_changed(rng, None, write, [header, lines, lines, lines, commands]))
    found = files.load_replay(path)
    asked = rng.choice((["verify"], ["report"], ["events"], ["diff", frozen], ["accept"]))
    more = ["--drop-refused"] if asked == ["accept"] else []
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        status = polyhold(["replay", *map(str, asked), str(path), *more])
    assert status < 3, said.getvalue()
    assert_plain(said.getvalue())
    verify(found)


def settings(rng, folder):
    path = folder / "settings.toml"
    path.write_bytes(_changed(rng, tomllib.loads((FROZEN / path.name).read_text()), to_toml))
    _paint(Controller(Setup(Level.bundled(), bindings=load_settings(path).keys)))


def profile(rng, folder):
    """One that cannot be read is kept, and either way a new record is."""
    path = folder / "profile.json"
    content = _changed(rng, json.loads((FROZEN / path.name).read_text()), json.dumps)
    path.write_bytes(content)
    c = Controller(Setup(Level.bundled(), home=Home(folder)))
    _paint(c)
    Home(folder).profile.improve("new", Best(3))
    assert Home(folder).profile.best("new")[0] == Best(3)
    if c.menu().trouble:
        assert path.read_bytes() == content
        raise BadInput(c.menu().trouble)


KINDS = (level, extreme_level, replay, settings, profile)


def attempt(kind, seed):
    with tempfile.TemporaryDirectory() as folder:
        try:
            kind(random.Random(seed), Path(folder))
        except BadInput as error:
            assert_plain(str(error))
            return "refused"
    return "accepted"


def fuzz(count, first=0):
    outcomes = Counter()
    for seed in range(first, first + count):
        for kind in KINDS:
            try:
                outcomes[kind.__name__, attempt(kind, seed)] += 1
            except Exception:
                outcomes[kind.__name__, "failed"] += 1
                print(f"{kind.__name__}, seed {seed}:\n{traceback.format_exc(-3)}", flush=True)
    for (kind, outcome), number in sorted(outcomes.items()):
        print(f"{kind}: {number} {outcome}")
    return any(outcome == "failed" for _, outcome in outcomes)


if __name__ == "__main__":
    sys.exit(fuzz(*map(int, sys.argv[1:])))
