import pytest

from td_rules import Game, Level
from td_rules.errors import BadInput
from td_rules.levels.level import read_level
from tests.levels import build, do, group, of, run, to_toml
from tests.td_rules.worlds.farm.plot import box, farm, plot, plot_data, refusal, ring, zone


def test_a_level_file_sets_the_start_and_the_goal():
    game = Game(Level.parse(to_toml(plot_data(waves=25, start={"coins": 200, "wheat": 6}))))
    assert (game.view().meters, game.view().lives) == ({"coins": 200}, 6)
    assert game.level.rules.goal == (
        "Keep a crop alive for 25 waves. Bugs take the shortest way: make it long."
    )


@pytest.mark.parametrize("yard", [2, 4])
def test_the_yards_width_is_an_option(yard):
    game, near, far = farm(land={"yard": yard}), 3 + yard, 6 + yard
    assert zone(game, "farmland") == box(near, near, far, far)
    assert zone(game, "yard") == box(3, 3, far + yard, far + yard) - box(near, near, far, far)
    assert of(run(game), "victory", "lives") == [3]


def test_an_unlocks_wave_of_zero_leaves_only_the_purchase():
    game = farm(brick={"opens": 0})
    assert "locked" in refusal(game, "build", (5, 5), kind="brick")
    do(game, "unlock", kind="brick")
    build(game, "brick", (5, 5))


def test_without_previews_no_route_or_road_is_shown_and_the_wave_is_the_same():
    game = ring(farm(group("termite"), waves=2, preview_routes=False))
    twin = ring(farm(group("termite"), waves=2))
    shown = [game.view(), game.preview({"do": "build", "kind": "fence", "at": (7, 3)})]
    assert run(game, 50) == run(twin, 50)
    shown.append(game.view())
    assert run(game) == run(twin)
    shown.append(game.preview({"do": "repair_all"}))
    assert not {o.role for each in shown for o in each.overlays} & {"path", "trail", "breach"}
    assert "Route" not in [delta.name for delta in shown[1].deltas]


def test_hp_grows_by_a_share_with_each_wave():
    game = farm(group("caterpillar"), waves=3, swarm={"hp_growth": 0.1})
    assert [arrival.hp for (arrival,) in game.view().forecast] == [300, 330, 363]


def test_the_refund_and_the_fallow_time_are_the_levels_to_set():
    game = farm(waves=2, refund=0.5, fallow=0)
    run(game)
    build(game, "pumpkin", (7, 7))
    assert of(do(game, "sell", (7, 7)), "refund", "amount") == [12]


def test_a_level_may_leave_out_expansions_and_all_pieces_but_fence_and_wheat():
    data = plot_data() | {"land": {}}
    data["pieces"] = {kind: data["pieces"][kind] for kind in ("fence", "wheat")}
    game = Game(read_level(data, "test"))
    assert [offer.label for offer in game.offers()] == [
        "Fence",
        "Wheat",
        "Sell an area",
        "Start wave",
    ]
    assert game.view().board.width == 16
    refusal(game, "expand")


def without(table, kind, key=None):
    data = plot_data()
    del (data[table][kind] if key else data[table])[key or kind]
    return data


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (plot_data(land={"yard": 1}), "`land.yard` must be from 2 to 16, not 1"),
        (plot_data(land={"plains": 1}), "`land.plains` must be from 2 to 16, not 1"),
        (plot_data(land={"yrad": 3}), "unknown key `yrad` in land; did you mean `yard`?"),
        (plot_data(land={"expansions": [1] * 9}), "`land.expansions` may have 8 prices at most"),
        (plot_data(start={"wheat": 0}), "`start.wheat` must be from 1 to 16, not 0"),
        (plot_data(start={"wheat": 17}), "`start.wheat` must be from 1 to 16, not 17"),
        (without("start", "coins"), "missing key `coins` in start"),
        (plot_data(swarm={"places": [1, 4]}), "`swarm.places[2]` must be from 1 to 3, not 4"),
        (plot_data(swarm={"places": []}), "`swarm.places` must not be empty"),
        (plot_data(refund=1.5), "`refund` must be from 0 to 1, not 1.5"),
        (plot_data(preview_routes="no"), "`preview_routes` must be true or false"),
        (without("pieces", "fence"), "`pieces` must have `fence`"),
        (without("pieces", "wheat"), "`pieces` must have `wheat`"),
        (without("pieces", "brick", "unlock"), "missing key `unlock` in pieces.brick"),
        (plot_data(fence={"unlock": 5}), "unknown key `unlock` in pieces.fence"),
        (plot_data(fence={"hp": 0}), "`pieces.fence.hp` must be from 1 to"),
        (plot_data(cobblestone={"cost": 7}), "`pieces.cobblestone.cost` must be at least 8"),
        (plot_data(hive=[{}, {"cost": 119}]), "`pieces.hive.tiers[2].cost` must be at least 120"),
        (plot_data(brick={"cost": 0}), "`pieces.brick.cost` must be at least 16"),
        (plot_data(glue={"slow": 1}), "`pieces.glue.slow` must be from 0 to 0.95, not 1"),
        (plot_data(ant={"wood_damage": 5}), "unknown key `wood_damage` in bugs.ant"),
        (without("bugs", "termite", "stone_damage"), "missing key `stone_damage` in bugs.termite"),
        (
            plot_data(group("termit")),
            "`waves[1].groups[1].enemy` names the unknown `termit`; did you mean `termite`?",
        ),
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
        (
            {"land": {"farmland": 1}, "start": {"wheat": 9}},
            "`land.farmland` must be from 2 to 32, not 1",
        ),
        ({"brick": {"cost": "dear"}}, '`pieces.brick.cost` must be a number, not the text "dear"'),
    ],
)
def test_a_bad_number_does_not_put_those_that_depend_on_it_in_the_wrong(changes, message):
    with pytest.raises(BadInput) as error:
        plot(**changes)
    assert str(error.value) == f"test: {message}"
