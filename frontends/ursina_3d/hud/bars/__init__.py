"""What stands along the window's edges during a run."""
