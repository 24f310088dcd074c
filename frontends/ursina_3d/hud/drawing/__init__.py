"""What cards are made of: the card itself, its fonts, shapes, parts and colours."""
