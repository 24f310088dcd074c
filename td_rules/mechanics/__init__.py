"""Rules that are not bound to one world. Worlds compose them."""
