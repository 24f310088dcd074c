from pathlib import Path

import pytest

from frontends.common.installed import frontend_names
from td_rules import Level
from td_rules.world import world_names


def pytest_generate_tests(metafunc):
    """The tests take in all that `--contracts` names, or else all that is installed."""
    asked = metafunc.config.getoption("contracts")
    for fixture, names in (("world", world_names()), ("frontend", frontend_names())):
        if fixture in metafunc.fixturenames:
            metafunc.parametrize(fixture, [name for name in names if name in (asked or names)])


@pytest.fixture
def level(world):
    return Level.bundled(world)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's files or terminal."""
    monkeypatch.setenv("POLYHOLD_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "TEXTUAL_COLOR_SYSTEM"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


def pytest_collection_modifyitems(config, items):
    """The tests of worlds are no skips to the author of a front end, nor the other way round."""
    ours = (item for item in items if item.path.parent == Path(__file__).parent)
    for item in [item for item in ours if "NOTSET" in item.name]:
        items.remove(item)
