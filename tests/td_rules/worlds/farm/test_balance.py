"""The bundled level: its shape, and what the bots make of it.

A few seeds show only the plain differences; `./run balance farm` measures all of them.
"""

from functools import cache
from itertools import islice

import pytest

from td_rules import Game, Level, Refusal
from td_rules.bots.runner import find_bot, play_out
from td_rules.commands import Build, StartWave
from td_rules.levels.level import read_level
from td_rules.worlds.farm.commands.expansion import Expand
from tests.balance import Trial, mean_route, play_farm

LEVEL = Level.bundled("farm")


@cache
def runs(bot, seeds):
    return [play_farm(Trial(bot, world="farm"), seed) for seed in range(1, seeds + 1)]


@cache
def first_run():
    return play_farm(Trial("good", world="farm"), 1)


def test_idle_outlives_wave_1_and_loses_by_wave_4():
    assert all(not run.won and 2 <= run.wave <= 4 for run in runs("idle", 20))


def test_defences_without_walls_outlast_idle_but_lose():
    assert all(not run.won and run.wave > 4 for run in runs("open_field", 3))


def test_a_maze_without_repairs_or_unlocks_loses_in_the_second_half():
    assert all(not run.won and run.wave >= 13 for run in runs("wood", 1))


def test_good_wins_the_first_seed():
    assert first_run().won


def test_good_is_breached_and_loses_crops():
    assert first_run().breached
    assert first_run().eaten > 0


def test_goods_last_maze_is_three_times_as_long_as_an_empty_yard():
    empty = mean_route(Game(LEVEL).view())
    assert first_run().route >= 3 * empty


def test_no_wave_of_goods_first_run_lasts_90_seconds():
    assert first_run().longest < 90


@pytest.mark.parametrize(("level", "lasts"), [(Level.released("farm")[0], True), (LEVEL, False)])
def test_two_sprayers_at_a_gate_last_five_waves_untended_only_in_format_1(level, lasts):
    game = Game(level)
    ring = (
        ((5, 5), None),
        ((7, 5), (9, 5)),
        ((10, 6), (10, 9)),
        ((6, 10), (9, 10)),
        ((5, 8), (5, 9)),
    )
    sprayers = Build("sprayer", (5, 7)), Build("sprayer", (6, 5))
    for command in (*sprayers, *(Build("fence", *line) for line in ring)):
        assert not isinstance(game.apply(command), Refusal)
    for _ in range(5):
        game.apply(StartWave())
        while game.phase == "wave":
            game.tick()
    assert (game.phase == "build") == lasts


def test_25_waves_bring_one_new_bug_at_a_time():
    forecast, firsts = Game(LEVEL).view().forecast, {}
    for number, wave in enumerate(forecast, 1):
        for arrival in wave:
            firsts.setdefault(arrival.kind, number)
    assert len(forecast) == 25
    assert firsts == {
        "ant": 1,
        "aphid": 3,
        "caterpillar": 5,
        "termite": 6,
        "rhino_beetle": 11,
        "stag_beetle": 14,
    }


def test_hp_rises_steadily_with_peaks_in_waves_10_and_20():
    bugs, base = LEVEL.data["bugs"], LEVEL.data["swarm"]["hp_by_wave"]

    def weight(group):
        return group["count"] * bugs[group["enemy"]]["toughness"] * group.get("hp_scale", 1)

    waves = enumerate(zip(base, LEVEL.data["waves"], strict=True), 1)
    total = {number: hp * sum(map(weight, wave["groups"])) for number, (hp, wave) in waves}
    assert all(total[wave] > total[wave - 4] for wave in range(5, 26))
    assert all(total[peak - 1] < total[peak] > total[peak + 1] for peak in (10, 20))
    assert all(total[wave] < 2 * total[wave - 1] for wave in range(11, 26))


def test_good_spends_its_coins_to_the_end():
    assert first_run().coins < 300


def test_each_unlock_waits_for_its_wave():
    locks = {offer.label: offer.lock for offer in Game(LEVEL).offers() if offer.lock}
    assert locks == {
        "Sprayer 2": "wave 8",
        "Cobblestone": "wave 10",
        "Hive 2": "wave 12",
        "Apiary 2": "wave 15",
        "Sprayer 3": "wave 16",
        "Brick": "wave 20",
        "Hive 3": "wave 20",
    }


def test_the_first_expansion_must_be_earned():
    game = Game(LEVEL)
    assert game.preview(Expand()).preview.price > game.view().meters["coins"]


@pytest.mark.parametrize(
    ("land", "kinds"),
    [
        ({"farmland": 2, "yard": 2}, LEVEL.data["pieces"]),
        ({"farmland": 5, "yard": 5, "expansions": [0]}, LEVEL.data["pieces"]),
        ({}, ("fence", "wheat")),
    ],
    ids=["narrow", "wide", "bare_shop"],
)
def test_good_is_never_refused_and_finishes_on_other_farms(land, kinds):
    changes = {
        "land": LEVEL.data["land"] | land,
        "pieces": {kind: LEVEL.data["pieces"][kind] for kind in kinds},
        "start": {"coins": 5000},
        "waves": LEVEL.data["waves"][:9],
    }
    game = Game(read_level({**LEVEL.data, **changes}, "test"))
    bot = find_bot(LEVEL.world, "good", 1)
    for command in islice(iter(lambda: bot(game), None), 500):
        assert not isinstance(game.apply(command), Refusal)
    assert bot(game) is None
    play_out(game, bot)
    assert game.view().over
