"""All that differs between the island's level formats."""

from msgspec import Struct

from td_rules.plugin import Table


class Format(Struct, frozen=True, kw_only=True):
    pads_keep_reload: bool  # A new tower waits out the reload of the one that was sold there.
    skips_doomed: bool  # Towers pass over an enemy that shots in flight will kill.
    has_traits: bool  # A kind of enemy may have traits, a name, a look and a letter.


_RELEASED = Format(pads_keep_reload=False, skips_doomed=False, has_traits=False)
_CURRENT = Format(pads_keep_reload=True, skips_doomed=True, has_traits=True)


def read_format(top: Table) -> Format:
    return _RELEASED if top.whole("format", 1) == 1 else _CURRENT
