"""A desktop's own settings may ask for less motion."""

import subprocess
import sys

_SECONDS = 0.5
_GET_ANIMATION = 0x1042  # SPI_GETCLIENTAREAANIMATION
# A command that prints the setting, and what it prints when motion is to be reduced.
_MACOS = [("defaults read com.apple.universalaccess reduceMotion", "1")]
_UNIX = [
    ("gsettings get org.gnome.desktop.a11y.interface reduced-motion", "'reduce'"),  # GNOME 50
    ("gsettings get org.gnome.desktop.interface enable-animations", "false"),
    ("kreadconfig6 --group KDE --key AnimationDurationFactor", "0"),
    ("kreadconfig5 --group KDE --key AnimationDurationFactor", "0"),
]


def prefers_reduced_motion() -> bool:
    if sys.platform == "win32":
        import ctypes

        animates = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_GET_ANIMATION, 0, ctypes.byref(animates), 0)
        return not animates.value
    questions = _MACOS if sys.platform == "darwin" else _UNIX
    return any(_answer(command) == reduced for command, reduced in questions)


def _answer(command: str) -> str:
    try:
        asked = subprocess.run(
            command.split(), stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return asked.stdout.decode(errors="replace").strip()
