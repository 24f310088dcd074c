import subprocess
import sys

import pytest

from td_rules import BadInput, Level
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.recording import RecordedGame
from td_rules.text import decode, plain
from td_rules.world import find_world
from tests.levels import group, island_data, of, run, to_toml
from tests.td_rules.replay.runs import recorded, text

MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
FORMS = [(name, "\ufeff") for name in MARKED] + [(name, "") for name in [*MARKED[:3], "cp1252"]]


@pytest.mark.parametrize(("encoding", "mark"), FORMS)
@pytest.mark.parametrize("saved", ["", "sound=false", '{"format":1}', '# café\nui = "3d"\n'])
def test_a_short_file_reads_as_it_was_saved(encoding, mark, saved):
    assert decode((mark + saved.replace("\n", "\r\n")).encode(encoding)) == saved


@pytest.mark.parametrize(("encoding", "mark"), FORMS)
def test_a_map_full_of_signs_does_not_spoil_an_accent(encoding, mark):
    rows = "\n".join(["P" + "#" * 118 + "H", *["~^.oT" * 24] * 100])
    saved = to_toml(island_data(map=rows)).replace("Test", "Ñandú – Café")
    assert Level.parse((mark + saved).encode(encoding)).name == "Ñandú – Café"


@pytest.mark.parametrize(("encoding", "mark"), FORMS[:-1])
def test_a_recording_torn_inside_a_character_keeps_all_its_whole_lines(encoding, mark):
    whole = (mark + text(recorded()).replace("Test", "Café")).encode(encoding)
    rows, torn = read_replay(whole).rows, '[99, "spawn", 9, "ñ🕷'.encode(encoding)
    for cut in range(1, 9):
        replay = read_replay(whole + torn[:-cut])
        assert (replay.header.level.name, replay.rows, replay.torn) == ("Café", rows, True)


@pytest.mark.parametrize(
    "name",
    [
        "किले की दीवार",
        "श्री कृष्ण की प्रिय नगरी द्वारिका",  # It has 33 code points, but fits.
        "قلعه\u200cها",
        "🧙\u200d♀\ufe0f tower",
        "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
)
def test_a_name_keeps_its_marks_and_joiners(name):
    saved = to_toml(island_data()).replace("Test", name)
    assert Level.parse(saved.encode()).name == name


def test_a_long_text_is_cut_between_letters_and_stray_controls_are_dropped():
    assert plain("कु" * 9, 6) == "कु" * 3 + "..."
    assert plain("\u200da \u200d\u202eb\U000e0067") == "a b"


def test_an_enemy_may_be_named_in_any_script_however_its_accents_are_stored():
    data = island_data(group("ARAÑA"), **{"aran\u0303a": {}})
    game = RecordedGame(Level.parse(to_toml(data)))
    assert of(run(game), "spawn", "kind") == ["araña"]
    assert verify(read_replay(game.content())).fault is None


@pytest.mark.parametrize(
    ("name", "reason"),
    [("big ant", "underscores, not ' '"), ("2nd", "starts with a letter"), ("a" * 17, "not 17")],
)
def test_a_bad_name_for_an_enemy_is_refused_with_the_true_reason(name, reason):
    with pytest.raises(BadInput, match=reason):
        Level.parse(to_toml(island_data(**{name: {}})))


@pytest.mark.parametrize("value", [5, None, ["island"]])
@pytest.mark.parametrize("call", [Level.bundled, Level.all_bundled, Level.parse, read_replay])
def test_an_argument_of_the_wrong_type_is_bad_input(call, value):
    with pytest.raises(BadInput, match=f"must be text.*not {type(value).__name__}"):
        call(value)


def test_a_world_is_named_by_text():
    with pytest.raises(BadInput, match="must be text, not int"):
        find_world(5)


def test_the_bundled_levels_are_read_without_the_library_for_encodings():
    program = (
        "import sys, td_rules\n"
        "for world in ('island', 'seaside', 'farm'): td_rules.Level.all_bundled(world)\n"
        "print('charset_normalizer' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
