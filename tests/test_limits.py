"""Files beyond the limits, and at their edges, under a cap on memory and processor time."""

import json
import os
import resource
import subprocess
import sys
import tomllib

import pytest

from td_rules import BadInput, Game, Level, run_limits
from td_rules.bots.runner import find_bot, play_out
from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.verify import verify
from td_rules.replay.timeline import Timeline
from tests.fuzz import FROZEN
from tests.levels import group, island, island_data, to_toml
from tests.td_rules.replay.runs import ARROW, START, read, text, typed

HEAD = '{"format": 1, "world": "island"}\n'
RECORDING = (FROZEN / "island.jsonl").read_text()
SEASIDE, FARM = (tomllib.loads((FROZEN / f"{w}.toml").read_text()) for w in ("seaside", "farm"))
# One process for many command lines, since starting it is most of the cost.
PROGRAM = """
import contextlib, io, json, sys
from frontends.cli.main import main
for line in sys.argv[1:]:
    with contextlib.redirect_stdout(said := io.StringIO()), contextlib.redirect_stderr(said):
        status = main(line.split())
    print(json.dumps([status, said.getvalue()[-2000:]]), flush=True)
"""


def capped(folder, lines):
    """Each line's status, and the end of what it said."""

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (600_000_000,) * 2)

    command = [sys.executable, "-c", PROGRAM, *lines]
    done = subprocess.run(command, cwd=folder, preexec_fn=cap, capture_output=True, timeout=600)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0, (lines[len(results)], done.stderr)
    return dict(zip(lines, results, strict=True))


def level(*groups, **changes):
    return to_toml(island_data(*groups, **changes))


LEVELS = {
    "large": (level() + "#" * 1_000_000, "limit of 1 MB"),
    "swollen": (("hint = '" + "€" * 900_000 + "'\n" + level()).encode("cp1252"), "2 MB as a"),
    "wide": (level(map="P" + "#" * 127 + "H"), "limit is 128 x 128"),
    "beach": (to_toml(SEASIDE | {"beach": {"lanes": 129, "columns": 9}}), "from 1 to 128"),
    "waves": (level(waves=1001), "1 to 1,000 entries"),
    "crowd": (level(group(count=6000), group(count=6000)), "limit is 10,000 a wave"),
    "kinds": (level(**{f"kind{n}": {} for n in range(100)}), "101 kinds; the limit is 100"),
    "endless": (level(group(count=10_000, every=3600)), "limit is 5,000,000 ticks"),
    "tides": (
        to_toml(SEASIDE | {"waves": [{"groups": [group("crab", 100, every=3600)]}]}),
        "limit is 5,000,000 ticks",
    ),
    "deep": ("a = " + "[" * 900_000, "limit of 32"),
    "dotted": ("a." * 400_000 + "a = 1", "limit of 32"),
    "nan": (level(gold=float("nan")), "must be a finite number"),
    "digits": (level().replace("1000", "9" * 500_000), "too many digits"),
    "still": (level(walker={"speed": 0}), "from 0.02 to 256"),
    "drift": (level(arrow={"shot_speed": 0.5}), "from 1 to 256"),
}
REPLAYS = {
    "long": (RECORDING + '{"tick": 5000001}', "limit of 5,000,000"),
    "late": (HEAD + '{"after": 5000001, "do": "start_wave"}', "limit of 5,000,000"),
    "line": (RECORDING + "[" + "[]," * 1_000_000 + "[]]", "limit of 3 MB for a line"),
    "deep": (RECORDING + "[" * 900_000, "limit of 32"),
    "nan": (HEAD + '{"after": NaN, "do": "start_wave"}', "must be finite, not NaN"),
    "infinite": (RECORDING + '{"tick": 1e999}', "must be finite"),
    "digits": (HEAD + '{"tick": ' + "9" * 500_000 + "}", "too large"),
    "names": (text([typed()[0] | {"assists": ["a"] * 101}]), "limit of 100 names"),
    "level": (text(typed(waves=1001)), "1 to 1,000 entries"),
}
ON_A_LEVEL = ("level check {}", "sim --level {}", "play --level {}")
ON_A_REPLAY = tuple(
    f"replay {verb} {{0}}" for verb in ("verify", "report", "events", "diff {0}", "accept", "watch")
)


def test_every_limit_is_named_by_every_command_that_reads_the_file(tmp_path):
    wanted = {}
    for cases, suffix, commands in ((LEVELS, "toml", ON_A_LEVEL), (REPLAYS, "jsonl", ON_A_REPLAY)):
        for name, (content, told) in cases.items():
            path = tmp_path / f"{name}.{suffix}"
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            wanted |= {command.format(path.name): told for command in commands}
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**33)  # Sparse, so it takes no room.
    (tmp_path / "blank").write_bytes(b"\n" * 64_000_000)
    (tmp_path / "folder").mkdir()
    (tmp_path / "loop").symlink_to("loop")
    os.mkfifo(tmp_path / "pipe")
    odd = {"/dev/zero": "a device", "loop": "symbolic links", "x" * 300: "name too long"}
    for name, told in (
        odd | {"huge": "over the limit of", "folder": "folder", "pipe": "pipe: "}
    ).items():
        wanted |= {command.format(name): told for command in ON_A_LEVEL + ON_A_REPLAY}
    wanted |= {"replay verify huge": "limit of 64 MB", "replay verify blank": "is empty"}
    results = capped(tmp_path, list(wanted))
    (tmp_path / "blank").unlink()
    assert {k: v for k, v in results.items() if v[0] != 2 or wanted[k] not in v[1]} == {}


def test_the_largest_maps_and_numbers_play(tmp_path):
    bends = ("#" * 128, "o" * 127 + "#", "#" * 128, "#" + "o" * 127)
    rows = [bends[y % 4] for y in range(127)] + ["o" * 128]
    rows[0], rows[126] = "P" + "#" * 127, "H" + "#" * 127
    far, fast = {"range": 256, "damage": 10**9}, {"speed": 256, "hp": 10**9, "bounty": 10**9}
    levels = {
        "island": island_data(map="\n".join(rows), gold=39, arrow=far, walker=fast),
        "seaside": SEASIDE | {"beach": {"lanes": 128, "columns": 125}},
        "farm": FARM | {"land": {"farmland": 32, "yard": 16, "plains": 16}},
    }
    everywhere = {"at": [1 - 2**31] * 2, "to": [2**31 - 1] * 2}
    wanted = {}
    for world, data in levels.items():
        data["waves"] = data["waves"][:1]
        (tmp_path / f"{world}.toml").write_text(to_toml(data))
        verb = {"do": "dig"} if world == "seaside" else {"do": "build", "kind": "fence"}
        header = {"format": 1, "world": world, "level": data}
        commands = verb | everywhere, {"do": "sell"} | everywhere, START
        (tmp_path / f"{world}.jsonl").write_text(text([header, *commands]))
        bot = "idle" if world == "farm" else "good"  # Sowing a thousand beds takes seconds.
        wanted |= {f"level check {world}.toml": 0, f"sim --bot {bot} --level {world}.toml": 0}
        wanted[f"replay report {world}.jsonl"] = 1
    assert {line: status for line, (status, _) in capped(tmp_path, list(wanted)).items()} == wanted


@pytest.mark.parametrize("unit", ["ticks", "events", "steps"])
@pytest.mark.parametrize("way", [verify, record_again, Timeline, None])
def test_a_run_that_goes_on_too_long_is_stopped(monkeypatch, way, unit):
    """The walker, which is shot at on its way, takes 200 ticks. With no `way`, a bot plays."""
    monkeypatch.setattr(run_limits, f"MAX_{unit.upper()}", 5)
    with pytest.raises(BadInput, match=f"runs past the limit of 5 {unit}"):
        if way:
            way(read(typed(ARROW, START)))
        else:
            play_out(Game(island(gold=40)), find_bot(island().world, "good", 1))


def test_an_enemy_that_is_gone_takes_no_more_steps(monkeypatch):
    monkeypatch.setattr(run_limits, "MAX_STEPS", 3 * 200)
    assert verify(read(typed(START, START, START, waves=3))).game.phase == "victory"


def test_a_bot_that_would_build_and_sell_for_ever_is_cut_off():
    def fidget(seat):
        return {"do": "sell", "at": [0, 0]} if seat.view().pieces else ARROW

    game = Game(island(arrow={"cost": 0}, walker={"speed": 200}))
    play_out(game, fidget)
    assert game.phase == "victory"


def test_a_bot_sits_out_a_wave_after_its_first_ten_minutes():
    game, asked = Game(island(group(after=700))), []
    play_out(game, lambda seat: asked.append(seat.view().tick))
    assert (asked[-1], game.ticks) == (11_980, 14_200)


def test_only_the_first_of_thousands_of_mistakes_get_a_suggestion():
    with pytest.raises(BadInput) as caught:
        Level.parse(level(*[group("walkr")] * 3000))
    report = caught.value.report()
    assert (report.count("did you mean `walker`?"), report.count("expected `walker`")) == (
        200,
        2800,
    )
