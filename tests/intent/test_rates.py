"""Floors under the ranker's rates on lines that it was not fitted on, so that a change cannot quietly spoil
them.
"""

from pathlib import Path
from runpy import run_path

import pytest

from solo_arc.intent.reader import Reader

LINES = run_path(str(Path(__file__).parents[2] / "benchmarks" / "labelled_lines.py"))


@pytest.mark.parametrize("name", ["oblique", "gamebook"])
def test_rates_on_the_validation_sets(name):
    reader, cases = Reader(), LINES["cases_in"](LINES["SETS"] / "validation", name)
    counts = LINES["rates"]([(case, reader.rank(case.text, case.situation).candidates) for case in cases])
    rates = {figure: count / total for figure, (count, total) in counts.items()}
    assert rates["option"] >= 0.7
    assert rates["option first or asked"] >= 0.82
    assert rates["topic"] >= 0.78
    assert rates["musing"] >= 0.85
    assert rates["wrong option"] <= 0.05
    assert rates["wrong and sure"] <= 0.02
