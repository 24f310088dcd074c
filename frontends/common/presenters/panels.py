"""What the play screen says, for every front end to lay out in its own way."""

from collections.abc import Iterable
from itertools import batched

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.controller import Controller
from frontends.common.input.placement import Placement, place
from td_rules.commands import Build
from td_rules.grid import Cell
from td_rules.plans import Choice, Delta, Offer, Preview, deltas
from td_rules.text import counted, title_of
from td_rules.view import Area, Arrival, Overlay, PieceView

PAGE = 9


class Button(Struct, frozen=True):
    action: str
    key: str
    label: str
    price: int = 0
    currency: str = ""
    allowed: bool = True
    kind: str = ""  # Of the piece that it builds.
    lock: str = ""  # What it waits for, if it must be unlocked.
    dear: bool = False  # Its price is more than the player has.


class Page(Struct, frozen=True):
    name: str
    offers: tuple[Offer, ...]


class Selection(Struct, frozen=True):
    title: str
    kind: str = ""
    tier: int = 0
    tiers: int = 0
    note: str = ""
    stats: tuple[Delta, ...] = ()
    buttons: tuple[Button, ...] = ()


class Forecast(Struct, frozen=True):
    title: str
    arrivals: tuple[Arrival, ...]


class Ghost(Struct, frozen=True):
    """What is about to be done, where it would be."""

    kind: str  # Empty if nothing is built.
    cells: tuple[Cell, ...]
    outline: tuple[Cell, ...]  # Tiles that span all that is marked out.
    single: bool  # One piece over all the cells, rather than one on each.
    allowed: bool


def button(c: Controller, action: str, label: str) -> Button:
    return Button(action, c.keys.label(action), label)


def _priced(c: Controller, plain: Button, preview: Preview, refusal: str | None) -> Button:
    """The main currency goes without saying."""
    currency = "" if preview.currency == next(iter(c.view.meters)) else preview.currency
    dear = preview.price > c.view.meters.get(preview.currency, 0)
    return replace(plain, price=preview.price, currency=currency, allowed=not refusal, dear=dear)


def wares(c: Controller) -> dict[str, Offer]:
    """All that can be built, by kind."""
    return {o.command.kind: o for o in c.offers() if isinstance(o.command, Build)}


def is_ware(offer: Choice) -> bool:
    return bool(offer.page) or isinstance(offer.command, Build)


def pages(offers: Iterable[Offer]) -> list[Page]:
    """The shop: by the world's names for its pages, and never more than the digits on one."""
    named: dict[str, list[Offer]] = {}
    for offer in filter(is_ware, offers):
        named.setdefault(offer.page, []).append(offer)
    found = [Page(name, part) for name, listed in named.items() for part in batched(listed, PAGE)]
    return found or [Page("", ())]


def page(c: Controller, ahead: int = 0) -> Page:
    found = pages(c.offers())
    return found[(c.page + ahead) % len(found)]


def shelf(c: Controller) -> dict[str, Offer]:
    """This page of the shop, by the action that chooses each ware."""
    return {f"choose_{number}": offer for number, offer in enumerate(page(c).offers, 1)}


def shop(c: Controller) -> list[Button]:
    buttons = [
        _priced(
            c,
            Button(action, c.keys.label(action), o.label, kind=kind_of(o), lock=o.lock),
            o.preview if kind_of(o) else Preview(),
            None if o.discreet else o.refusal,
        )
        for action, o in shelf(c).items()
    ]
    if len(pages(c.offers())) > 1:
        buttons.append(button(c, "page", f"More: {page(c, 1).name}".removesuffix(": ")))
    return buttons


def kind_of(tool: Choice) -> str:
    """What it builds or unlocks, if it is a ware."""
    return getattr(tool.command, "kind", "") if is_ware(tool) else ""


def deeds(c: Controller, cell: Cell | None) -> dict[str, Offer]:
    """All else that can be done there, by verb."""
    return {o.command.verb: o for o in c.offers(cell) if not is_ware(o)}


def deeds_here(c: Controller) -> dict[str, Offer]:
    return deeds(c, None) | deeds(c, c.cursor.cell)


def deed_buttons(c: Controller, cell: Cell | None) -> tuple[Button, ...]:
    """One that has yet to be aimed has no price."""
    return tuple(
        _priced(
            c,
            Button(verb, c.keys.label(verb), o.label, lock=o.lock),
            o.preview if o.aim == "nothing" else Preview(),
            o.refusal,
        )
        for verb, o in deeds(c, cell).items()
    )


def in_hand(c: Controller) -> Choice | None:
    """What Enter would use on the board."""
    if c.cursor.focus and c.cursor.picked:
        return shelf(c).get(c.cursor.focus)
    return c.cursor.tool


def placement(c: Controller) -> Placement | None:
    """None with nothing in hand, and while the cursor rests on a piece to look at it."""
    tool = in_hand(c)
    if tool is None or not c.playing:
        return None
    if isinstance(tool.command, Build) and not c.cursor.anchor and c.view.piece_at(c.cursor.cell):
        return None
    return place(c.game, tool, c.cursor)


def marks(c: Controller) -> tuple[Ghost | None, tuple[Overlay, ...]]:
    """What the board shows at the cursor: a piece's range, or what is about to be done."""
    plan = placement(c)
    if plan and plan.tool.aim != "nothing" and not (c.cursor.spent and plan.refusal):
        cells, kind = plan.preview.footprint or (c.cursor.cell,), kind_of(plan.tool)
        single = plan.tool.aim == "cell"
        ghost = Ghost(kind, cells, cells if single else plan.corners, single, not plan.refusal)
        hopeless = kind and not c.view.board[c.cursor.cell].buildable
        return ghost, () if hopeless else plan.preview.overlays
    if not c.playing:
        return None, ()
    piece = c.view.piece_at(c.cursor.cell)
    if focus := c.cursor.focus:
        if (deed := deeds(c, None).get(focus)) and deed.aim == "nothing":
            return None, (Area("sight", deed.preview.footprint), *deed.preview.overlays)
        deed = deeds(c, c.cursor.cell).get(focus)
        if deed and deed.aim == "nothing" and deed.preview.overlays:
            return None, deed.preview.overlays
    return None, piece.overlays if piece else ()


def selection(c: Controller) -> Selection:
    cell = c.cursor.cell
    if plan := placement(c):
        tool, kind = plan.tool, kind_of(plan.tool)
        label = "Build here" if kind else f"{tool.label} here"
        if tool.aim in ("line", "rectangle") and not c.cursor.picked:
            label = "Confirm" if c.cursor.anchor else "Start here"
        elif tool.lock:
            label = "Unlock"
        confirm = _priced(
            c, Button("place", c.keys.label("confirm"), label), plan.preview, plan.refusal
        )
        buttons = confirm, button(c, "cancel", "Cancel")
        return Selection(
            tool.label, kind, note=tool.note, stats=plan.preview.deltas, buttons=buttons
        )
    if piece := c.view.piece_at(cell):
        return _piece_selection(c, piece)
    terrain = c.view.board[cell]
    return Selection(title_of(terrain.name), note=terrain.note, buttons=deed_buttons(c, cell))


def _piece_selection(c: Controller, piece: PieceView) -> Selection:
    offered = deeds(c, piece.cell)
    upgrade = offered.get("upgrade") or offered.get("unlock")
    stats = (upgrade and upgrade.preview.deltas) or deltas((), piece.stats)
    note = counted(piece.kills, "kill")
    if piece.note:
        note = piece.note
    elif piece.damage > 1:
        note = f"Dealt {piece.dealt}, {note}"
    elif not piece.damage and piece.kind in wares(c):
        note = wares(c)[piece.kind].note
    buttons = deed_buttons(c, piece.cell)
    return Selection(
        title_of(piece.kind), piece.kind, piece.tier, piece.tiers, note, stats, buttons
    )


def forecast(c: Controller) -> Forecast:
    """The wave to prepare for: during one, the one after it."""
    view = c.view
    if c.phase == "wave" and view.wave == view.waves:
        return Forecast("Last wave", view.forecast[-1])
    wave = view.wave + (c.phase == "wave")
    return Forecast(f"Next: wave {wave}", view.forecast[wave - 1])


def lost_in_outlook(c: Controller) -> tuple[Overlay, ...]:
    done = c.outlook and c.outlook.done
    return (Area("danger", tuple(p.cell for p in c.outlook.lost)),) if c.outlook and done else ()


def toolbar(c: Controller) -> list[Button]:
    if c.prompt:
        return answers(c)
    own = [Button("take_over", c.keys.label("confirm"), "Take over")] if c.watching else []
    always = [button(c, "help", "Help"), button(c, "quit", "Quit")]
    if not c.playing:
        return always
    if c.pace.paused:
        return [button(c, "pause", "Resume"), *(own or leaving(c)), *always]
    own = own or [assist for assist in assists(c) if assist.allowed]
    return [*own, button(c, "speed", "Speed"), button(c, "pause", "Pause"), *always]


def answers(c: Controller) -> list[Button]:
    label = "Go back" if c.prompt and c.prompt.purpose == "rewind" else "OK"
    return [button(c, "confirm", label), button(c, "cancel", "Cancel")]


def assists(c: Controller) -> list[Button]:
    """`allowed` says whether each can be used now."""
    usable = (
        ("undo", "Undo", c.game.last_turn()),
        ("rewind", "Rewind", c.view.tick or c.phase == "wave"),
        ("outlook", "Outlook", True),
    )
    return [replace(button(c, action, label), allowed=bool(can)) for action, label, can in usable]


def transport(c: Controller) -> list[Button]:
    """For a recording. Of each pair, the second carries the label."""
    labels = {"wave_on": "Wave", "event_on": "Event", "tick_on": "Tick", "go_to": "Go to"}
    actions = [f"{unit}_{way}" for unit in ("wave", "event", "tick") for way in ("back", "on")]
    return [button(c, action, labels.get(action, "")) for action in (*actions, "go_to")]


def leaving(c: Controller) -> list[Button]:
    restart = button(c, "restart", "Restart")
    return [restart] if c.watching else [restart, button(c, "first_screen", "First screen")]


def play_buttons(c: Controller) -> list[Button]:
    """In the order in which Tab visits them."""
    own = () if placement(c) else selection(c).buttons
    return [*own, *shop(c), *deed_buttons(c, None), *toolbar(c)]
