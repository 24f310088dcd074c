"""What earlier passes found, so that a later one tries only survivors, and only on new replays."""

import msgspec
from msgspec import Struct

from tests.mutants.trials import first_to_catch


class Result(Struct, array_like=True):
    passed: set[str] = set()
    caught_by: str = ""  # Replays go by their digests, so one that is edited counts as new.
    how: str = ""


class Results:
    def __init__(self, path, fresh=False):
        self._path, self._known = path, {}
        if path.exists() and not fresh:
            self._known = msgspec.json.decode(path.read_bytes(), type=dict[str, Result])

    def how_caught(self, mutant, witnesses):
        """Returns how the mutant is caught, or "" if it survives."""
        result = self._known.setdefault(mutant.digest, Result())
        if any(witness.digest == result.caught_by for witness in witnesses):
            return result.how
        untried = [w for w in witnesses if w.digest not in result.passed and w.covers(mutant)]
        witness, result.how = first_to_catch(mutant, untried) or (None, "")
        result.caught_by = witness.digest if witness else ""
        for passed in untried:
            if passed is witness:
                break
            result.passed.add(passed.digest)
        return result.how

    def save(self):
        draft = self._path.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(self._known))
        draft.replace(self._path)
