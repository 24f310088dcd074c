"""One planted bug: a function of the rules, with a small change."""

from difflib import ndiff
from hashlib import sha256
from typing import NamedTuple


class Mutant(NamedTuple):
    module: str
    function: str
    before: str  # The function's source, without its decorators.
    after: str
    lines: range  # The statement that it changes. It can show only where one of these lines runs.
    is_wording: bool = False

    @property
    def digest(self):
        """This stays the same until its function is edited."""
        text = "\0".join((self.module, self.function, self.before, self.after))
        return sha256(text.encode()).hexdigest()[:16]

    @property
    def name(self):
        """This stays the same until the very line that it changes is edited."""
        old, new = self._changed()
        change = " ".join(new) or f"without {old[0]}"
        return f"{self.module.rpartition('.')[2]}.{self.function}: {change}"

    @property
    def diff(self):
        old, new = self._changed()
        place = f"{self.module.replace('.', '/')}.py:{self.lines[0]} in {self.function}"
        return "\n".join((place, *(f"  - {x}" for x in old), *(f"  + {x}" for x in new)))

    def _changed(self):
        before, after = (
            [x.strip() for x in text.splitlines()] for text in (self.before, self.after)
        )
        changes = list(ndiff(before, after))
        return ([x[2:] for x in changes if x[0] == sign and x[2:]] for sign in "-+")
