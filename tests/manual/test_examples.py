"""The manual's examples, run in the order of each page."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, cli, start

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RUNNABLE = re.compile(r"^solo-arc |^```python", re.MULTILINE)
ANSWERS = "Ann\n" + "\n" * 20


@pytest.fixture
def readers_files(tmp_path, monkeypatch, home):
    """The files that the examples speak of as the reader's own."""
    monkeypatch.chdir(tmp_path)
    Path("rumours.txt").write_text("- The well is dry.\n- The miller is rich.")
    start(save=home / "saves" / "my-campaign.arc").close()


def run(line):
    command = re.sub(r" [<>] \S+", "", line)
    ran = cli(*shlex.split(command, comments=True)[1:], stdin=ANSWERS if " new" in command else "")
    assert ran.status == line.endswith("exit status 1"), (line, ran)
    return ran


@pytest.mark.parametrize(
    "page", [p for p in PAGES if RUNNABLE.search(p.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_do_what_the_page_says(page, readers_files):
    """A YAML block that starts with a file's name is that file. Text right after a command is its output."""
    ran = None
    for gap, kind, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        if kind == "yaml" and re.match(r"# \S+\.yaml\n", block):
            Path(block.split()[1]).write_text(block, encoding="utf-8")
        elif kind == "text" and ran and not gap.strip():
            assert ran.out == block
        elif kind == "python":
            exec(block, {})
        elif kind == "sh":
            # An example that names a model server is left to the tests that stand in for one.
            for line in block.splitlines():
                if line.startswith("solo-arc ") and "--base-url" not in line:
                    ran = run(line)


def test_the_picture_is_drawn_from_real_play(tmp_path):
    subprocess.run([sys.executable, ROOT / "docs" / "picture.py", tmp_path / "play.svg"], check=True)
    assert "Getting&#160;married&#160;Saturday" in (tmp_path / "play.svg").read_text("utf-8")
