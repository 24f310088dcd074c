"""What changes the most in the 3D window at once. Each script yields where a frame is drawn."""

from frontends.common.modes import builder, mode
from frontends.common.presenters import panels
from td_rules.grid import rectangle


def drag(c, path):
    """With a tool in hand, presses on the first tile, and moves to another in each frame."""
    yield
    builder.press_tile(c, path[0])
    for cell in path:
        builder.hover(c, cell)
        yield
    builder.release_mouse(c)
    yield
    assert (c.cursor.pending, panels.placement(c).refusal) == (True, None)


def over_the_wet_sand(c):
    mode.act(c, "dig")
    return drag(c, [(14 - y // 2, y) for y in range(7)])


def along_a_fence(c):
    """The yard is full, so a side of it is sold and laid again."""
    path = rectangle((4, 12), (15, 12))
    c.command({"do": "sell", "at": path[0], "to": path[-1]})
    yield from range(10)
    mode.act(c, next(ware.action for ware in panels.shop(c) if ware.kind == "fence"))
    yield from drag(c, path)


def change(action):
    def script(c):
        before = c.view
        mode.act(c, action)
        assert (c.view.board, c.view.pieces) != (before.board, before.pieces), c.notice
        yield from range(30)

    return script


def tide(c):
    while c.phase == "wave":
        yield
    assert any(effect.kind == "sweep" for effect in c.effects.live)
    while c.effects.live:
        yield


# A recorded run, its wave and the ticks into it; and what is done from there, in order.
UPHEAVALS = {
    "seaside": (
        ("seaside/win", 8, 750),
        {"a tide": tide, "a drag": over_the_wet_sand, "a dig": change("place")},
    ),
    "farm": (
        ("farm/victory", 24, None),
        {"an expansion": change("expand"), "a drag": along_a_fence, "a fence": change("place")},
    ),
}
