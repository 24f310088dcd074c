"""Which events the debugger shows, and stops at."""

from msgspec import Struct, field

from td_rules.events import Event
from td_rules.text import plain, suggest
from td_rules.world import World


class EventFilter(Struct):
    """A filter is words: `hit` keeps that type, `-hit` drops it, and `#4` keeps what names id 4."""

    showing: bool = True
    words: str = ""
    ids: list[int] = field(default_factory=list)
    _kept: frozenset[str] = frozenset()
    _dropped: frozenset[str] = frozenset()

    def set_words(self, text: str, world: World) -> str:
        """Returns what is wrong with the words, if anything is; then nothing has changed."""
        known = [str(kind.__struct_config__.tag) for kind in world.events]
        words, ids = text.lower().replace(",", " ").split(), []
        kept, dropped = set[str](), set[str]()
        for word in words:
            name = word.removeprefix("-")
            if (number := word.removeprefix("#")).isdecimal():
                ids.append(int(number))
            elif name in known:
                (kept if name == word else dropped).add(name)
            else:
                return f"There is no event `{plain(name, 16)}`; {suggest(name, known)}"
        self.words, self.ids = " ".join(words), ids
        self._kept, self._dropped = frozenset(kept), frozenset(dropped)
        return ""

    def wants(self, event: Event) -> bool:
        if event.type in self._dropped or (self._kept and event.type not in self._kept):
            return False
        named = getattr(event, "enemy", None), getattr(event, "tower", None)
        return not self.ids or any(id in self.ids for id in named)
