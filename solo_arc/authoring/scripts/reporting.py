"""What came of some scripts: for the screen, as JSON and as JUnit XML."""

import re
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree import ElementTree

from solo_arc.authoring.scripts.coverage import Coverage, coverage
from solo_arc.authoring.scripts.runner import ScriptRun
from solo_arc.authoring.scripts.transcripts import approved_path
from solo_arc.output_line import Line, as_text
from solo_arc.session.reply import Reply
from solo_arc.text import counted, one_line, plain, shorten

_SUITE = "solo-arc playtest"
JUNIT_MARK = f'<testsuites name="{_SUITE}"'
MOST_TURNS = 12
MOST_DIFF = 40
MOST_UNTOUCHED = 8
_NOT_XML = re.compile("[\ufffe\uffff]")


def coverages(runs: Sequence[ScriptRun]) -> list[Coverage]:
    """One for each written scenario, over all of its scripts."""
    scenarios = dict.fromkeys(run.script.scenario for run in runs if run.script.file.scenario)
    return [
        coverage(each, [run.touched for run in runs if run.script.scenario is each]) for each in scenarios
    ]


def _headline(run: ScriptRun) -> str:
    if not run.failures:
        return f"The game no longer matches {approved_path(run.script.path)}."
    said, _ = run.turns[-1]
    step = "the opening" if said is None else f'step {len(run.turns) - 1}, "{shorten(said, 50)}"'
    return f"{run.script.path}:{run.failures[0][0]}: {step}"


def _turn_row(number: int, said: str | None, reply: Reply) -> tuple[str, ...]:
    rolls = [str(line).removesuffix(f" ({line.detail})") for line in reply.lines if line.kind == "roll"]
    now = ", ".join(filter(None, (reply.scene, reply.view.status[0], reply.ending)))
    result = "\n".join([*rolls, f"refused: {reply.error}" if reply.error else f"→ {now}"])
    return ("", "(start)", result) if said is None else (str(number), shorten(said, 30), result)


def failure_lines(run: ScriptRun) -> Iterator[Line]:
    yield Line("heading", _headline(run))
    if run.diff:
        yield from (Line("command", row) for row in run.diff[:MOST_DIFF])
        if more := run.diff[MOST_DIFF:]:
            yield Line("command", f"…and {counted(len(more), 'more line')}.")
        yield Line("hint", "If the change is meant, approve it with --update.")
        return
    for line, each in run.failures:
        rows = (("expected", each.expected), ("actual", each.actual))
        yield Line("table", f"Line {line}: {each.what}", rows=rows)
    turns = tuple(_turn_row(number, *turn) for number, turn in enumerate(run.turns))
    last = f" (the last {MOST_TURNS})" if len(turns) > MOST_TURNS else ""
    yield Line("table", f"The turns that led there{last}", rows=turns[-MOST_TURNS:])


def _coverage_line(found: Coverage, whole: bool) -> Line:
    rows = []
    for what, total, names in (
        ("scenes", found.scenes, found.untouched_scenes),
        ("choices", found.choices, found.untouched_choices),
    ):
        shown = names if whole else names[:MOST_UNTOUCHED]
        more = (
            f" and {len(names) - len(shown)} more (--coverage lists them)" if len(shown) < len(names) else ""
        )
        never = f"never touched: {', '.join(shown)}{more}" if names else ""
        rows.append((f"{total - len(names)}/{total}", what, never))
    return Line("table", f"Coverage of {found.scenario}", rows=tuple(rows))


def screen_lines(runs: Sequence[ScriptRun], whole_coverage: bool) -> Iterator[Line]:
    for run in runs:
        steps = counted(len(run.script.file.steps), "step")
        detail = f"{steps}; wrote {approved_path(run.script.path).name}" if run.approved else steps
        yield Line("roll", str(run.script.path), detail, run.passed, "passed" if run.passed else "FAILED")
    for run in runs:
        if not run.passed:
            yield from failure_lines(run)
    yield from (_coverage_line(found, whole_coverage) for found in coverages(runs))
    passed = sum(run.passed for run in runs)
    yield Line("heading", f"{passed} passed, {len(runs) - passed} failed")


def as_json(runs: Sequence[ScriptRun]) -> dict[str, Any]:
    passed = sum(run.passed for run in runs)
    return {
        "passed": passed,
        "failed": len(runs) - passed,
        "scripts": [_script_json(run) for run in runs],
        "coverage": [found._asdict() for found in coverages(runs)],
    }


def _script_json(run: ScriptRun) -> dict[str, Any]:
    step = len(run.turns) - 1
    failures = [
        {"line": line, "step": step, "what": each.what, "expected": each.expected, "actual": each.actual}
        for line, each in run.failures
    ]
    turns = [{"input": said, "text": reply.text, "error": reply.error} for said, reply in run.turns]
    return {
        "file": str(run.script.path),
        "passed": run.passed,
        "failures": failures,
        "turns": turns if failures else [],
        "diff": run.diff,
        "approved": run.approved,
    }


def junit(runs: Sequence[ScriptRun]) -> str:
    """A test case for each script."""
    totals = {
        "name": _SUITE,
        "tests": str(len(runs)),
        "failures": str(sum(not run.passed for run in runs)),
        "errors": "0",
        "time": f"{sum(run.seconds for run in runs):.3f}",
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals)
    for run in runs:
        path, title = one_line(str(run.script.path)), run.script.scenario.title
        case = ElementTree.SubElement(
            suite, "testcase", classname=title, name=path, file=path, time=f"{run.seconds:.3f}"
        )
        if not run.passed:
            failure = ElementTree.SubElement(case, "failure", message=one_line(_headline(run)))
            failure.text = plain(as_text(failure_lines(run)))
    ElementTree.indent(root)
    text = _NOT_XML.sub("", ElementTree.tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'
