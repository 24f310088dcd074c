import shlex

import pytest

from frontends.cli.main import main
from tests.levels import island_data, to_toml
from tests.td_rules.replay.runs import ARROW, START, recorded, text, typed


@pytest.fixture
def polyhold(capsys, tmp_path, monkeypatch):
    """Runs a command line in a folder of small files, and gives its status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.jsonl").write_text(text(recorded()))
    (tmp_path / "off.jsonl").write_text(text(recorded()).replace("6, 24]", "6, 25]"))
    (tmp_path / "typed.jsonl").write_text(text(typed(ARROW, START)))
    (tmp_path / "bad.jsonl").write_text("{nope")
    (tmp_path / "poor.toml").write_text(to_toml(island_data(waves=3, gold=50)))

    def call(line):
        status = main(shlex.split(line))
        return status, *capsys.readouterr()

    return call
