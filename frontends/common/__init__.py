"""What all front ends share, and the hook through which scripts play."""

from frontends.common.hook import Defense

__all__ = ["Defense"]
