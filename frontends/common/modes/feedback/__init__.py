"""What a run's events turn into: effects, moments and the log."""
