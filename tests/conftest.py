import os
import tomllib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from solo_arc.rules import entry_points, registry

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own folder of saves and settings, and can reach no model but one on loopback."""
    for name in list(os.environ):
        if name.startswith("OPENAI_") or (
            name.startswith("SOLO_ARC_") and not name.startswith("SOLO_ARC_TEST_")
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")
    monkeypatch.setenv("SOLO_ARC_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "80")
    return tmp_path / "home"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install entry points for one test, as pip would. By default, those of tests/plugin."""

    def forget():
        entry_points.installed.cache_clear()
        registry.ruleset_class.cache_clear()

    def install(**points):
        package = Path(__file__).with_name("plugin")
        project = tomllib.loads((package / "pyproject.toml").read_text())["project"]
        points = points or project["entry-points"][entry_points.GROUP]
        (info := tmp_path / "site" / "plugin-1.0.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text("Name: plugin\nVersion: 1.0\n")
        rows = [f"[{entry_points.GROUP}]", *(f"{name} = {target}" for name, target in points.items())]
        (info / "entry_points.txt").write_text("\n".join(rows))
        for folder in (info.parent, package):
            monkeypatch.syspath_prepend(folder)
        forget()

    yield install
    forget()
