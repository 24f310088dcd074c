"""The `polyhold` command."""
