"""Floors under the ranker's rates on its tuning set, so that a change cannot quietly spoil them."""

from pathlib import Path
from runpy import run_path

import pytest

from solo_arc.intent.reader import Reader

BENCHMARK = run_path(str(Path(__file__).parents[2] / "benchmarks" / "understanding.py"))


@pytest.mark.parametrize(("name", "options"), [("adventures", 0.66), ("samples", 0.82)])
def test_rates_on_the_tuning_set(name, options):
    reader = Reader()
    cases = BENCHMARK["cases"](BENCHMARK["IN_SCENE"] / f"{name}.tsv", BENCHMARK["screens"]())
    counts = BENCHMARK["rates"]([(case, reader.rank(case.text, case.situation).candidates) for case in cases])
    rates = {figure: count / total for figure, (count, total) in counts.items()}
    assert rates["option"] >= options
    assert rates["option first or asked"] >= 0.9
    assert rates["topic"] >= 0.75
    assert rates["musing"] >= 0.95
    assert rates["wrong option"] <= 0.015
    assert rates["wrong and sure"] <= 0.01
