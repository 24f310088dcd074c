"""Everything that touches a user: the command line, the front ends and what they share."""
