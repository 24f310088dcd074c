"""Reports all the problems of a level or a settings file as one error."""

from td_rules.errors import BadInput
from td_rules.levels.line_numbers import Lines
from td_rules.levels.table import Problem

_MAX_PROBLEMS = 20


class Mistakes(BadInput):
    """The message lists the first few of a file's problems; `report` can list them all."""

    def __init__(self, source: str, problems: list[str]) -> None:
        self._source, self._problems = source, problems
        super().__init__(self.report(_MAX_PROBLEMS))

    def report(self, most: int | None = None) -> str:
        count, told = len(self._problems), self._problems[:most]
        if count == 1:
            return f"{self._source}: {told[0]}"
        rest = [f"and {count - len(told)} more"] if count > len(told) else []
        return "\n  ".join([f"{self._source}: {count} problems", *told, *rest])


def mistakes(source: str, problems: list[str], toml: str = "") -> Mistakes:
    """Returns an error that lists the problems by line, where their lines can be found."""
    lines = Lines(toml)
    placed = [((lines.of(p.place) if isinstance(p, Problem) else 0) or 0, p) for p in problems]
    placed.sort(key=lambda pair: pair[0])
    return Mistakes(source, [f"line {line}: {text}" if line else text for line, text in placed])
