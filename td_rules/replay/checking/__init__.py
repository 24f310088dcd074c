"""Replays under today's rules: verifying, comparing and recording them again."""
