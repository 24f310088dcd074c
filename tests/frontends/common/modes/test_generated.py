"""Daily, Random, sharing and Show me, by the player's keys."""

from datetime import date

import pytest

from frontends.common.presenters.screen import present
from frontends.common.storage.levels.generated_store import day_of
from frontends.common.storage.run_store import Home
from td_rules.levels.code import Code
from tests.frontends.common.modes.test_campaign import chosen_tile, finish, launch, press

pytestmark = pytest.mark.usefixtures("generator")

CODE = "island-1n-kaabaxgc"


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_day(day):
        for module in ("storage.levels.generated_store", "storage.runs.session", "modes.menu"):
            monkeypatch.setattr(f"frontends.common.{module}.today", lambda: date(2026, 12, day))

    set_day(26)
    return set_day


def made(c):
    while c.phase == "start" and c.moving:
        c.advance(0.03)
    return c


def daily(*keys):
    c = launch(fresh_seeds=True)
    press(c, *keys, "up", "up")
    return made(c)


def win(c):
    press(c, "enter")
    c.command({"do": "build", "kind": "arrow", "at": [1, 0]})
    return finish(c)


def test_daily_is_made_between_frames_and_then_kept(generator):
    c = launch()
    press(c, "up", "up")
    first = present(c).first
    assert (first.place, first.goal, c.moving) == ("Island: Daily", "Making the level: 0%", True)
    assert [tile.name for tile in first.row[-2:]] == ["Daily", "Random"]
    press(c, "enter")
    assert c.phase == "start"
    assert (made(c).phase, c.mode.game.level.name, c.mode.game.seed) == ("build", "No. 20261226", 1)
    assert present(daily()).first.hint == f"Daily level of 2026-12-26. Code: {CODE}"
    assert generator.made == 1


def test_the_difficulty_keeps_randoms_seed_and_choosing_it_again_does_not():
    c = launch()
    press(c, "up")
    first = made(c).mode.game.level.code
    press(c, "c")
    assert made(c).mode.game.level.code == Code("island", 1, "hard", first.seed)
    press(c, "up", "down")
    assert made(c).mode.game.level.code.seed != first.seed


def test_an_unfinished_run_on_random_resumes_as_a_generated_level(home):
    c = launch()
    press(c, "up", "enter")
    code = made(c).mode.game.level.code
    press(c, "space", "p", "home", "up", "down")
    assert (made(c).mode.game.level.code, c.menu().unfinished.wave) == (code, 1)
    for kept in (home / "generated").iterdir():
        kept.unlink()
    c = launch()
    c.go_on_from_last_time(None, None)
    press(c, "enter", "p")
    assert finish(c).shared.startswith(f"Polyhold {code} xx ")


def test_the_line_for_a_friend_is_shown_copied_and_kept_for_the_end():
    c = daily()
    press(c, "enter", "o", "space")
    c.mode.step(1000)
    c.command({"do": "build", "kind": "arrow", "at": [1, 0]})
    line = f"Polyhold {CODE} xo 2/3 stars, 15 lives, outlook"
    assert finish(c).shared == line
    press(c, "y")
    assert (c.take_text_to_copy(), c.take_text_to_copy()) == (line, "")
    press(c, "home")
    assert (*c.shared, chosen_tile(c).name, chosen_tile(c).stars) == (line, "Daily", 2)


def test_the_streak_counts_days_in_a_row_and_each_day_keeps_its_best(set_day):
    streaks = []
    for day in (20, 21, 21, 22, 24):
        set_day(day)
        win(daily())
        streaks.append(Home.find().profile.streak(date(2026, 12, day)))
    assert streaks == [1, 2, 2, 3, 1]
    assert "streak of 1 day." in present(daily()).first.hint
    assert [Home.find().profile.streak(date(2026, 12, day)) for day in (25, 26)] == [1, 0]
    assert Home.find().profile.best("island-v1-20261221")[0].stars == 3


def test_an_old_days_level_does_not_mend_a_streak(set_day):
    level = daily().mode.game.level
    set_day(28)
    assert win(launch(level)).stars == 3
    assert Home.find().profile.streak(date(2026, 12, 26)) == 0


def test_show_me_plays_the_proof_and_marks_every_later_run_on_that_level():
    c = daily("c")
    press(c, "enter")
    assert finish(c).shared.endswith(" X. 0/3 stars, 0 lives, no assists")
    press(c, "w")
    while c.mode.playing:
        c.advance(0.25)
    assert (c.phase, present(c).end.shared) == ("victory", "")
    c.advance(1)
    press(c, "enter")
    assert (c.phase, chosen_tile(c).stars) == ("start", 0)
    c = daily("c")
    assert win(c).shared.endswith("3/3 stars, 20 lives, solution")
    press(c, "home")
    assert (chosen_tile(c).stars, chosen_tile(c).unaided) == (3, False)


def test_next_level_goes_from_daily_to_ever_new_random_ones():
    c, seeds = daily(), set()
    win(c)
    for _ in range(2):
        press(c, "enter")
        made(c).command({"do": "build", "kind": "arrow", "at": [1, 0]})
        assert finish(c).won
        seeds.add(c.mode.game.level.code.seed)
    assert len(seeds - {20261226}) == 2


@pytest.mark.parametrize(("seed", "daily"), [(20261229, True), (2026122912, False), (101, False)])
def test_only_a_seed_that_is_a_date_is_a_daily(seed, daily):
    assert bool(day_of(Code.newest("island", seed, "normal"))) == daily
