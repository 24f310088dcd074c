"""What the play screen says, for every front end to lay out in its own way."""

from dataclasses import dataclass

from frontends.common.controller import Controller
from frontends.common.log import Line
from td_rules.commands import Build, Upgrade
from td_rules.grid import Cell
from td_rules.plans import Delta, Offer, Preview, Refusal
from td_rules.text import counted, title_of
from td_rules.view import Arrival, Overlay, PieceView

PAGE = 9


@dataclass(frozen=True)
class Button:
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
    """A piece where it would stand."""

    kind: str
    cells: tuple[Cell, ...]
    allowed: bool


def button(c: Controller, action: str, label: str) -> Button:
    return Button(action, c.keys.label(action), label)


def _offer_button(c: Controller, action: str, offer: Offer, label: str = "") -> Button:
    kind = offer.command.kind if isinstance(offer.command, Build) else ""
    price, currency = offer.preview.price, offer.preview.currency
    key, allowed = c.keys.label(action), offer.refusal is None
    return Button(action, key, label or offer.label, price, currency, allowed, kind)


def wares(c: Controller) -> dict[str, Offer]:
    """All that can be built, by kind."""
    return {o.command.kind: o for o in c.game.offers() if isinstance(o.command, Build)}


def shop(c: Controller) -> list[Button]:
    offers = list(wares(c).values())
    page = offers[c.page * PAGE :][:PAGE]
    buttons = [_offer_button(c, f"choose_{n}", offer) for n, offer in enumerate(page, 1)]
    return [*buttons, button(c, "page", "More")] if len(offers) > PAGE else buttons


def deeds(c: Controller, cell: Cell | None) -> dict[str, Offer]:
    """All else that can be done there, by verb."""
    return {o.command.verb: o for o in c.game.offers(cell) if not isinstance(o.command, Build)}


def deed_buttons(c: Controller, cell: Cell | None) -> tuple[Button, ...]:
    return tuple(_offer_button(c, verb, offer) for verb, offer in deeds(c, cell).items())


def in_hand(c: Controller) -> str | None:
    """The kind that Enter would build."""
    if c.cursor.focus and c.cursor.picked:
        return next((b.kind for b in shop(c) if b.action == c.cursor.focus), None) or None
    return c.cursor.chosen


def _placement(c: Controller, kind: str) -> tuple[Preview, str | None]:
    answer = c.game.preview(Build(kind, c.cursor.cell))
    return (answer.preview, answer.reason) if isinstance(answer, Refusal) else (answer, None)


def marks(c: Controller) -> tuple[Ghost | None, tuple[Overlay, ...]]:
    """What the board shows at the cursor: a piece's range, or the piece about to be built."""
    if not c.playing:
        return None, ()
    if piece := c.view.piece_at(c.cursor.cell):
        upgrade = deeds(c, piece.cell).get("upgrade") if c.cursor.focus == "upgrade" else None
        return None, (upgrade and upgrade.preview.overlays) or piece.overlays
    if kind := in_hand(c):
        preview, refusal = _placement(c, kind)
        fits = c.view.board[c.cursor.cell].buildable
        return Ghost(kind, preview.footprint, refusal is None), preview.overlays if fits else ()
    return None, ()


def selection(c: Controller) -> Selection:
    cell = c.cursor.cell
    if piece := c.view.piece_at(cell):
        return _piece_selection(c, piece)
    if kind := in_hand(c):
        offer = wares(c)[kind]
        preview, refusal = _placement(c, kind)
        key = c.keys.label("confirm")
        build = Button("place", key, "Build here", preview.price, preview.currency, not refusal)
        buttons = (build, button(c, "cancel", "Cancel"))
        return Selection(offer.label, kind, note=offer.note, stats=preview.deltas, buttons=buttons)
    terrain = c.view.board[cell]
    return Selection(title_of(terrain.name), note=terrain.note, buttons=deed_buttons(c, cell))


def _piece_selection(c: Controller, piece: PieceView) -> Selection:
    upgrade = next((o for o in c.game.offers(piece.cell) if isinstance(o.command, Upgrade)), None)
    stats = (upgrade and upgrade.preview.deltas) or tuple(
        Delta(stat.name, "", stat.value) for stat in piece.stats
    )
    record = f"Dealt {piece.dealt}, {counted(piece.kills, 'kill')}" if piece.damage else ""
    buttons = deed_buttons(c, piece.cell)
    return Selection(
        title_of(piece.kind), piece.kind, piece.tier, piece.tiers, record, stats, buttons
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
    own = () if in_hand(c) and not c.view.piece_at(c.cursor.cell) else selection(c).buttons
    return [*own, *shop(c), *deed_buttons(c, None), *toolbar(c)]


def advice(c: Controller) -> Line:
    """The answer to the last action, or else the most useful thing to say."""
    if c.notice:
        return c.notice
    view, key = c.view, c.keys.label
    piece = view.piece_at(c.cursor.cell)
    if (kind := in_hand(c)) and not piece:
        if refusal := _placement(c, kind)[1]:
            return Line(refusal, "bad")
        return Line(f"{key('confirm')} builds it here. {key('next')} or the arrows move.")
    if c.cursor.focus and (offer := deeds(c, c.cursor.cell).get(c.cursor.focus)):
        return Line(offer.refusal, "bad") if offer.refusal else Line(offer.note)
    held = f"{title_of(kind)} stays chosen until {key('cancel')}." if kind else ""
    if c.phase == "wave":
        return Line(held)
    if view.wave == 1 and not c.game.ledger.pieces:
        return Line(
            f"Press {key('choose_1')} to choose a tower, then {key('confirm')} to build it."
        )
    if view.wave == 1 and any(button.allowed for button in shop(c)):
        return Line(f"{key('next')} moves on: build more. {key('start_wave')} starts the wave.")
    met = {arrival.kind for wave in view.forecast[: view.wave - 1] for arrival in wave}
    for arrival in view.forecast[view.wave - 1]:
        if arrival.kind not in met and arrival.note and view.wave > 1:
            return Line(f"New: {title_of(arrival.kind)}, {arrival.note}.", "good")
    return Line(f"{key('start_wave')} starts wave {view.wave}. {held}")
