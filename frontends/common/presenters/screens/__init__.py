"""The models of the first and end screens, Help and the options."""
