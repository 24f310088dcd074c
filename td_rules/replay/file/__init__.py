"""A replay's lines, and how they are read."""
