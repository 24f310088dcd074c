"""The farm's ground, and what follows from where the pieces stand."""
