"""This package has two plug-ins for Polyhold: the world `attic` and the front end `lines`."""
