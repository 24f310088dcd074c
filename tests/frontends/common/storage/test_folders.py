"""On a stand-in for macOS, saves are found whichever version of platformdirs made them."""

import sys
from types import SimpleNamespace

import pytest

from frontends.common.storage.run_store import Home

LIBRARY = "Library/Application Support/polyhold"
FOLDERS = {"4.3": (LIBRARY, LIBRARY), "4.16": ("data/polyhold", "config/polyhold")}


@pytest.mark.parametrize("saved_by", [*FOLDERS, None])
@pytest.mark.parametrize("installed", FOLDERS)
def test_saves_stay_where_they_are(tmp_path, monkeypatch, saved_by, installed):
    data, config = (tmp_path / folder for folder in FOLDERS[installed])
    folders = SimpleNamespace(user_data_path=data, user_config_path=config)
    monkeypatch.setattr("platformdirs.PlatformDirs", lambda *_, **__: folders)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delenv("POLYHOLD_HOME")
    for name, folder in {"HOME": "", "XDG_DATA_HOME": "data", "XDG_CONFIG_HOME": "config"}.items():
        monkeypatch.setenv(name, str(tmp_path / folder))
    if saved_by:
        data, config = (tmp_path / folder for folder in FOLDERS[saved_by])
        (data / "runs").mkdir(parents=True)
        config.mkdir(parents=True, exist_ok=True)
        (config / "settings.toml").touch()
    home = Home.find()
    assert (home.runs, home.settings) == (data / "runs", config / "settings.toml")
