import json

import pytest

from frontends.cli.main import main
from frontends.common import Defense
from td_rules import Level

pytestmark = pytest.mark.usefixtures("generator")

CODE = "island-1n-kaabaxgc"


def test_it_prints_the_level_and_records_its_proof(tmp_path, capsys):
    proof = tmp_path / "proof.jsonl"
    assert (
        main(["level", "generate", "island", "--daily", "2026-12-26", "--record", str(proof)]) == 0
    )
    level = Level.parse(capsys.readouterr().out)
    assert (str(level.code), level.data) == (CODE, Defense.headless(level=CODE).game.level.data)
    assert main(["replay", "verify", str(proof)]) == 0
    out = capsys.readouterr().out
    assert "victory" in out and f"it is a run of {CODE}" in out


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [('"name":"No. ', '"name":"Yes ', "level was changed"), ('"seed":1,', '"seed":2,', "seed 2")],
)
def test_verify_sees_a_run_that_only_claims_a_code(tmp_path, capsys, old, new, said):
    proof = tmp_path / "proof.jsonl"
    main(["level", "generate", "island", "--seed", "7", "--record", str(proof)])
    proof.write_text(proof.read_text().replace(old, new))
    assert main(["replay", "verify", str(proof)]) == 1
    assert said in capsys.readouterr().out
    main(["replay", "verify", str(proof), "--json"])
    assert json.loads(capsys.readouterr().out)["replays"][0]["code"]["genuine"] is False


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("level generate island --seed 1 --daily 2026-12-26", "cannot both hold"),
        ("level generate island --daily 26.12.2026", "must be a date such as"),
        ("level check island-1n-kaabaxgd", "is mistyped"),
        (f"sim --level {CODE} --difficulty hard", "is of a level on `normal`"),
        (f"sim farm --level {CODE}", "is a level of the island, not the farm"),
        (f"play --level {CODE} --seed 5", "is played with seed 1"),
    ],
)
def test_bad_input_is_named(capsys, words, said):
    assert main(words.split()) == 2
    assert said in capsys.readouterr().err


def test_the_hook_takes_daily_and_random_and_stores_nothing(home):
    levels = [Defense.headless(level=n, difficulty="hard").game.level for n in ("daily", "random")]
    assert [(level.generated, level.difficulty) for level in levels] == [(True, "hard")] * 2
    assert not home.exists()
