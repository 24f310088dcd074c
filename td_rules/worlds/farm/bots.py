"""Players that show what the farm's level asks for."""

from collections.abc import Callable, Mapping

from td_rules.world import Bot

BOTS: Mapping[str, Callable[[int], Bot]] = {"idle": lambda seed: lambda seat: None}
