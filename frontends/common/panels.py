"""What the play screen says, for every front end to lay out in its own way."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.controller import Controller
from frontends.common.placing import Placement, place
from td_rules.commands import Build
from td_rules.grid import Cell
from td_rules.plans import Choice, Delta, Offer, Preview, deltas
from td_rules.text import counted, title_of
from td_rules.view import Arrival, Overlay, PieceView

PAGE = 9


class Button(Struct, frozen=True):
    action: str
    key: str
    label: str
    price: int = 0
    currency: str = ""
    allowed: bool = True
    kind: str = ""  # Of the piece that it builds.


@dataclass(frozen=True)
class Selection:
    title: str
    kind: str = ""
    tier: int = 0
    tiers: int = 0
    note: str = ""
    stats: tuple[Delta, ...] = ()
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True)
class Forecast:
    title: str
    arrivals: tuple[Arrival, ...]


@dataclass(frozen=True)
class Ghost:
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
    return replace(plain, price=preview.price, currency=currency, allowed=refusal is None)


def wares(c: Controller) -> dict[str, Offer]:
    """All that can be built, by kind."""
    return {o.command.kind: o for o in c.offers() if isinstance(o.command, Build)}


def shelf(c: Controller) -> dict[str, Offer]:
    """This page of the wares, by the action that chooses each."""
    page = list(wares(c).values())[c.page * PAGE :][:PAGE]
    return {f"choose_{number}": offer for number, offer in enumerate(page, 1)}


def shop(c: Controller) -> list[Button]:
    buttons = [
        _priced(
            c,
            replace(button(c, action, o.label), kind=_kind(o)),
            o.preview,
            None if o.discreet else o.refusal,
        )
        for action, o in shelf(c).items()
    ]
    return [*buttons, button(c, "page", "More")] if len(wares(c)) > PAGE else buttons


def _kind(tool: Choice) -> str:
    return tool.command.kind if isinstance(tool.command, Build) else ""


def deeds(c: Controller, cell: Cell | None) -> dict[str, Offer]:
    """All else that can be done there, by verb."""
    return {o.command.verb: o for o in c.offers(cell) if not isinstance(o.command, Build)}


def deeds_here(c: Controller) -> dict[str, Offer]:
    return deeds(c, None) | deeds(c, c.cursor.cell)


def deed_buttons(c: Controller, cell: Cell | None) -> tuple[Button, ...]:
    """One that has yet to be aimed has no price."""
    return tuple(
        _priced(
            c, button(c, verb, o.label), o.preview if o.aim == "nothing" else Preview(), o.refusal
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
    if _kind(tool) and not c.cursor.anchor and c.view.piece_at(c.cursor.cell):
        return None
    return place(c.game, tool, c.cursor)


def marks(c: Controller) -> tuple[Ghost | None, tuple[Overlay, ...]]:
    """What the board shows at the cursor: a piece's range, or what is about to be done."""
    if (plan := placement(c)) and not (c.cursor.spent and plan.refusal):
        cells, kind = plan.preview.footprint or (c.cursor.cell,), _kind(plan.tool)
        single = plan.tool.aim == "cell"
        ghost = Ghost(kind, cells, cells if single else plan.corners, single, not plan.refusal)
        hopeless = kind and not c.view.board[c.cursor.cell].buildable
        return ghost, () if hopeless else plan.preview.overlays
    if c.playing and (piece := c.view.piece_at(c.cursor.cell)):
        upgrade = deeds(c, piece.cell).get("upgrade") if c.cursor.focus == "upgrade" else None
        return None, (upgrade and upgrade.preview.overlays) or piece.overlays
    return None, ()


def selection(c: Controller) -> Selection:
    cell = c.cursor.cell
    if plan := placement(c):
        tool, kind = plan.tool, _kind(plan.tool)
        label = "Build here" if kind else f"{tool.label} here"
        if tool.aim in ("line", "rectangle") and not c.cursor.picked:
            label = "Confirm" if c.cursor.anchor else "Start here"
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
    upgrade = deeds(c, piece.cell).get("upgrade")
    stats = (upgrade and upgrade.preview.deltas) or deltas((), piece.stats)
    note = counted(piece.kills, "kill")
    if piece.damage > 1:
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


def toolbar(c: Controller) -> list[Button]:
    always = [button(c, "help", "Help"), button(c, "quit", "Quit")]
    if c.pace.paused:
        return [button(c, "pause", "Resume"), *leaving(c), *always]
    return [button(c, "speed", "Speed"), button(c, "pause", "Pause"), *always]


def leaving(c: Controller) -> list[Button]:
    return [button(c, "restart", "Restart"), button(c, "first_screen", "First screen")]


def play_buttons(c: Controller) -> list[Button]:
    """In the order in which Tab visits them."""
    own = () if placement(c) else selection(c).buttons
    return [*own, *shop(c), *deed_buttons(c, None), *toolbar(c)]
