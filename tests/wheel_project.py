"""A separate project, which has only the wheel: a world, a front end, a bot, and replay tests."""

import re
import shutil

from PIL import Image

from tests.corpus import ROOT

POLYHOLD, PYTEST = "env/bin/polyhold", ("env/bin/pytest", "-q", "-pno:cacheprovider")
PINS_HEAD = 0x2F, 0xD0, 0xC0  # No default look has this colour.


def check_project(scratch, install, pictures):
    run, project = scratch.run, scratch.folder / "project"
    shutil.copytree(ROOT / "examples", project, ignore=shutil.ignore_patterns("__pycache__"))
    run(*install, "--editable", project)
    check_front_end(run)
    check_bot(run, project)
    check_art(run, scratch.folder, pictures)
    said = run(*PYTEST, ".", "--contracts", "attic", "-k", "test_3 or whole_run")
    assert re.search(r"\b[3-9] passed", said), said
    check_replay_tests(run, project)
    print("a separate project: its world, art, key, front end, bot, contracts and replay tests")


def check_front_end(run):
    assert "lines" in run(POLYHOLD, "play", "--help")
    typed = "n 2,2 @choose_1 space wait g skip space skip"
    said = run(
        POLYHOLD,
        "play",
        "attic",
        "--ui",
        "lines",
        "--seed",
        1,
        "--record",
        "runs/gust.jsonl",
        typed=typed,
    )
    for part in ("[P]", "got through", "Wave 1 is over", "Overrun in wave 2 of 3"):
        assert part in said, said
    assert "gusted" in run(POLYHOLD, "replay", "events", "runs/gust.jsonl")


def check_bot(run, project):
    guide = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    bot = re.search(r"--bot examples/([\w.:]+)", guide)[1]
    assert "of 1" in run(POLYHOLD, "sim", "attic", "--bot", project / bot, "--record", "runs")


def check_art(run, folder, pictures):
    for ui, suffix in pictures.items():
        watch = "replay", "watch", "runs/gust.jsonl", "--at", 10, "--ui", ui
        run(POLYHOLD, *watch, "--screenshot", picture := folder / f"attic.{suffix}")
        if suffix == "svg":
            assert f"#{bytes(PINS_HEAD).hex()}" in picture.read_text(encoding="utf-8")
        else:  # Light changes a colour's brightness, and hardly its hue.
            colours = Image.open(picture).convert("RGB").getcolors(2**24)
            assert sum(n for n, (r, g, b) in colours if g > b > 3 * r > 60) > 100


def check_replay_tests(run, project):
    run(*PYTEST, "--replays", "runs", "--snapshot-update", "runs")
    assert "2 passed" in run(*PYTEST, "--replays", "runs", "runs")
    rule = project / "polyhold_example/attic/gust.py"
    rule.write_text(rule.read_text().replace("PRICE, TILES = 15, 4", "PRICE, TILES = 9, 4"))
    lead = run(POLYHOLD, "replay", "verify", "runs/gust.jsonl", status=1)
    said = run(*PYTEST, "--replays", "runs", "runs", status=1)
    assert "amount: 15 -> 9" in lead, lead
    assert lead in said and "1 failed, 1 passed" in said, said
