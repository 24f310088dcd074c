"""The quick summary of a run says what a full reading says."""

import json

import pytest

from frontends.common.storage.runs.run_summary import summarize
from frontends.common.storage.runs.stored_run import StoredRun
from td_rules.errors import BadInput
from tests.corpus import CORPUS, FILES

WIN = (CORPUS / "island/win.jsonl").read_bytes()


def assert_same(path):
    run, summary = StoredRun.load(path), summarize(path)
    assert summary[1:] == (run.outcome, run.wave, run.waves, run.lives), path
    assert summary.level.data == run.replay.header.level.data


def test_on_the_corpus_and_on_each_run_cut_in_mid_play(tmp_path):
    for path in FILES:
        lines = path.read_bytes().splitlines(keepends=True)
        (cut := tmp_path / path.name).write_bytes(b"".join(lines[: 1 + len(lines) * 9 // 10]))
        assert_same(path)
        assert_same(cut)


@pytest.mark.parametrize(
    "change",
    [
        lambda content: content[:-40],
        lambda content: content.replace(b"\n", b"\r\n"),
        lambda content: content.decode().encode("utf-16"),
        lambda content: "\n".join(map(json.dumps, map(json.loads, content.splitlines()))).encode(),
    ],
    ids=["torn", "CRLF", "UTF-16", "spaced"],
)
def test_on_a_file_that_was_cut_or_saved_again(tmp_path, change):
    (path := tmp_path / "run.jsonl").write_bytes(change(WIN))
    assert_same(path)


@pytest.mark.parametrize("damage", [(b'"hit",', b'"hit"'), (b'"victory",', b'"victory",1,')])
def test_damage_is_reported_with_its_line(tmp_path, damage):
    (path := tmp_path / "run.jsonl").write_bytes(WIN.replace(*damage))
    with pytest.raises(BadInput, match=r"run\.jsonl, line \d+: "):
        summarize(path)
