"""Everything in the window that is 3D."""
