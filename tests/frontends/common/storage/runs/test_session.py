"""Saving goes on, or the player is told, when the disk or another program gets in the way."""

import errno
import os
from pathlib import Path

from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from tests.frontends.common.storage.games import KEY, begin, play


def fails(number):
    def call(*_):
        raise OSError(number, os.strerror(number))

    return call


def test_a_rewinds_copy_is_kept_whole():
    session = begin()
    play(session, 25)
    assert (session.keep_copy(), session.take_warning()) == (True, "")
    (copy,) = Home.find().runs.glob("*-abandoned.jsonl")
    assert copy.read_bytes() == session.game.content()
    session.close()


def test_every_rewind_on_a_full_disk_is_told_even_after_another_warning(monkeypatch):
    session = begin()
    monkeypatch.setattr(os, "fsync", fails(errno.ENOSPC))
    play(session, 25)
    assert "Cannot save" in session.take_warning()
    for _ in range(2):
        assert session.keep_copy() is False
        session.game.note_assist("rewind")
        session.save([])
        assert "Cannot keep the abandoned run (no space left" in session.take_warning()
    session.close()
    assert list(Home.find().runs.iterdir()) == session.paths


def test_undo_and_a_best_wave_are_saved_while_another_program_has_their_files_open(monkeypatch):
    """The stand-in refuses as Windows does. `./run wine` tries the real thing."""
    session = begin()
    play(session)
    path = session.paths[0]
    monkeypatch.setattr(os, "replace", fails(errno.EACCES))
    play(session, 25)
    session.game.go_to(session.game.before_wave())
    session.close()
    assert (session.saved, session.take_warning()) == (True, "")
    assert [(p, p.read_bytes()) for p in path.parent.iterdir()] == [(path, session.game.content())]
    assert Home.find().profile.best(KEY) == (Best(2), "")


def test_a_run_whose_file_another_program_has_shut_goes_on_in_a_new_one(monkeypatch):
    session, really_open = begin(), Path.open
    shut, before = session.paths[0], session.game.content()

    def open_unless_shut(path, mode="r", *rest, **named):
        opener = fails(errno.EACCES) if path == shut and mode != "rb" else really_open
        return opener(path, mode, *rest, **named)

    monkeypatch.setattr(Path, "open", open_unless_shut)
    play(session, 25)
    session.close()
    assert (session.saved, shut.read_bytes()) == (True, before)
    assert Home.find().unfinished(KEY).path.read_bytes() == session.game.content()
