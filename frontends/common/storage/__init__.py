"""The player's files: runs, the profile and the settings."""
