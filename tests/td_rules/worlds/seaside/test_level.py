import pytest

from td_rules import Game, Level
from td_rules.errors import BadInput
from td_rules.levels.level import read_level
from tests.levels import to_toml
from tests.td_rules.worlds.seaside.beach import beach, beach_data, burst, ground


def test_a_beach_is_flags_then_sand_then_two_columns_of_sea_and_four_start_wet():
    data = beach_data(lanes=7, columns=14, sand=20, shells=3, lives=5, waves=10)
    game = Game(Level.parse(to_toml(data)))
    assert ground(game) == ["F..........,,,,~~"] * 7
    assert (game.view().meters, game.view().lives) == ({"sand": 20, "shells": 3}, 5)
    assert game.level.rules.goal == "Hold the beach for 10 tides. Everything dies in one hit."


@pytest.mark.parametrize(
    ("changes", "lane"),
    [({"wet": 0}, "F........~~"), ({"wet": 8}, "F,,,,,,,,~~"), ({"columns": 1}, "F,~~")],
)
def test_the_wet_sand_is_the_levels_to_set_and_fits_a_narrow_beach(changes, lane):
    assert ground(Game(beach(**changes))) == [lane] * 3


def without(kind, key):
    data = beach_data()
    del data["castles"][kind][key]
    return data


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (beach_data(lanes=0), "`beach.lanes` must be from 1 to 128, not 0"),
        (beach_data(columns=126), "`beach.columns` must be from 1 to 125, not 126"),
        (beach_data(wet=9), "`beach.wet` must be from 0 to 8, not 9"),
        (beach_data(least_tide=9), "`beach.least_tide` must be from 0 to 8, not 9"),
        (beach_data(yields=[]), "`beach.yields` must not be empty"),
        (beach_data(yields=3), "`beach.yields` must be a list of whole numbers, not 3"),
        (beach_data(yields=[3, 1.5]), "`beach.yields[2]` must be a whole number, not 1.5"),
        (beach_data(yeilds=[3]), "unknown key `yeilds` in beach; did you mean `yields`?"),
        (beach_data(lives=0), "`start.lives` must be from 1 to"),
        (beach_data() | {"refund": 75}, "`refund` must be from 0 to 1, not 75"),
        (beach_data(wall={"cost": -1}), "`castles.wall.cost` must be from 0 to"),
        (beach_data(wall={"reload": 1}), "unknown key `reload` in castles.wall"),
        (beach_data(archer={"upgrade": 5}), "unknown key `upgrade` in castles.archer"),
        (without("punch", "reload"), "missing key `reload` in castles.punch"),
        (without("beam", "upgraded_reload"), "missing key `upgraded_reload` in castles.beam"),
        (
            beach_data() | {"castles": {"morter": {"cost": 1}}},
            "`castles.morter` is no known kind; did you mean `mortar`?",
        ),
        (beach_data(crab={"hp": 2}), "unknown key `hp` in critters.crab"),
        (beach_data(crab={"wait": 2}), "unknown key `wait` in critters.crab"),
        (beach_data(crab={"speed": 11}), "`critters.crab.speed` must be from 0.02 to 10, not 11"),
        (
            beach_data(burst("snale")),
            "`waves[1].groups[1].enemy` names the unknown `snale`; did you mean `snail`?",
        ),
        (beach_data(burst(lane=3)), "`waves[1].groups[1].lane` must be from 0 to 2, not 3"),
        (beach_data(burst(burst=0)), "`waves[1].groups[1].burst` must be from 1 to 10,000, not 0"),
        (beach_data(burst(within=-1)), "`waves[1].groups[1].within` must be from 0 to"),
        (beach_data() | {"beach": {"columns": 8}}, "missing key `lanes` in beach"),
        ({k: v for k, v in beach_data().items() if k != "start"}, "missing key `start`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_mistake_gets_one_clear_error(data, message):
    with pytest.raises(BadInput) as error:
        read_level(data, "mine.toml")
    assert str(error.value).startswith(f"mine.toml: {message}")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"lanes": "three"}, '`beach.lanes` must be a number, not the text "three"'),
        ({"columns": 0, "wet": 4, "least_tide": 3}, "`beach.columns` must be from 1 to 125, not 0"),
    ],
)
def test_a_bad_size_does_not_put_the_numbers_that_depend_on_it_in_the_wrong(changes, message):
    with pytest.raises(BadInput) as error:
        beach(**changes)
    assert str(error.value) == f"test: {message}"
