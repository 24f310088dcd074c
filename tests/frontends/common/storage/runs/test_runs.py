"""Runs and the profile on disk: nothing is lost, and nothing damaged is overwritten."""

import errno
import os
import resource
import shutil
from contextlib import contextmanager

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage import files
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from td_rules import Level
from td_rules.levels.level_id import LevelId
from td_rules.replay.checking.verify import verify
from tests.corpus import cut, store
from tests.levels import island

ARROW = {"do": "build", "kind": "arrow", "at": [3, 2]}
START = {"do": "start_wave"}


def launch(level=None):
    return Controller(Setup(level or Level.bundled(), home=Home.find()))


def played(ticks, level=None):
    c = launch(level)
    c.start()
    c.command(ARROW)
    c.command(START)
    c.mode.step(ticks)
    return c


def resumed():
    c = launch()
    c.resume(c.menu().unfinished)
    return c


def test_a_run_is_written_each_second_and_whole_on_a_quit():
    c = played(57)
    (path,) = Home.find().paths()
    assert verify(files.load_replay(path)).game.ticks == 40
    c.close()
    assert verify(files.load_replay(path)).game.ticks == 57


def test_a_run_without_a_command_leaves_no_file():
    c = launch()
    c.start()
    c.close()
    assert Home.find().paths() == []


def test_a_resumed_run_is_as_it_was_left_and_goes_on_in_its_file():
    first = played(57)
    first.close()
    c = resumed()
    assert (c.view, c.mode.pace.paused) == (first.view, True)
    c.mode.pace.paused = False
    c.mode.step(9999)
    (path,) = Home.find().paths()
    verdict = verify(files.load_replay(path))
    assert (verdict.fault, verdict.game.view()) == (None, c.view)


def test_a_run_is_offered_only_on_its_level_and_only_while_unfinished():
    played(5, island()).close()
    assert launch().menu().unfinished is None
    assert launch(island()).menu().unfinished.wave == 1
    played(9999, island()).close()
    assert launch(island()).menu().unfinished is None


def test_a_run_that_another_game_is_playing_is_not_offered():
    first = played(30)
    assert launch().menu().unfinished is None
    second = played(70)
    first.close()
    second.close()
    assert sorted(verify(files.load_replay(p)).game.ticks for p in Home.find().paths()) == [30, 70]


def test_a_torn_last_line_is_dropped_with_a_notice(home):
    path = store(cut("island/win", 2, 40), home)
    path.write_bytes(path.read_bytes() + b'[999,"hi')
    c = resumed()
    assert "cut short" in c.mode.notice.text
    assert not files.load_replay(path).torn


def test_a_run_that_now_plays_otherwise_goes_on_in_a_new_file(home):
    path = store(cut("island/win", 3, 100), home)
    head, _, tail = path.read_bytes().replace(b'"rules":1', b'"rules":0').rpartition(b'"runner"]')
    path.write_bytes(older := head + b'"brute"]' + tail)
    c = resumed()
    assert c.view == cut("island/win", 3).view()
    assert "rules 0 then, 1 now" in c.mode.notice.text
    assert (path.read_bytes(), len(Home.find().paths())) == (older, 2)


def test_a_damaged_run_is_reported_and_kept(home):
    path = store(cut("island/win", 2), home)
    path.write_bytes(b"\0garbage\n\n")
    c = played(20)
    assert path.name in c.menu().trouble
    assert path.read_bytes() == b"\0garbage\n\n"


def test_the_best_wave_is_kept_for_each_level_and_never_falls():
    played(9999, island(waves=1)).close()
    played(1, island(waves=1)).close()
    assert launch(island(waves=1)).menu().best == Best(1, 19, stars=2, unaided_stars=2)
    assert launch().menu().best == Best(0, 0)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "best": {"isl', "damaged"),
        (b'{"format": 1, "best": {"island": {"wave": "x"}}}', "damaged"),
        (b'{"format": 1, "best": {"island": {"wave": -1}}}', "damaged"),
        (b'{"format": 2, "best": {"island": {"stars": 4}}}', "damaged"),
        (b'{"format": 3}', "has format 3, not 1 or 2"),
    ],
)
def test_a_damaged_profile_is_kept_and_new_progress_too(home, content, told):
    home.mkdir()
    (home / "profile.json").write_bytes(content)
    assert told in played(1).menu().trouble
    assert (home / "profile.json").read_bytes() == content
    assert launch().menu().best == Best(1)


def full_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_write_that_is_cut_off_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "profile.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        files.replace(path, b"new")
    assert [(p.name, p.read_bytes()) for p in tmp_path.iterdir()] == [("profile.json", b"old")]


def test_play_goes_on_without_a_disk_with_one_notice_and_catches_up_later(home):
    home.write_text("a file where the folder should be")
    c = launch()
    c.start()
    c.command(ARROW)
    assert "Cannot save the run" in c.mode.notice.text
    c.command(START)
    c.mode.step(40)
    assert c.mode.notice is None
    home.unlink()
    c.mode.step(20)
    assert verify(files.load_replay(Home.find().paths()[0])).game.ticks == 60


def test_a_file_deleted_during_play_is_written_again(home):
    c = played(20)
    shutil.rmtree(home)
    c.mode.step(20)
    assert verify(files.load_replay(Home.find().paths()[0])).game.ticks == 40


def test_a_new_run_on_a_full_disk_leaves_nothing_to_hide_the_last_one(home, monkeypatch):
    played(30).close()
    before = set((home / "runs").iterdir())
    monkeypatch.setattr(os, "fsync", full_disk)
    played(50).close()
    assert set((home / "runs").iterdir()) == before
    assert launch().menu().unfinished.replay.last_mark.tick == 30


def test_a_name_that_a_killed_game_never_filled_is_passed_over(home):
    played(30).close()
    (home / "runs/island-20990101-000000.jsonl").touch()
    assert launch().menu().unfinished.replay.last_mark.tick == 30


@contextmanager
def room_for(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_disk_that_fills_in_mid_line_leaves_a_run_that_opens_and_is_mended_later():
    c = played(20)
    (path,) = Home.find().paths()
    with room_for(path.stat().st_size + 5):
        c.mode.step(40)
    assert "Cannot save the run (file too large)" in c.mode.notice.text
    assert verify(files.load_replay(path)).game.ticks == 20
    c.mode.step(20)
    assert [path.read_bytes() for path in Home.find().paths()] == [c.mode.game.content()]


def test_a_new_file_that_does_not_fit_is_not_left_in_part(tmp_path):
    with room_for(2), pytest.raises(OSError, match="too large"):
        files.create(tmp_path / "settings.toml", b"format = 1")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("limit", ["MAX_TICKS", "MAX_REPLAY_BYTES"])
def test_a_run_is_not_saved_beyond_what_can_be_opened(monkeypatch, limit):
    c = played(20)
    monkeypatch.setattr(f"frontends.common.storage.runs.replay_writer.{limit}", 30)
    c.mode.step(20)
    assert "too long for a replay" in c.mode.notice.text
    assert files.load_replay(Home.find().paths()[0]).last_mark.tick == 20


@pytest.mark.parametrize("edit", [("", ""), ("gold = 100", "gold = 101")])
def test_a_level_keeps_its_record_however_it_was_saved(edit):
    text = Level.bundled().file.read_text(encoding="utf-8").replace(*edit)
    saved = text.replace("\n", " \r\n\r\n").replace("runner", "Runner").replace("= 20", "= 20.0")
    key = LevelId.of(Level.parse(saved.replace('"island"', '"ISLAND"'))).key
    assert (key, key == "island") == (LevelId.of(Level.parse(text)).key, not edit[0])


def test_a_run_is_not_offered_to_one_who_asked_for_another_seed():
    played(30).close()
    setups = (Setup(Level.bundled(), s, Home.find(), seed_was_asked_for=True) for s in (1, 5))
    assert [bool(Controller(setup).menu().unfinished) for setup in setups] == [True, False]


def test_resuming_passes_over_a_run_whose_world_is_no_longer_installed(home):
    played(30).close()
    (home / "runs/cellar-20990101-000000.jsonl").write_text('{"format": 1, "world": "cellar"}')
    assert Home.find().unfinished(None).replay.last_mark.tick == 30


def test_the_first_screen_can_open_on_the_world_that_was_left_unfinished():
    played(1, Level.bundled("farm")).close()
    c = launch()
    c.go_on_from_last_time(None, None)
    assert (LevelId.of(c.mode.game.level).key, c.menu().unfinished.wave) == ("farm", 1)
