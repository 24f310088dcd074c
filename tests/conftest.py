import os
import signal

import pytest
from hypothesis import settings

from tests.generated.stand_in import generator as generator

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and the programs that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# This sound card plays to nobody. Ursina opens it on import, so no fixture is early enough.
os.environ["ALSOFT_DRIVERS"] = "null"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's files or terminal."""
    monkeypatch.setenv("POLYHOLD_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "TEXTUAL_COLOR_SYSTEM"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"
