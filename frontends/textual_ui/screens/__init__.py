"""Each module here lays out one screen, or a part of one, from the presenters' models."""
