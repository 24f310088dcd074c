"""`level add`, `list`, `remove` and `export`, and the names that stand for levels."""

import json

import pytest

from frontends.cli.main import main
from frontends.common import Defense
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from td_rules import Level
from td_rules.levels.level_id import LevelId
from td_rules.replay.recording import RecordedGame
from tests.levels import island_data, to_toml


@pytest.fixture
def polyhold(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def mine(tmp_path):
    def write(name="My Isle", encoding="utf-8", **changes):
        text = "# Café.\n" + to_toml(island_data(**changes) | {"name": name})
        (path := tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return path

    return write


def test_an_added_level_follows_the_campaign_and_goes_by_its_slug(polyhold, mine):
    assert polyhold("level", "add", mine(encoding="utf-16"))[0] == 0
    level = Defense.headless(level="my-isle", difficulty="hard").game.level
    Home.find().profile.improve(LevelId.of(level).key, Best(1, 1, stars=2))
    *campaign, own = json.loads(polyhold("level", "list", "island", "--json")[1])["levels"]
    assert [(e["slug"], e["source"]) for e in campaign] == [
        (level.slug, "bundled") for level in Level.campaign()
    ]
    assert own == {
        **{"world": "island", "slug": "my-isle", "name": "My Isle", "source": "user", "waves": 1},
        "stars": {"easy": 0, "normal": 0, "hard": 2},
    }
    assert polyhold("level", "export", "island", "my-isle")[1].startswith("# Café.\n")
    assert polyhold("sim", "--level", "my-isle", "--bot", "idle", "--difficulty", "easy")[0] == 0
    assert polyhold("level", "remove", "My Isle")[0] == 0
    assert "my-isle" not in polyhold("level", "list")[1]


def test_nothing_is_overwritten_or_hidden(polyhold, mine, home):
    assert [polyhold("level", "add", mine())[0] for _ in range(2)] == [0, 0]
    [kept] = (home / "levels").iterdir()
    before = kept.read_bytes()
    for words, said in [
        (lambda: ("add", mine(gold=5)), "level remove my-isle"),
        (lambda: ("add", mine("SKYHEART")), "a bundled level is called `skyheart`"),
        (lambda: ("add", mine("Other", gold=-1)), "`start.gold` must be from 0"),
        (lambda: ("remove", "skyheart"), "only your own"),
        (lambda: ("remove", "../profile.json"), "none of your levels"),
        (lambda: ("check", "my-ilse"), "did you mean `my-isle`"),
        (lambda: ("export",), "either a WORLD or --from-replay"),
    ]:
        status, _, err = polyhold("level", *words())
        assert (status, said in err) == (2, True), err
    assert (list((home / "levels").iterdir()), kept.read_bytes()) == ([kept], before)


@pytest.mark.parametrize("name", ["../../up", "con", "a/b: c?", "किले की दीवार", "St. Ives"])
def test_any_name_stays_inside_the_folder(polyhold, mine, home, name):
    assert polyhold("level", "add", mine(name))[0] == 0
    [path] = (path for path in home.rglob("*") if path.is_file())
    assert path.parent == home / "levels"
    slug = json.loads(polyhold("level", "list", "island", "--json")[1])["levels"][-1]["slug"]
    assert Defense.headless(level=slug).game.level.name == name
    assert polyhold("level", "remove", "--", slug)[0] == 0


def test_a_damaged_level_is_named_and_can_be_removed(polyhold, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels/odd.toml").write_text("format = ")
    status, out, err = polyhold("level", "list")
    assert (status, "skyheart" in out, "odd.toml" in err) == (0, True, True)
    assert polyhold("level", "remove", "odd")[0] == 0


@pytest.mark.parametrize("world", ["island", "seaside", "farm"])
@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_a_replay_gives_back_its_level(polyhold, tmp_path, world, difficulty):
    level = Level.bundled(world, difficulty=difficulty)
    (path := tmp_path / "run.jsonl").write_bytes(RecordedGame(level).content())
    exported = Level.parse(polyhold("level", "export", "--from-replay", path)[1])
    assert (exported.data, LevelId.of(exported)) == (level.data, LevelId.of(level))
