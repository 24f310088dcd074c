"""Counts what became of one world's mutants."""

import tomllib
from pathlib import Path

from tests.mutants.trials import CRASHES

HARMLESS = Path(__file__).with_name("harmless")
COLUMNS = ("Rules", "Mutants", "Caught", "Raw", "Wording", "Listed", "Survive", "Share", "No crash")


def listed_as_harmless(part):
    path = HARMLESS / f"{part}.toml"
    groups = tomllib.loads(path.read_text(encoding="utf-8"))["group"] if path.exists() else ()
    return {name for group in groups for name in group["mutants"]}


class Tally:
    def __init__(self, part, fates, listed):
        """`fates` says how each mutant is caught. `listed` names those that are judged harmless."""
        self._part, self._fates = part, fates
        # Wording is left out even where it is caught, so that its crashes do not lift the share.
        self._counted = {mutant: how for mutant, how in fates.items() if not mutant.is_wording}
        alive = {mutant: mutant.name for mutant, how in self._counted.items() if not how}
        self.survivors = [mutant for mutant, name in alive.items() if name not in listed]
        self._harmless = len(alive) - len(self.survivors)
        self.wrongly_listed = sorted(listed - set(alive.values()))

    @property
    def row(self):
        every, raw = len(self._fates), sum(map(bool, self._fates.values()))
        caught = [how for how in self._counted.values() if how]
        quiet, missed = len(caught) - caught.count(CRASHES), len(self.survivors)
        left_out = every - len(self._counted), self._harmless
        shares = _share(len(caught), len(caught) + missed), _share(quiet, quiet + missed)
        return self._part, every, raw, _share(raw, every), *left_out, missed, *shares


def table(tallies):
    rows = (COLUMNS, *(tally.row for tally in tallies))
    return "\n".join(f"{name:8}" + "".join(f"{x:>9}" for x in rest) for name, *rest in rows)


def _share(part, whole):
    return f"{part / whole:.1%}" if whole else "-"
