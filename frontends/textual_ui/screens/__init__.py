"""Lays out what `frontends.common` says, one module for each screen or part of one."""
