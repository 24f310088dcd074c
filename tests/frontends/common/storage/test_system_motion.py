import pytest

from frontends.common.storage.system_motion import prefers_reduced_motion

GSETTINGS = """#!/bin/sh
case "$*" in
  "get org.gnome.desktop.a11y.interface reduced-motion") {reduced} ;;
  "get org.gnome.desktop.interface enable-animations") echo {animations} ;;
esac
"""
BEFORE_GNOME_50 = "echo 'No such key' >&2; exit 1"


@pytest.mark.parametrize(
    ("reduced", "animations", "calm"),
    [
        ("echo \"'reduce'\"", "true", True),
        ("echo \"'no-preference'\"", "true", False),
        ("echo \"'no-preference'\"", "false", True),
        (BEFORE_GNOME_50, "true", False),
    ],
)
def test_either_of_gnomes_settings_is_honoured(tmp_path, monkeypatch, reduced, animations, calm):
    (stand_in := tmp_path / "gsettings").write_text(
        GSETTINGS.format(reduced=reduced, animations=animations)
    )
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert prefers_reduced_motion() == calm
