"""These play the real front ends with real keys."""
