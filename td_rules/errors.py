"""Malformed input raises. A well-formed move that the rules forbid is a `Refusal` instead."""


class BadInput(ValueError):
    """A level, replay, command or name that cannot be used. The message is for the user."""
