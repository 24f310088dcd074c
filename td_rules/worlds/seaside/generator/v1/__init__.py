"""Version 1 of the seaside's generator. Codes name its levels, so what it makes may never change.

It therefore states every number, owns both of its players, and imports only the rules.
"""
