"""Presenters turn a mode's state into frozen models, which a front end draws."""
