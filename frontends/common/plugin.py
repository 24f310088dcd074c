"""What a front end is written with. These names keep working for as long as the protocol is 1."""

from frontends.common.advice import advice
from frontends.common.controller import Controller
from frontends.common.frontend import Display, Frontend
from frontends.common.intents import press
from frontends.common.screens import buttons, first_screen, focus, key_help

__all__ = [
    "Controller",
    "Display",
    "Frontend",
    "advice",
    "buttons",
    "first_screen",
    "focus",
    "key_help",
    "press",
]
