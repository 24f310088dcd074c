"""Files of the first release, which every later version must open. They are never written again."""

import json
import lzma
import shutil
from hashlib import sha256

import pytest

from frontends.cli.main import main
from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.files import load_replay
from frontends.common.storage.levels.level_names import load_level
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from frontends.common.storage.settings import Settings, load_settings
from td_rules import Game, Level
from td_rules.levels.level_id import LevelId
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.results.audit import audit
from td_rules.replay.results.standing import Standing
from tests import corpus
from tests.fuzz import FROZEN
from tests.plugins import polyhold, with_example

RECORDINGS = sorted(FROZEN.glob("replays/*/*.jsonl.xz"))


@pytest.mark.parametrize(
    ("patterns", "digest"),
    [
        (["*.*"], "a7c766b495a22c1c"),
        (["replays/*/*.xz"], "d75f3b0bead8ed4a"),
        (["example/**/*.py", "example/**/*.toml"], "d3c1207ac7be5f5e"),
    ],
)
def test_they_are_as_released_and_out_of_the_reach_of_accept(patterns, digest):
    paths = sorted(path for pattern in patterns for path in FROZEN.glob(pattern))
    content = b"".join(path.name.encode() + path.read_bytes() for path in paths)
    assert sha256(content).hexdigest()[:16] == digest
    assert not set(paths) & set(corpus.FILES)


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_released_recording_plays_event_for_event(path):
    """A raised revision is no excuse: a level of format 1 plays by the released rules for ever."""
    replay = read_replay(lzma.decompress(path.read_bytes()), path.name)
    verdict = verify(replay)
    assert verdict.fault is None
    assert verdict.events == len(replay.rows) > 0


def test_the_released_example_plug_in_runs_unchanged(tmp_path):
    installed = with_example(tmp_path / "site", FROZEN / "example")
    done = polyhold(installed, "sim", "attic", "--bot", "good", "--runs", 1, "--json")
    assert [run["outcome"] for run in json.loads(done.stdout)["runs"]] == ["victory"]

    record, typed = tmp_path / "run.jsonl", "? ? n 1 enter k k enter\nspace skip\n?\nq"
    done = polyhold(installed, "play", "attic", "--ui", "lines", "--record", record, typed=typed)
    assert done.returncode == 0
    for shown in ("Best wave reached", "[P]", "build: wave 2", "Space: start the wave"):
        assert shown in done.stdout
    assert polyhold(installed, "replay", "verify", record).returncode == 0
    watched = polyhold(installed, "replay", "watch", record, "--ui", "lines", typed="skip")
    assert "The recording ends." in watched.stdout


@pytest.mark.parametrize(
    ("world", "key", "size", "purse", "first_wave"),
    [
        ("island", "island-5e0091eb", (15, 9), {"gold": 900}, {"runner": 2, "soldier": 1}),
        (
            "seaside",
            "seaside-e9458e34",
            (17, 7),
            {"sand": 900, "shells": 900},
            {"crab": 3, "flying_fish": 1},
        ),
        ("farm", "farm-0676449c", (20, 16), {"coins": 900}, {"ant": 2, "aphid": 1}),
    ],
)
def test_a_level(world, key, size, purse, first_wave):
    """Its key names it in profiles and stored runs, so that must last too."""
    level = load_level(FROZEN / f"{world}.toml")
    view = Game(level).view()
    assert (level.name, level.hint) == (f"Frozen {world}", "Build, and then start the wave.")
    assert (LevelId.of(level).key, (view.board.width, view.board.height)) == (key, size)
    assert (view.meters, {each.kind: each.count for each in view.forecast[0]}) == (
        purse,
        first_wave,
    )


@pytest.mark.parametrize(
    ("world", "commands", "events", "end", "purse"),
    [
        ("island", 8, 51, ("wave", 2, 20, 98), {"gold": 725}),
        ("seaside", 13, 64, ("wave", 2, 5, 192), {"sand": 860, "shells": 887}),
        ("farm", 22, 186, ("wave", 3, 5, 601), {"coins": 326}),
    ],
)
def test_a_replay(world, commands, events, end, purse):
    path = FROZEN / f"{world}.jsonl"
    replay = load_replay(path)
    header, audited = replay.header, audit(replay)
    assert (len(replay.orders), len(replay.rows), replay.torn) == (commands, events, False)
    assert (header.seed, header.assists) == (7, ("outlook", "rewind") * (world == "island"))
    assert header.level.data == load_level(path.with_suffix(".toml")).data
    assert (audited.end, dict(audited.ledger.waves[-1].purse)) == (Standing(*end), purse)
    assert main(["replay", "report", str(path)]) == 0
    # Only a fix that raises the world's revision may make it play otherwise.
    assert verify(replay).fault is None or header.level.world.revision > header.rules


def test_a_stored_run_is_offered_on_its_level(home):
    (home / "runs").mkdir(parents=True)
    shutil.copy(FROZEN / "seaside.jsonl", home / "runs/seaside-e9458e34-20261201-183000.jsonl")
    lobby = Controller(Setup(load_level(FROZEN / "seaside.toml"), home=Home.find())).menu()
    assert (lobby.unfinished.wave, lobby.trouble) == (2, "")


def test_the_profile():
    profile = Home(FROZEN).profile
    island, caravan, *_ = (LevelId.of(level).key for level in Level.all_bundled())
    assert profile.best(island) == (Best(10, 12, ("outlook", "rewind"), stars=2), "")
    assert profile.best(caravan) == (Best(4), "")
    assert profile.best("seaside-e9458e34") == (Best(2, 5, stars=1, unaided_stars=1), "")
    assert profile.best_runs() == ("island-20261201-183000", "island-caravan-20261202-090000-2")


def test_the_settings():
    keys = {"left": ("a",), "right": ("d", "right"), "dig": ("y",), "undo": ("ctrl+u",)}
    assert load_settings(FROZEN / "settings.toml") == Settings(
        "3d", True, False, True, keys | {"start_wave": ("f5",)}
    )


def test_the_settings_of_the_window():
    assert load_settings(FROZEN / "format2" / "settings.toml") == Settings(
        "3d", volume=60, window_size=(1280, 720), full_screen=True
    )
