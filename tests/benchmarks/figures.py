"""Repeats a measurement, and prints what came of it."""

import gc
import time
import tracemalloc
from statistics import median


def cpu(action):
    """The seconds that it took, and its result."""
    gc.collect()
    began = time.process_time()
    result = action()
    return time.process_time() - began, result


def peak_bytes(action):
    gc.collect()
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def report(what, unit, measure, repeats=5):
    values = [measure() for _ in range(repeats)]
    print(f"{what:58}{median(values):7.2f} {unit:3} ({min(values):.2f} to {max(values):.2f})")


def compare(what, unit, one, other, target, repeats):
    """Measures the two in turn, so that a busy machine slows both alike."""
    pairs = [(one(), other()) for _ in range(repeats)]
    ratios = [a / b for a, b in pairs]
    a, b = map(median, zip(*pairs, strict=True))
    spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
    print(f"{what:58}{median(ratios):7.2f} x   {spread}; {a:.4g} and {b:.4g} {unit}; {target}")
