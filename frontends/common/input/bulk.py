"""Batches that need no aiming: upgrade all of a kind or a whole wall, and repeat a build phase."""

from collections import Counter

from msgspec.structs import replace

from frontends.common.input import shapes
from frontends.common.input.batch_placement import lines_over, name_of_kind
from frontends.common.input.offers import Offers, kind_of
from frontends.common.input.trial import Batch, Trial, preview_of
from td_rules.commands import Build, Command, Sell, StartWave, Upgrade
from td_rules.game import Game
from td_rules.grid import Cell, in_rectangle
from td_rules.plans import Offer
from td_rules.replay.recording import RecordedGame
from td_rules.view import PieceView


def peers_of(game: Game, piece: PieceView) -> list[PieceView]:
    return [p for p in game.view().pieces if (p.kind, p.tier) == (piece.kind, piece.tier)]


def upgrade_all(game: Game, piece: PieceView, unlock: Offer | None) -> Batch:
    """Raises each piece of this kind and tier by one, after the `unlock` that this may need."""
    trial, peers = Trial(game), peers_of(game, piece)
    if unlock:
        trial.give(unlock.command)
    trial.give(Upgrade(piece.cell))
    # In some worlds one upgrade raises them all.
    for other in peers_of(trial.game, piece):
        if other.id != piece.id:
            trial.give(Upgrade(other.cell))
    name = name_of_kind(piece.kind)
    several = f"{len(peers)} {name}{'es' if name.endswith(('s', 'sh', 'ch', 'x')) else 's'}"
    what = f"upgrade {several if len(peers) > 1 else f'the {name}'} to tier {piece.tier + 2}"
    return trial.batch(f"unlock and {what}" if unlock else what, tuple(p.cell for p in peers))


def upgrade_wall(game: Game, offers: Offers, piece: PieceView, wanted: str | None) -> Batch | None:
    """Lays the next better wall, or the `wanted` one, over all of this wall that is joined up."""
    built = offers.build_offers()
    if game.phase != "build" or piece.kind not in built or built[piece.kind].aim != "line":
        return None
    view = game.view()
    same = {p.cell for p in view.pieces if p.kind == piece.kind}
    # A wall goes on through a tower that was set into it, and through a stretch of another wall.
    solid = {
        p.cell for p in view.pieces if p.damage or (p.kind in built and built[p.kind].aim == "line")
    }
    tiles = tuple(sorted(shapes.connected(piece.cell, solid) & same))

    def lay_best() -> Batch | None:
        ways: list[tuple[str, Offer | None]] = [
            (kind, None)
            for kind in sorted(built, key=lambda kind: built[kind].preview.price)
            if built[kind].aim == "line" and kind != piece.kind
        ]
        locked = (o for o in offers.at(None) if o.lock and not o.refusal)
        ways += [(kind_of(o), o) for o in locked if kind_of(o) not in ("", *built)]
        trial = Trial(game)
        for kind, unlock in sorted(ways, key=lambda way: way[0] != wanted):
            if unlock:
                trial = Trial(game)
                trial.give(unlock.command)
            if trial.could(Build(kind, piece.cell)):
                for command in lines_over(kind, tiles):
                    trial.give(command)
                what = f"lay {name_of_kind(kind)} over {len(tiles)} {name_of_kind(piece.kind)}"
                return trial.batch(f"unlock and {what}" if unlock else what, tiles)
        return None

    return offers.keep(("wall", tiles, wanted), lay_best)


def repeat(game: RecordedGame, offers: Offers) -> Batch | None:
    """Does again what was done on tiles in the last build phase, where the wave has undone it."""
    if game.phase != "build" or not (commands := _last_build_phase(game)):
        return None
    trial, tiles, warning = Trial(game), list[Cell](), ""
    anywhere = {offer.command.verb for offer in offers.at(None)}
    for at, command in commands:
        # An upgrade or a setting is repeated only for a piece that is itself built again.
        if (command.verb in anywhere or not game.view().piece_at(at)) and trial.could(command):
            shown = preview_of(trial.game, command)
            tiles += shown.footprint
            warning = shown.warning if not trial.commands else warning
            trial.give(command)
    if not trial.commands:
        return None
    counts = Counter(name_of_kind(command.verb) for command in trial.commands)
    parts = ", ".join(verb if n == 1 else f"{verb} x{n}" for verb, n in counts.items())
    batch = trial.batch(f"repeat {parts}", tuple(dict.fromkeys(tiles)))
    return replace(batch, preview=replace(batch.preview, warning=warning))


def _last_build_phase(game: RecordedGame) -> list[tuple[Cell, Command]]:
    """Phases in which nothing was done on a tile are passed over, and so is what was sold."""
    found: list[tuple[Cell, Command]] = []
    sales: list[Sell] = []
    earlier = False
    for command in (order.command for order in reversed(game.orders) if order.after is None):
        if isinstance(command, StartWave):
            if found:
                break
            earlier = True
        elif earlier and isinstance(command, Sell):
            sales.append(command)
        elif earlier and (at := getattr(command, "at", None)):
            ends = at, getattr(command, "to", None) or at
            if not any(all(in_rectangle(e, s.at, s.to or s.at) for e in ends) for s in sales):
                found.append((at, command))
    return found[::-1]
