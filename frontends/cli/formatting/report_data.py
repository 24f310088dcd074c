"""Turns an audited run into the plain data that `report --json` prints and its tables show."""

from collections import Counter
from typing import Any

from msgspec.structs import asdict

from td_rules.replay.results.audit import Audit
from td_rules.replay.results.ledger import WaveAccount

type Figures = dict[str, Any]


def figures(audit: Audit) -> Figures:
    header, ledger = audit.replay.header, audit.ledger
    pieces = [_piece(audit, number) for number in ledger.pieces]
    kinds = dict.fromkeys(piece["kind"] for piece in pieces)
    return {
        "file": audit.replay.source,
        "world": header.level.world.name,
        "level": header.level.name,
        "seed": header.seed,
        "rules": {"recorded": header.rules, "today": header.level.world.revision},
        "assists": header.assists,
        "unrecorded": audit.unrecorded,
        "end": asdict(audit.end),
        "currencies": audit.currencies,
        "waves": [_wave(audit, account) for account in ledger.waves],
        "kinds": [_kind(audit, [p for p in pieces if p["kind"] == kind]) for kind in kinds],
        "towers": pieces,
    }


def _wave(audit: Audit, account: WaveAccount) -> Figures:
    enemies = ("spawned", "killed", "leaked", "retreated")
    money = ("earned", "spent", "refunded", "purse")
    return {
        "wave": account.wave,
        "began": account.began,
        "ticks": account.ticks,
        "lives": account.lives,
        "damage": account.damage,
        **{name: dict(getattr(account, name)) for name in enemies},
        **{name: {c: getattr(account, name)[c] for c in audit.currencies} for name in money},
    }


def _piece(audit: Audit, number: int) -> Figures:
    piece, cost = audit.ledger.pieces[number], audit.costs.get(number, Counter())
    return {
        "id": number,
        "kind": piece.kind,
        "at": piece.cell,
        "tier": piece.tier,
        "gone": piece.gone or None,
        **{name: getattr(piece, name) for name in ("shots", "damage", "kills", "harvest")},
        **_value(audit, piece.damage, cost),
    }


def _kind(audit: Audit, pieces: list[Figures]) -> Figures:
    sums = {name: sum(p[name] for p in pieces) for name in ("shots", "damage", "kills", "harvest")}
    return {
        "kind": pieces[0]["kind"],
        "count": len(pieces),
        "gone": sum(piece["gone"] is not None for piece in pieces),
        **sums,
        **_value(audit, sums["damage"], sum((Counter(p["cost"]) for p in pieces), Counter())),
    }


def _value(audit: Audit, damage: int, cost: Counter[str]) -> Figures:
    """Value for money is damage for each 100 of the main currency; a gift has none."""
    paid = cost[audit.currencies[0]]
    return {
        "cost": {name: cost[name] for name in audit.currencies},
        "value": damage * 100 // paid if paid else None,
    }
