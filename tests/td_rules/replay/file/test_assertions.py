import json

import pytest

from frontends.cli.main import main
from td_rules import BadInput, Level
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from tests.levels import island_data

HEADER = {"format": 2, "world": "island", "level": island_data(waves=2, gold=50)}
BUILD = {"do": "build", "kind": "arrow", "at": [0, 0]}
SECOND = {"do": "build", "kind": "arrow", "at": [1, 0]}
START = {"do": "start_wave"}


def typed(*lines, header=HEADER):
    return "".join(json.dumps(line) + "\n" for line in (header, *lines))


def test_assertions_that_hold():
    expected = {"phase": "build", "wave": 2, "lives": 19, "gold": 10, "meters": {"gold": 10}}
    lines = BUILD, SECOND | {"refused": True}, START, START | {"after": 5, "refused": True}
    assert verify(read_replay(typed(*lines, {"expect": expected}))).ok


def test_a_command_that_is_accepted_fails_and_is_not_carried_out():
    verdict = verify(read_replay(typed(BUILD | {"refused": True}, {"expect": {"gold": 50}})))
    assert [(f.assertion.line, f.reason) for f in verdict.failed] == [
        (2, "it must be refused, and would be accepted")
    ]
    assert not verdict.ok


@pytest.mark.parametrize(("lives", "status"), [(19, 0), (20, 1)])
def test_accept_keeps_them_and_verify_judges_them(tmp_path, capsys, lives, status):
    path, refused = tmp_path / "run.jsonl", {"after": 5, "do": "start_wave", "refused": True}
    path.write_text(typed(START, refused, {"expect": {"lives": lives}}, START))
    assert main(["replay", "verify", str(path)]) == status
    assert ("line 4: lives is 19, not 20" in capsys.readouterr().out) == bool(status)
    for _ in range(2):
        assert main(["replay", "accept", str(path)]) == status
        lines = [json.loads(line) for line in path.read_text().splitlines()[1:]]
        kept = [line for line in lines if isinstance(line, dict) and "tick" not in line]
        assert kept == [START, refused, {"expect": {"lives": lives}}, START]
        assert main(["replay", "verify", str(path), "--json"]) == status


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ({"expect": {"live": 3}}, "did you mean `lives`"),
        ({"expect": {"lives": "3"}}, "must be a whole number"),
        ({"expect": {"lives": True}}, "must be a whole number"),
        ({"expect": {"phase": "won"}}, "unknown phase `won`"),
        ({"expect": {"meters": {"sand": 3}}}, "unknown meter `sand`"),
        ({"expect": {}}, "must hold the values"),
        ({"expect": {"lives": 3}, "after": 4}, "the only key"),
        (START | {"refused": "yes"}, "true or false"),
    ],
)
def test_a_malformed_assertion_is_named(line, said):
    with pytest.raises(BadInput, match=f"line 2: .*{said}"):
        read_replay(typed(line))


def level_named(**keys):
    return read_replay(typed(header={"world": "island", **keys})).header.level


def test_a_header_names_a_level_and_a_difficulty():
    assert level_named(format=1) is Level.released()[0]
    assert level_named(format=2) is Level.bundled()
    assert level_named(format=1, level="caravan") is Level.released()[1]
    hard = level_named(format=2, level="Stalking Horse", difficulty="hard")
    assert hard.data == Level.bundled("island", "stalking-horse", "hard").data
    with pytest.raises(BadInput, match="line 1: unknown level `caravn`; did you mean `caravan`"):
        level_named(format=2, level="caravn")
