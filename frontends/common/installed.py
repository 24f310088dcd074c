"""The names of the installed front ends, which can be listed without loading any."""

from td_rules.entry_points import entry_names

GROUP = "polyhold.frontends"


def frontend_names() -> list[str]:
    return sorted(entry_names(GROUP))
