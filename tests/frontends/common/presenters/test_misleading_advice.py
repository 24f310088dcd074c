"""Each of these once misled a player. See `beach.py` and `plot.py` for the levels' numbers."""

from collections import Counter
from types import SimpleNamespace

import pytest

from frontends.common.controller import Controller
from frontends.common.line import ROOM
from frontends.common.modes.options import Setup
from frontends.common.modes.playing.hint_search import sentence_for
from frontends.common.presenters.messages.key_names import with_keys
from frontends.common.presenters.screen import present
from td_rules import Game, Level
from td_rules.bots.hint import Move
from td_rules.bots.wording import reason_for
from td_rules.view import Edge
from tests.levels import build, do, group, island
from tests.td_rules.worlds.farm.plot import plot
from tests.td_rules.worlds.seaside.beach import beach, burst, marked

LEVELS = [level for world in ("island", "seaside", "farm") for level in Level.all_bundled(world)]


def started(level, *pieces):
    c = Controller(Setup(level))
    c.start()
    for kind, at in pieces:
        build(c.mode.game, kind, at)
    return c


def outlook(c):
    c.press("o")
    while not c.mode.outlook.done:
        c.advance(0)
    return present(c)


def fight(c):
    c.press("space")
    c.mode.step(100_000)


def test_the_outlook_is_not_green_while_enemies_are_hidden():
    advice = outlook(started(beach(burst("sand_crab", 4)))).advice
    assert (advice.text, advice.tone) == (
        "Outlook without 4 hidden enemies: no loss, but they may change that.",
        "warning",
    )


def test_castles_that_are_meant_for_the_tide_are_no_loss():
    advice = outlook(started(beach(), ("punch", (7, 1)), ("punch", (7, 2)))).advice
    assert (advice.text, advice.tone) == (
        "Outlook: you lose nothing. 2 castles go as planned.",
        "good",
    )


def test_the_outlook_splits_its_losses_and_shows_where_the_tide_really_comes():
    c = started(beach(burst(count=3, every=5)), ("eye", (4, 0)), ("eye", (4, 2)), ("eye", (6, 1)))
    dig = c.mode.game.preview({"do": "dig", "at": (8, 1)})
    assert [(d.name, d.after) for d in dig.deltas] == [
        ("Tide", "3+ wide"),
        ("Drowns", "1+"),
        ("Worst", "5 wide, drowns 3"),
    ]
    do(c.mode.game, "dig", (8, 1))
    screen = outlook(c)
    assert screen.advice.text == "Outlook: you lose 2 castles to the tide and 1 to crabs."
    assert Edge("tide", 4) in screen.scene.assist_marks
    assert Edge("tide", 6) in screen.scene.overlays


def test_a_wall_in_a_fishs_lane_is_said_to_be_no_bait():
    def news(*pieces):
        return [line.text for line in present(started(beach(burst("flying_fish")), *pieces)).news]

    assert news(("wall", (3, 1))) == [
        "Walls are no bait: the fish of lane 2 will leap at your flags."
    ]
    assert news(("wall", (3, 1)), ("punch", (2, 1))) == []


def test_a_button_tells_lack_of_room_from_lack_of_money():
    pads = "oo.\nP#H"
    full = started(island(map=pads), ("arrow", (0, 0)), ("arrow", (1, 0)))
    poor = started(island(map=pads, gold=10))
    shown = [present(c).panels.shop.buttons[0] for c in (full, poor)]
    assert [(b.allowed, b.dear, b.hindrance) for b in shown] == [
        (False, False, "no room"),
        (False, True, ""),
    ]


def test_a_key_of_the_shop_is_named_for_the_page_that_shows_and_only_if_there_is_room():
    c, tip = started(plot()), "Crops pay: {choose:Wheat} plants more."
    assert with_keys(c.mode, tip) == "Crops pay: 3 plants more."
    c.press("[")
    assert with_keys(c.mode, tip) == "Crops pay: C then 3 plants more."
    assert with_keys(c.mode, "{choose_3}") == "C then 3"
    do(c.mode.game, "build", (6, 6), kind="wheat", to=(9, 9))
    assert with_keys(c.mode, tip) == "Crops pay."


def test_a_fence_has_no_upgrade_button():
    c = started(plot(), ("fence", (6, 4)))
    assert "upgrade" not in c.mode.offers.tile_actions((6, 4))


def test_a_loss_newcomers_a_reminder_and_an_unlock_all_have_their_turn():
    waves = [[group("ant")], [group("termite"), group("aphid")]]
    notes = {"termite": {"note": "chews"}, "aphid": {"note": "runs"}}
    c = started(plot(waves=waves, brick={"opens": 2}, **notes), ("hive", (12, 12)))
    fight(c)
    said = []
    for _ in range(7):
        said.append(present(c).advice.text)
        c.advance(5)
    assert said[:5] == [
        "Lost 1 crop to 1 ant, while 1 hive went hungry. V replays it. (1/5)",
        "New: Termite, chews. (2/5)",
        "New: Aphid, runs. (3/5)",
        "1 hungry hive will not sting: E feeds all. (4/5)",
        "New: Brick can be unlocked, for 80 coins. 5 picks it. (5/5)",
    ]
    assert said[5:] == said[:2]
    c.command({"do": "unlock", "kind": "brick"})
    assert c.mode.log.lines[-1].text == "Brick unlocked"


def test_a_helper_says_whom_it_would_really_help():
    def preview(game, kind, at):
        return game.preview({"do": "build", "kind": kind, "at": at})

    farm = Game(plot())
    lonely = preview(farm, "apiary", (12, 12))
    build(farm, "hive", (10, 12))
    useful = preview(farm, "apiary", (12, 12))
    assert [p.deltas[0].after for p in (lonely, useful)] == ["0 of 2", "1 of 2"]
    assert ("would feed none" in lonely.warning, useful.warning) == (True, "")
    assert "would help none" in preview(farm, "windmill", (10, 3)).warning
    shore = Game(beach())
    assert "would help none" in preview(shore, "eye", (3, 1)).warning
    for kind, at in (("punch", (4, 0)), ("wall", (4, 1)), ("punch", (5, 2))):
        build(shore, kind, at)
    assert marked(preview(shore, "eye", (3, 1)), "sight") == {(4, 0)}


def test_on_caravan_the_cursor_starts_by_the_portal():
    assert Game(Level.bundled("island", "caravan")).view().board.start == (3, 2)


def test_the_log_says_what_befell_a_castle():
    c = started(beach(), ("eye", (3, 1)))
    fight(c)
    assert "A critter broke the eye" in [line.text for line in c.mode.log.lines]


def test_the_cursor_on_an_enemy_describes_it():
    c = started(island(walker={"note": "plods along"}))
    c.press("space")
    c.mode.step(40)
    c.cursor.go((2, 1))
    shown = present(c).panels.selection
    assert (shown.title, shown.stats[0].after) == ("Walker", "100 of 100")
    assert shown.note == "Plods along."


@pytest.mark.parametrize("letters", [3, 20, 21, 22, 23, 40, 80])
def test_the_longest_reasons_of_a_hint_fit_the_smallest_terminal(letters):
    def outcome(leaks=(), defeat=False):
        return SimpleNamespace(leaks=Counter(leaks), lives_lost=sum(leaks.values()), defeat=defeat)

    world, many = Level.bundled().world, {"a" * letters: 5000, "b" * letters: 5000}
    pairs = [
        (outcome(many), outcome({})),
        (outcome(many, True), outcome(many)),
        (outcome(many, True), outcome(many, True)),
        (outcome(many), outcome(many)),
    ]
    for reason in (reason_for(world, *pair) for pair in pairs):
        assert len(sentence_for(Move((), (), "build " * 20, reason))) <= ROOM


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.slug)
def test_all_that_a_world_says_in_advance_fits_the_smallest_terminal(level):
    c = started(level)
    texts = [text for _, text in (*level.first_steps, *level.world.tips)]
    assert [said for text in texts if len(said := with_keys(c.mode, text)) > ROOM + 1] == []


def test_no_button_shows_enter_while_another_has_the_focus():
    c = Controller(Setup(island()))
    assert present(c).dialog_buttons[0].key == "Enter"
    c.press("tab")
    assert present(c).dialog_buttons[0].key == "N"
    c.press("n")
    c.press("1")
    assert present(c).panels.selection.buttons[0].key == "Enter"
    c.cursor.focus = "pause"
    assert present(c).panels.selection.buttons[0].key == ""
