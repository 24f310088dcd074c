"""The banners, cards and alarms: when each shows, what it says, and what ends it."""

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.presenters.messages.moments import NO_MOMENTS, present_moments
from frontends.common.presenters.screen import present
from td_rules.events import Destroyed
from td_rules.grid import centre
from tests.frontends.common.watcher import press, watcher
from tests.levels import group, island

FRAME = 1 / 30
BOSS = {"boss": True, "hp": 12, "speed": 0.5, "note": "slow and alone"}


def started(level, *towers, speed=1, **setup):
    c = Controller(Setup(level, **setup))
    c.start()
    for x in towers:
        c.command({"do": "build", "kind": "arrow", "at": (x, 0)})
    c.mode.pace.set_speed(speed)
    c.press("space")
    return c


def shown(c):
    return present_moments(c.mode)


def words(announcement):
    return announcement and (announcement.title, announcement.detail)


def banners(c, seconds):
    """Each banner that shows in so long, in order, and for how many seconds."""
    seen = {}
    for _ in range(round(seconds / FRAME)):
        if banner := words(shown(c).banner):
            seen[banner] = seen.get(banner, 0) + FRAME
        c.advance(FRAME)
    return seen


def until(c, found, frame=FRAME):
    for _ in range(2000):
        if result := found(shown(c)):
            return result
        c.advance(frame)
    raise AssertionError("it never showed")


def test_a_wave_is_announced_and_its_end_says_what_it_cost():
    level = island(group(count=2), waves=2, walker={"hp": 6, "leak": 2})
    assert [*banners(started(level, 5), 9)] == [
        ("Wave 1", "2 enemies"),
        ("Wave 1 cleared", "No lives lost"),
    ]
    c = started(level)
    assert [*banners(c, 14)][1] == ("Wave 1 survived", "4 lives lost")
    c.press("space")
    assert words(shown(c).banner) == ("Last wave", "2 enemies")


def test_a_kind_of_enemy_gets_a_card_only_in_its_first_wave():
    c = started(island(group(count=3), waves=2, walker={"note": "plain and slow"}))
    c.advance(0.1)
    assert words(shown(c).card) == ("Walker", "Plain and slow")
    c.mode.step(1000)
    c.mode.effects.age(9)
    c.press("space")
    c.advance(0.1)
    assert (len(c.view.enemies), shown(c).card) == (1, None)


def test_newcomers_that_come_together_take_turns():
    c = started(island(group(), group("ogre", after=0), walker={}, ogre={}))
    titles = []
    for _ in range(100):
        c.advance(0.1)
        titles += [card.title] if (card := shown(c).card) else []
    assert [*dict.fromkeys(titles)] == ["Walker", "Ogre"]
    assert titles.count("Ogre") == pytest.approx(45, abs=1)


def test_an_unlock_gets_a_card_in_the_worlds_own_words():
    c = watcher("farm/breach-and-repair", at=179)
    card = until(c, lambda m: m.card and m.card.moment.kind == "unlock" and m.card)
    [event] = [event for event in c.mode.game.events if event.type == "unlocked"]
    assert (card.title, card.moment.name) == (event.news, event.kind)


def test_a_boss_enters_and_falls_and_the_waves_own_banner_waits_for_that():
    c = started(island(group("ogre"), waves=2, ogre=BOSS), 4)
    assert shown(c).card is None
    seen = banners(c, 12)
    assert [*seen][1:] == [
        ("Ogre", "Slow and alone"),
        ("Ogre falls", "The boss is beaten"),
        ("Wave 1 cleared", "No lives lost"),
    ]
    assert seen["Ogre falls", "The boss is beaten"] == pytest.approx(3.2, abs=0.1)


@pytest.mark.parametrize("speed", [1, 16])
def test_leaks_raise_one_alarm_at_the_end_of_the_path_however_fast_the_game(speed):
    c = started(island(group(count=3, every=0.2), waves=2), speed=speed)
    [alarm] = until(c, lambda m: c.phase == "build" and m.alarms, frame=0.2)
    assert (words(alarm), alarm.moment.at) == (("Walker got in", "-3 lives"), centre((10, 1)))


def test_a_broken_wall_is_a_breach_and_an_eaten_crop_is_a_leak_and_no_more():
    c = watcher("farm/breach-and-repair", at=100)
    cells = {piece.id: centre(piece.cell) for piece in c.view.pieces}
    c.mode.pace.set_speed(16)
    c.advance(0.25)
    wall, _, crop = (e.tower for e in c.mode.game.events if isinstance(e, Destroyed))
    assert [(*words(alarm), alarm.moment.at) for alarm in shown(c).alarms] == [
        ("Termite got in", "-2 crops", cells[crop]),
        ("Fence breached", "", cells[wall]),
    ]


@pytest.mark.parametrize(("speed", "calm"), [(1, False), (16, False), (16, True)])
def test_a_tide_takes_its_castles_one_by_one_at_any_speed(speed, calm):
    c = watcher("seaside/win", at=1440, reduced_motion=calm)
    c.mode.pace.set_speed(speed)
    assert words(until(c, lambda m: m.banner)) == ("The tide", "It takes 5 castles")
    standing = []
    while any(effect.kind == "sweep" for effect in c.mode.effects.live):
        standing.append(len(present(c).scene.doomed))
        assert standing[-1] + len(shown(c).taken) == 5
        c.advance(FRAME)
    assert all(standing.count(left) >= 7 for left in range(6))
    assert standing == sorted(standing, reverse=True)


def test_a_tide_that_is_cut_short_still_marks_all_that_it_took():
    c = watcher("seaside/win", at=1440)
    until(c, lambda m: m.banner)
    c.mode.effects.catch_up()
    assert (present(c).scene.doomed, len(shown(c).taken)) == ((), 5)


def test_stars_come_one_by_one_after_a_victory_and_not_after_a_defeat():
    c = started(island(walker={"hp": 6}), 1)
    until(c, lambda _: c.view.over)
    come = []
    for _ in range(90):
        come.append(sum(age >= 0 for age in shown(c).stars))
        c.advance(FRAME)
    assert ([*dict.fromkeys(come)], shown(c).stars) == ([0, 1, 2, 3], (1, 1, 1))
    c = started(island(lives=1), speed=16)
    until(c, lambda _: c.view.over)
    assert (shown(c).stars, shown(c).banner, len(shown(c).alarms)) == ((1, 1, 1), None, 1)


def test_nothing_ages_in_a_pause():
    c = started(island())
    c.advance(0.2)
    c.press("p")
    before = shown(c)
    c.advance(0.2)
    assert shown(c) == before != NO_MOMENTS


@pytest.mark.parametrize("actions", ["undo", "rewind confirm", "pause restart confirm"])
def test_going_back_leaves_none_behind(actions):
    c = started(island(waves=2), speed=16)
    until(c, lambda _: c.phase == "build")
    c.command({"do": "build", "kind": "arrow", "at": (0, 0)})
    assert all((shown(c).banner, shown(c).card, shown(c).alarms))
    for action in actions.split():
        c.handle(action)
    assert shown(c) == NO_MOMENTS


def test_a_seek_leaves_none_behind_and_a_wave_seen_in_part_is_not_called_cleared():
    c = watcher("island/win")
    until(c, lambda m: m.banner and m.card)
    c.handle("tick_on")
    assert shown(c) == NO_MOMENTS
    press(c, "p")
    assert words(until(c, lambda m: m.banner)) == ("Wave 1 is over", "")
