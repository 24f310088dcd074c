"""The tests that every world and front end must pass, which `pytest --contracts` runs."""

import os

import pytest

pytest.register_assert_rewrite(f"{__name__}.players")
# This sound card plays to nobody. Ursina opens it on import, so no fixture is early enough.
os.environ["ALSOFT_DRIVERS"] = "null"
