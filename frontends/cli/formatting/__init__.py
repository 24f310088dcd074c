"""Turns results into text, tables and JSON."""
