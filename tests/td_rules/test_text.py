import subprocess
import sys

import pytest

from td_rules import Level
from td_rules.replay.reader import read_replay
from td_rules.text import decode
from tests.levels import island_data, to_toml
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


def test_the_bundled_levels_are_read_without_the_library_for_encodings():
    program = (
        "import sys, td_rules\n"
        "for world in ('island', 'seaside', 'farm'): td_rules.Level.all_bundled(world)\n"
        "print('charset_normalizer' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
