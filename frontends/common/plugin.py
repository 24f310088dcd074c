"""What a front end is written with. These names keep working for as long as the protocol is 1."""

from frontends.common.controller import Controller
from frontends.common.frontend import Display, Frontend
from frontends.common.modes.mode import press
from frontends.common.presenters.advice import advice
from frontends.common.presenters.screens import buttons, first_screen, focus, key_help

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
