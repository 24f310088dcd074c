import re
from itertools import combinations
from math import dist

import pytest

from frontends.cli.launch import Launcher
from frontends.cli.main import main
from frontends.common.frontend import Display
from frontends.common.input.actions import action_table, settable_actions
from frontends.common.input.key_map import KeyMap
from frontends.common.modes.options import Setup
from frontends.common.presenters import palette
from frontends.common.storage.settings import Settings, load_settings, template
from td_rules import BadInput, Level

WASD = """
[keys]
left = "a"
down = "s"
up = "w"
right = ["D", "right"]
dig = "y"
confirm = "F5"
upgrade = "é"
choose_1 = 0
"""


@pytest.fixture
def read(home):
    def load(content):
        home.mkdir(exist_ok=True)
        path = home / "settings.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(path)

    return load


def test_the_command_writes_a_template_once_which_changes_nothing_even_when_uncommented(
    home, read, capsys
):
    assert main(["settings"]) == 0
    path = home / "settings.toml"
    assert (capsys.readouterr().out, load_settings(path)) == (f"{path}\n", Settings())
    live = read(re.sub(r"^# (?=\w+ = )", "", template(), flags=re.M))
    assert (live.ui, live.sound, live.colour_blind) == ("terminal", True, False)
    for world in ("island", "seaside", "farm"):
        table = action_table(world)
        assert all(KeyMap(table, live.keys).keys(name) == row.keys for name, row in table.items())
    assert live.keys.keys() == settable_actions().keys()
    assert (live.keys["dig"], live.keys["send"]) == (("d",), ("g",))
    written = path.read_bytes()
    assert (main(["settings"]), path.read_bytes()) == (0, written)


def test_rebound_keys_replace_the_old_ones_and_an_unlock_follows_the_upgrade_key(read):
    keys = KeyMap(action_table("farm"), read(WASD).keys)
    assert [keys.actions(key) for key in ("A", "h", "d", "0", "É", "u", "ctrl+c")] == [
        *(["left"], [], ["right"], ["choose_1"]),
        *(["unlock", "upgrade"], [], ["quit"]),
    ]
    assert (keys.moves, keys.all_moves, keys.jumps) == ("A S W D", "A S W D", "Shift+arrow")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_it_reads_the_same_however_it_was_saved(read, encoding):
    text = 'format = 1.0  \n\nui = "3D"\nsound = false\n' + WASD
    assert read(text.replace("\n", "\r\n").encode(encoding)) == read(text) != Settings()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[keys]\nsell = "u"', "`upgrade` and `sell` are both on the key `u`"),
        ('[keys]\nsel = "y"', "did you mean `sell`?"),
        ('[keys]\nsell = "alt+x"', "unknown key `alt+x`"),
        ('[keys]\nsell = "ctrl+c"', "terminals keep"),
        ("[keys]\nsell = []", "at least one key"),
        ("[keys]\nsell = true", "a key in quotes"),
        ("[keys]\nsound = false", "`keys.sound` is no action"),
        ("keys = 3", "must be a table"),
        ('ui = "3"', "did you mean `3d`?"),
        ('sound = "no"', "true or false"),
        ("color_blind = true", "did you mean `colour_blind`?"),
        ("format = 2", "format 2, and this Polyhold reads format 1"),
        ("sound = ", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_kept(read, home, content, cause, capsys):
    with pytest.raises(BadInput, match=re.escape(cause)):
        read(content)
    assert (main(["play"]), main(["settings"])) == (2, 2)
    assert capsys.readouterr().err.count("settings.toml") == 2
    assert (home / "settings.toml").read_text() == content


def test_one_key_may_serve_two_screens_that_are_never_shown_together(read):
    assert read('[keys]\nnew_run = "x"\nwave_on = "x"').keys["new_run"] == ("x",)


@pytest.mark.parametrize(
    ("line", "option", "system", "calm"),
    [
        ("", False, True, True),
        ("", False, False, False),
        ("reduced_motion = false", False, True, False),
        ("reduced_motion = false", True, False, True),
        ("reduced_motion = true", False, False, True),
    ],
)
def test_the_option_wins_over_the_settings_and_they_over_the_system(
    read, monkeypatch, line, option, system, calm
):
    monkeypatch.setattr("frontends.cli.launch.prefers_reduced_motion", lambda: system)
    read(f"sound = false\n{line}")
    c = Launcher(None, Display()).controller(Setup(Level.bundled(), reduced_motion=option))
    assert (c.mode.reduced_motion, c.muted) == (calm, True)


def test_the_default_front_end_is_used_unless_another_is_asked_for(read, monkeypatch, capsys):
    read('ui = "3d"')
    assert main(["play", "--debug"]) == 2
    assert "no debugger" in capsys.readouterr().err
    assert main(["play", "--debug", "--ui", "terminal"]) == 2
    assert "needs a terminal" in capsys.readouterr().err


# Viénot, Brettel and Mollon (1999): how much of linear red and green each kind of eye sees.
RED_SHARE = {"protanopia": (0.11238, 0.00401), "deuteranopia": (0.29275, -0.02234)}


def as_seen(colour, eye):
    (r, g, b), (share, spill) = ((part / 255) ** 2.2 for part in colour.to_bytes(3)), RED_SHARE[eye]
    yellow, blue = share * r + (1 - share) * g, max(0, b + spill * (r - g))
    return [255 * part ** (1 / 2.2) for part in (yellow, yellow, blue)]


@pytest.mark.parametrize("eye", RED_SHARE)
def test_the_colour_blind_signals_stay_apart_where_the_usual_ones_do_not(eye):
    groups = (palette.ALLOWED, palette.REFUSED), (palette.MINT, palette.CORAL), palette.HEALTH
    pairs = [pair for group in groups for pair in combinations(group, 2)]

    def closest(shown):
        return min(dist(*(as_seen(shown(colour), eye) for colour in pair)) for pair in pairs)

    assert closest(lambda colour: colour) < 100 < closest(palette.COLOUR_BLIND.get)


@pytest.mark.parametrize(
    ("words", "offered"),
    [("rep", ["replay"]), ("play s", ["seaside"]), ("play --ui ", ["3d", "terminal"])],
)
def test_the_shell_completes_commands_worlds_and_front_ends(words, offered, monkeypatch, capsys):
    monkeypatch.setenv("_POLYHOLD_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"polyhold {words}")
    monkeypatch.setenv("COMP_CWORD", str(len(words.split(" "))))
    assert (main([]), capsys.readouterr().out.split()) == (0, offered)


def test_a_setting_added_at_the_end_is_sent_above_the_keys_by_its_line(tmp_path):
    (path := tmp_path / "settings.toml").write_text(template() + "sound = false\n")
    line = len(path.read_text().splitlines())
    with pytest.raises(BadInput, match=f"line {line}: `keys.sound` is no action; move it above"):
        load_settings(path)
