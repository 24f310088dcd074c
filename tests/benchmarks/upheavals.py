"""What changes the most in the 3D window at once. Each script yields where a frame is drawn."""

from frontends.common.presenters.shop import present_shop
from td_rules.grid import rectangle


def drag(c, path):
    """With a tool in hand, presses on the first tile, and moves to another in each frame."""
    yield
    c.board.press_tile(path[0])
    for cell in path:
        c.board.hover(cell)
        yield
    c.board.release_mouse()
    yield
    assert (c.cursor.pending, c.mode.offers.placement(c.cursor).refusal) == (True, None)


def over_the_wet_sand(c):
    c.handle("dig")
    return drag(c, [(14 - y // 2, y) for y in range(7)])


def along_a_fence(c):
    """The yard is full, so a side of it is sold and laid again."""
    path = rectangle((4, 12), (15, 12))
    c.command({"do": "sell", "at": path[0], "to": path[-1]})
    yield from range(10)
    c.handle(next(offer.action for offer in present_shop(c.mode).buttons if offer.kind == "fence"))
    yield from drag(c, path)


def change(action):
    def script(c):
        before = c.view
        c.handle(action)
        if c.cursor.focus == action:  # It asks to be confirmed.
            yield
            c.handle(action)
        assert (c.view.board, c.view.pieces) != (before.board, before.pieces), c.mode.notice
        yield from range(30)

    return script


def tide(c):
    while c.phase == "wave":
        yield
    assert any(effect.kind == "sweep" for effect in c.mode.effects.live)
    while c.mode.effects.live:
        yield


def closing_in(c):
    c.handle("start_wave")
    yield from range(60)


def moment(kind):
    def script(c):
        def showing():
            return any(each.kind == kind for each in c.mode.effects.moments.live)

        while not showing():
            assert c.phase == "wave", f"the wave has no {kind}"
            yield
        while showing():
            yield

    return script


def given(command, kind):
    def script(c):
        assert isinstance(c.command(command), list), c.mode.notice
        yield from moment(kind)(c)

    return script


def next_wave(kind):
    return given({"do": "start_wave"}, kind)


# A recorded run, its wave and the ticks into it; and what is done from there, in order.
UPHEAVALS = {
    "seaside": (
        ("seaside/win", 8, 750),
        {"a tide": tide, "a drag": over_the_wet_sand, "a dig": change("place")},
    ),
    "farm": (
        ("farm/victory", 24, None),
        {
            "an expansion": change("expand"),
            "a drag": along_a_fence,
            "a fence": change("place"),
            "the camera closing in": closing_in,
        },
    ),
    "a wave": (
        ("island/win", 1, 225),
        {"a wave's end": moment("survived"), "a wave and a new enemy": next_wave("newcomer")},
    ),
    "a leak": (("island/win", 6, 1080), {"a leak": moment("leak")}),
    "a boss": (("island/win", 10, None), {"a boss's entrance": next_wave("boss")}),
    "a victory": (("island/win", 10, 1980), {"a boss's death and stars": moment("star")}),
    "a last tide": (("seaside/win", 10, 800), {"a tide that takes 23": moment("taken")}),
    "a breach": (("farm/victory", 17, 545), {"a breach": moment("breach")}),
    "an unlock": (
        ("farm/victory", 8, 1030),
        {
            "a farm wave's end": moment("survived"),
            "an unlock": given({"do": "unlock", "kind": "sprayer"}, "unlock"),
        },
    ),
}
