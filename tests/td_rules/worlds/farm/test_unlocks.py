import pytest

from tests.levels import build, do, of, run
from tests.td_rules.worlds.farm.plot import farm, guarded, refusal


@pytest.mark.parametrize(("kind", "price"), [("cobblestone", 40), ("brick", 80)])
def test_a_better_wall_needs_its_wave_and_its_unlock(kind, price):
    game = guarded(**{kind: {"opens": 3}})
    for _ in range(2):
        assert "wave 3" in refusal(game, "unlock", kind=kind)
        assert "wave 3" in refusal(game, "build", (5, 5), kind=kind)
        run(game)
    assert f"needs an unlock for {price}" in refusal(game, "build", (5, 5), kind=kind)
    assert of(do(game, "unlock", kind=kind), "spend", "amount") == [price]
    build(game, kind, (5, 5))
    assert "no such unlock" in refusal(game, "unlock", kind=kind)


@pytest.mark.parametrize(
    ("kind", "unlock", "price"), [("sprayer", 60, 40), ("hive", 100, 120), ("apiary", 30, 100)]
)
def test_an_upgrade_needs_its_wave_and_its_unlock_which_serves_every_piece(kind, unlock, price):
    game = farm(waves=2, **{kind: [{}, {"opens": 2}]})
    cells = (3, 12), (5, 12)
    for cell in cells:
        build(game, kind, cell)
    assert "wave 2" in refusal(game, "unlock", kind=kind)
    run(game)
    assert "locked" in refusal(game, "upgrade", cells[0])
    assert of(do(game, "unlock", kind=kind), "spend", "amount") == [unlock]
    for cell in cells:
        assert of(do(game, "upgrade", cell), "spend", "amount") == [price]
    refusal(game, "upgrade", cells[0])


def test_the_sprayers_two_upgrades_are_unlocked_in_order_and_hit_harder():
    game = farm()
    build(game, "sprayer", (8, 5))
    assert "Sprayer 2 first" in refusal(game, "unlock", kind="sprayer", tier=2)
    assert of(do(game, "unlock", kind="sprayer", tier=1), "unlocked", "tier") == [1]
    assert of(do(game, "unlock", kind="sprayer"), "unlocked", "tier") == [2]
    dealt = of(run(game, 70), "hit", "damage")
    for _ in range(2):
        do(game, "upgrade", (8, 5))
        dealt += of(run(game, 20), "hit", "damage")
    assert dealt == [10, 20, 40]
    assert "no further upgrade" in refusal(game, "upgrade", (8, 5))


@pytest.mark.parametrize(
    "fields",
    [{"kind": "fence"}, {"kind": "moat"}, *({"kind": "hive", "tier": n} for n in (-1, 0, 2))],
)
def test_what_is_not_locked_has_no_unlock(fields):
    assert "no such unlock" in refusal(farm(), "unlock", **fields)


def test_an_unlock_needs_its_price():
    assert "Not enough coins" in refusal(farm(start={"coins": 39}), "unlock", kind="cobblestone")


def test_locked_things_are_listed_with_what_they_need():
    offers = farm(brick={"opens": 20}, sprayer=[{}, {"opens": 8}, {"opens": 16}]).offers()
    assert {offer.label: (offer.lock, offer.preview.price) for offer in offers if offer.lock} == {
        "Cobblestone": ("unlock", 40),
        "Brick": ("wave 20", 80),
        "Sprayer 2": ("wave 8", 60),
        "Sprayer 3": ("wave 16", 120),
        "Hive 2": ("unlock", 100),
        "Apiary 2": ("unlock", 30),
    }
