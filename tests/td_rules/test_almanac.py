import pytest

from td_rules import Game, Level
from td_rules.almanac import almanac_of
from td_rules.levels.level import read_level
from tests.levels import group, island, island_data, tiers_of
from tests.td_rules.worlds.farm.plot import plot
from tests.td_rules.worlds.seaside.beach import beach, burst

LEVELS = [level for world in ("island", "seaside", "farm") for level in Level.all_bundled(world)]


def entry(level, name):
    (found,) = (entry for entry in almanac_of(level) if entry.name == name)
    return found


def stats(level, name):
    return {stat.name: stat.value for stat in entry(level, name).stats}


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.slug)
def test_it_has_every_piece_enemy_and_ground_of_the_level_and_no_other_enemy(level):
    view, entries = Game(level).view(), almanac_of(level)
    names = {t: {e.name for e in entries if e.topic == t} for t in ("pieces", "enemies", "terms")}
    assert names["pieces"] - {"house"} == set(tiers_of(level))
    assert names["enemies"] == {arrival.kind for wave in view.forecast for arrival in wave}
    assert names["terms"] >= {terrain.name for row in view.board.rows for terrain in row}
    assert all(e.rule and (e.answer or e.topic != "enemies") for e in entries)


def test_its_numbers_are_the_levels():
    assert stats(island(), "arrow") == {
        "Cost": "40 / 61 / 100",
        "Damage": "6 / 11 / 20",
        "Reload": "0.5s / 0.5s / 0.25s",
        "Range": "2 / 3 / 4",
    }
    data = island_data(walker={"armour": 7, "speed": 1.5}) | {"format": 2}
    data["waves"] = [*data["waves"], {"groups": [group(hp_scale=3)]}]
    level = read_level(data, "test")
    assert stats(level, "walker") == {
        "HP": "100 to 300, by wave",
        "Gold": "+7",
        "Takes": "1 life",
        "From": "wave 1",
        "Speed": "1.5 tiles a second",
    }
    assert "takes 7 off each hit" in entry(level, "walker").rule
    assert stats(plot(), "sprayer")["Unlock"] == "- / 60 / 120"


def test_an_answer_names_only_what_the_level_sells():
    assert entry(beach(burst("sand_crab")), "sand_crab").answer.startswith("Eye, wall")
    assert "eye" not in entry(Level.bundled("seaside", "ghost-sands"), "sand_crab").answer.lower()


def test_a_world_without_the_hook_gets_entries_from_its_view(monkeypatch):
    monkeypatch.setattr("td_rules.almanac.Explanations", type("Absent", (), {}))
    level = island(walker={"note": "plods"})
    assert (entry(level, "walker").rule, stats(level, "walker")["HP"]) == ("Plods.", "100")
    assert stats(level, "cannon")["Cost"] == "80 gold"
    assert entry(level, "portal").rule == "Enemies come from here."
