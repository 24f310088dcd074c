"""This package draws the board from the view, as glyph tiles or as pixel art."""
