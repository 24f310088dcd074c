"""Replays: a run as lines of JSON, played back, verified and summed up."""
