"""The keys that a player would press, in either front end.

Each function yields them a few at a time, and looks at the controller again after each lot.
"""

from frontends.common.input.offers import kind_of


def way_to(c, cell):
    dx, dy = (to - now for to, now in zip(cell, c.cursor.cell, strict=True))
    return [*"l" * dx, *"h" * -dx, *"j" * dy, *"k" * -dy]


def keys_for(c, command):
    at, to = getattr(command, "at", None), getattr(command, "to", None)
    yield way_to(c, at or to or c.cursor.cell)
    if command.verb in ("build", "unlock"):
        turns, action, offer = find_in_shop(c, command)
        yield [*"c" * turns, action[-1]]
    else:
        offer = c.mode.offers.actions_at(c.cursor.cell)[command.verb]
        yield [c.keys.keys(command.verb)[0]] * (2 if offer.preview.confirm else 1)
    if offer.aim == "nothing":
        if offer.page:
            yield ["enter"]
            yield ["escape"] * bool(c.cursor.tool)
        return
    if offer.aim in ("line", "rectangle"):
        yield [*way_to(c, at), "enter"]
    yield [*way_to(c, to or at), "enter", *["escape"] * (offer.aim != "target")]


def find_in_shop(c, command):
    """How often the shop's pages must be turned to show it, and its action and offer there."""
    pages = c.mode.offers.pages()
    for turns in range(len(pages)):
        for n, offer in enumerate(pages[(c.cursor.page + turns) % len(pages)].offers, 1):
            if (offer.command.verb, kind_of(offer)) == (command.verb, command.kind):
                return turns, f"choose_{n}", offer
    raise AssertionError(f"the shop has nothing for {command}")
