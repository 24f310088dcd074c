"""Stored runs: their names, and how they are written, resumed and removed."""
