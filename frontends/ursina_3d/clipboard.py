"""Puts text on the system's clipboard."""

from frontends.common.line import Line


def copy(text: str) -> Line | None:
    """Returns a line for the player if it could not. On Linux it needs xclip, xsel or wl-copy."""
    import pyperclip

    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        return Line("No clipboard was found. The line is printed when you quit.", "warning")
    return None
