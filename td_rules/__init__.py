"""Polyhold's rules: the same level, seed and commands always give the same events."""

from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.plans import Offer, Preview, Refusal
from td_rules.view import View

__all__ = ["BadInput", "Game", "Level", "Offer", "Preview", "Refusal", "View"]
