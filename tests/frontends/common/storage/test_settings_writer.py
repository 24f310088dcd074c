import pytest

from frontends.common.storage.settings import load_settings, template
from frontends.common.storage.settings_writer import save_settings
from td_rules.errors import BadInput


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_a_new_file_is_the_template_with_each_setting_under_its_explanation(path):
    save_settings(path, {"volume": 40, "window_size": (900, 600), "full_screen": True})
    changed = [
        a
        for a, b in zip(path.read_text().split("\n"), template().split("\n"), strict=True)
        if a != b
    ]
    assert changed == ["volume = 40", "window_size = [900, 600]", "full_screen = true"]
    assert load_settings(path).window_size == (900, 600)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_comments_and_keys_are_kept(path, encoding):
    path.write_text(
        '# Mine, é\nsound = true  # Loud\n\n[keys]\nfull_screen = "f9" # Big\n', encoding
    )
    save_settings(path, {"sound": False, "full_screen": True})
    text, saved = path.read_text("utf-8"), load_settings(path)
    assert all(part in text for part in ("# Mine, é", "sound = false  # Loud", '"f9" # Big'))
    assert (saved.full_screen, saved.keys) == (True, {"full_screen": ("f9",)})


@pytest.mark.parametrize(
    ("text", "mode", "change", "reason"),
    [
        ("sound = ", 0o644, {"sound": False}, "has a mistake"),
        ("format = 2", 0o644, {"sound": False}, "has a mistake"),
        ("sound = true", 0o444, {"sound": False}, "read-only"),
        ("", 0o644, {"volume": 101}, "volume"),
        ("", 0o644, {"window_size": (5, 600)}, "a width and a height"),
    ],
)
def test_a_failed_save_says_why_and_leaves_the_file(path, text, mode, change, reason):
    path.write_text(text)
    path.chmod(mode)
    with pytest.raises(BadInput, match=reason):
        save_settings(path, change)
    assert (path.read_text(), list(path.parent.glob(".*.tmp"))) == (text, [])
