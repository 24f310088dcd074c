"""What must hold of every registered front end."""

import os
import subprocess
import sys

import pytest

from frontends.common.frontend import PROTOCOL, find_frontend
from frontends.pytest_plugin.contracts.players.screen import missing_tools, virtual_display
from frontends.pytest_plugin.contracts.puppet import Puppet
from td_rules import BadInput
from td_rules.world import DEFAULT_WORLD


def test_it_speaks_the_protocol_and_says_why_it_cannot_run_with_nobody_there(
    frontend, monkeypatch, capfd
):
    found = find_frontend(frontend)
    assert found.protocol == PROTOCOL
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr(sys, "stdin", None)
    try:
        answer = found.check()
    except BadInput as error:
        assert len(str(error).split()) > 3
    else:
        assert answer is None
    assert capfd.readouterr() == ("", "")


@pytest.mark.skipif(bool(missing_tools()), reason="a front end may need a virtual screen")
def test_unattended_it_gives_a_rate_and_the_same_commands_give_the_same_replay(frontend, tmp_path):
    unseen = Puppet(DEFAULT_WORLD, tmp_path / "unseen.jsonl")
    list(unseen.steps)
    unseen.close()
    assert unseen.view.over
    shown = tmp_path / "shown.jsonl"
    done = subprocess.run(
        [sys.executable, "-m", Puppet.__module__, frontend, DEFAULT_WORLD, shown],
        env={**os.environ, "DISPLAY": virtual_display()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert float(done.stdout) > 0
    assert shown.read_bytes() == (tmp_path / "unseen.jsonl").read_bytes()
