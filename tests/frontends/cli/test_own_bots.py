import json
import sys

import pytest

from frontends.cli.main import main
from tests.levels import island_data, to_toml

BOT = """
def eager(seed):
    return lambda seat: {"do": "build", "kind": "arrow", "at": [1, 0]} if seed % 2 else None

def broken(seed):
    return lambda seat: 1 / 0

def wordy(seed):
    return lambda seat: "build"

def bare(seed):
    return None
"""


@pytest.fixture
def sim(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "level.toml").write_text(to_toml(island_data(walker={"hp": 1})))
    (tmp_path / "my_bots.py").write_text(BOT)
    (tmp_path / "typo.py").write_text("def (")

    def run(bot, *options):
        status = main(["sim", "--level", "level.toml", "--bot", bot, *options])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("bot", ["my_bots.py:eager", "my_bots:eager"])
def test_a_bot_is_named_by_file_or_module(sim, tmp_path, bot):
    _, out, _ = sim(bot, "--runs", "2", "--json", "--record", "out")
    assert [run["lives"] for run in json.loads(out)["runs"]] == [20, 19]
    assert (tmp_path / "out/island-eager-2.jsonl").exists()


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("my_bots.py:eagre", "did you mean `eager`"),
        ("my_bots.py:broken", "(my_bots.py, line 6): ZeroDivisionError"),
        ("my_bots.py:wordy", 'a command is an object with a "do"'),
        ("my_bots.py:bare", "must take a seed and return a function"),
        ("gone.py:eager", "cannot read gone.py"),
        ("typo.py:eager", "SyntaxError"),
        ("no_such_module:eager", "ModuleNotFoundError"),
    ],
)
def test_a_fault_of_the_bot_is_named(sim, bot, said):
    status, _, err = sim(bot)
    assert (status, said in err) == (2, True), err
