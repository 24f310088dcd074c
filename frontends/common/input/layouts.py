"""Keys go by the character typed, so a keyboard layout of another script needs some care."""

import unicodedata
from string import ascii_lowercase

# These are the letters on the keys A to Z of the usual Russian and Greek layouts.
_WHOLE_LAYOUTS = ("фисвуапршолдьтщзйкыегмцчня", "αβψδεφγηιξκλμνοπ;ρστθωςχυζ")
# These are on the key C in Hebrew, Arabic, Persian, Thai, Korean, Georgian and Bulgarian.
_ON_C = "בؤزแㅊცъ"
_LATIN = {
    **{
        own: latin
        for row in _WHOLE_LAYOUTS
        for own, latin in zip(row, ascii_lowercase, strict=True)
    },
    **dict.fromkeys(_ON_C, "c"),
}


def latin_shortcut(key: str) -> str:
    """Ctrl and a letter of another script stands for the Latin letter on the same key."""
    letter = key.removeprefix("ctrl+")
    if letter == key or letter.isascii():
        return key
    return f"ctrl+{_LATIN.get(letter, letter)}"


def is_of_another_script(key: str) -> bool:
    """Marks count as letters, since Indic and Thai layouts have them on keys of their own."""
    return (
        len(key) == 1
        and unicodedata.category(key)[0] in "LM"
        and not unicodedata.name(key, "").startswith("LATIN")
    )
