"""A seeded player wanders through each world, and takes the screen at its word."""

import random
import re
from collections import Counter

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.modes.review import ReviewMode
from frontends.common.presenters.screen import present, present_buttons
from td_rules import Level

WANDERING = [*"hjklhjkl1234cdux", "tab", "shift+tab", "enter", "enter", "escape", "escape"]
REBOUND = {"page": ("f",), "choose_1": ("3",), "choose_3": ("1",), "confirm": ("p",)}
REBOUND |= {"start_wave": ("enter",), "feed": ("z",), "review": ("9",)}
LEAVING = {"quit", "restart", "first_screen", "hint", "help", "options", "rewind", "jump"}
KEYS = r"((?:\S+ )*?then \S+|\S+)"


def chose(label):
    """The shop's entry is in hand, and the shop does not refuse it."""

    def check(c, _, match):
        wanted = label or match[1]
        (offer,) = (o for o in c.mode.offers.at(None) if o.label == wanted)
        return c.cursor.tool.label == wanted and (not offer.refusal or offer.discreet)

    return check


def gave(verb):
    return lambda c, orders, _: [o.command.verb for o in c.mode.game.orders[orders:]][-1:] == [verb]


# The last group of each claim is its keys. Its check gets the number of orders before them.
CLAIMS = {
    rf"Press {KEYS} to choose a tower": chose("Arrow"),
    rf"Press {KEYS} for a sprayer": chose("Sprayer"),
    rf"Fences \({KEYS}\)": chose("Fence"),
    rf": {KEYS} plants more wheat": chose("Wheat"),
    rf"\. {KEYS} puts a throw-away punch": chose("Punch"),
    rf"New: (.+) can be unlocked, for \d+ coins. {KEYS} picks it": chose(None),
    r"digging: press (\w+)": chose("Dig"),
    r"(\S+) feeds all": gave("feed"),
    r"(\S+) repairs all": gave("repair_all"),
    r"(\S+) sends the farmer": gave("send"),
    r"(\S+) starts": gave("start_wave"),
    r"(\S+) builds it here": gave("build"),
    r"(\S+) unlocks it": gave("unlock"),
    r"(\S+) marks one end": lambda c, *_: c.cursor.anchor == c.cursor.cell,
    r"(\S+) replays it": lambda c, *_: isinstance(c.mode, ReviewMode),
}


def press(c, labels):
    for label in labels.replace(" then", "").split():
        c.press(label.lower().replace("esc", "escape"))


def follow_advice(c, rng, seen):
    screen = present(c)
    said = [line.text for line in (screen.advice, *screen.news)]
    claims = [(claim, m) for text in said for claim in CLAIMS if (m := re.search(claim, text))]
    if claims:
        # The claim that has been tried least is the one to try.
        claim, match = min(claims, key=lambda found: (seen[found[0]], rng.random()))
        orders = len(c.mode.game.orders)
        press(c, match[match.lastindex])
        assert CLAIMS[claim](c, orders, match), (match.string, c.mode.notice)
        seen[claim] += 1


def press_a_button(c, rng, seen):
    buttons = [b for b in present_buttons(c) if b.allowed and b.key and b.action not in LEAVING]
    button, handled, handle = rng.choice(buttons), [], c.handle

    def note(action):
        if done := handle(action):
            handled.append(action)
        return done

    c.handle = note
    press(c, button.key)
    del c.handle
    assert handled[0] in (button.action, c.keys.table[button.action].shows), button
    assert not (c.mode.notice and c.mode.notice.tone == "bad"), (button, c.mode.notice)
    seen["buttons"] += 1


def wander(level, seed, bindings, seen):
    rng, c = random.Random(seed), Controller(Setup(level, seed, bindings=bindings))
    c.start()
    for _ in range(level.rules.wave_count):
        bot = level.world.bots["novice"](seed)
        if seed % 2 and (command := bot(c.mode.game)):  # This leads on to the later first steps.
            c.command(command)
        for _ in range(14):
            if isinstance(c.mode, ReviewMode) or c.mode.prompt or c.mode.shortcuts.labels:
                c.handle("cancel")
            c.mode.pace.paused = False
            step = rng.choice([follow_advice, press_a_button, None])
            if step:
                step(c, rng, seen)
            else:
                c.press(rng.choice(WANDERING))
            if c.phase == "wave" and not isinstance(c.mode, ReviewMode):
                c.mode.step(rng.choice([40, 100_000]))
            if c.view.over:
                return
        c.handle("end_review")
        while c.phase == "build" and (command := bot(c.mode.game)) and c.mode.game.accepts(command):
            c.command(command)
        c.command({"do": "start_wave"})
        c.mode.prompt, c.mode.pace.paused = None, False
        c.mode.step(100_000)
        if c.view.over:
            return


@pytest.mark.parametrize(
    ("world", "levels", "least_claims"),
    [
        ("island", ("skyheart", "caravan"), 4),
        ("seaside", ("shellmouth", "bucket-bay"), 5),
        ("farm", ("garden-gate", "woodyard", "lily-pond"), 8),
    ],
)
def test_no_advice_or_button_names_a_key_that_does_something_else_or_is_refused(
    world, levels, least_claims
):
    seen = Counter()
    for seed in range(9):
        level = Level.bundled(world, levels[seed % len(levels)], "easy")
        wander(level, seed, REBOUND if seed >= 3 else {}, seen)
    assert seen.pop("buttons") > 40
    assert len(+seen) >= least_claims, seen
