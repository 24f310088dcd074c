import re
from pathlib import Path

import frontends


def test_no_front_end_reads_a_clock_that_is_coarse_on_windows():
    """There, before Python 3.13, these step by 15.6 ms, which is half of a frame."""
    coarse = re.compile(r"\btime\.(monotonic|time)\b|from time import .*\b(monotonic|time)\b")
    sources = Path(frontends.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if coarse.search(path.read_text(encoding="utf-8"))] == []
