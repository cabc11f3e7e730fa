"""A yard with a lock, a trap and a brute, for a party of any ruleset."""

import textwrap

import pytest
import yaml
from support import start

STATS = {"arc": "agility", "kup": "agility", "nd6": "dexterity"}
SKILLED = {"arc": 90, "kup": 9, "nd6": 4}
YARD = """
    format: 2
    rules: {rules}
    items: {{key: {{name: Iron key}}}}
    clues: {{way: There is a back way.}}
    cast:
      pell:
        name: Corporal Pell
        skills: {{Tracking: {{value: {skilled}, stat: {stat}}}}}
        topics: {{yard: {{text: There is a back way., learn: way}}}}
      brute: {{name: The brute}}
    scenes:
      a:
        rest: true
        choices:
          pick: {{text: Pick the lock, check: {{skill: Lockpicking, stat: {stat}}}}}
          track: {{text: Follow the prints, check: {{skill: Tracking, stat: {stat}}}}}
          grab: {{text: Grab the key, then: {{give: key}}}}
          open: {{text: Open the door, if: has("key"), then: {{take: key, goto: b}}}}
          trap: {{text: Spring the trap, then: {{harm: 99}}}}
          hire: {{text: Hire Pell, if: not along("pell"), then: {{join: pell}}}}
          sack: {{text: Sack Pell, if: along("pell"), then: {{leave: pell}}}}
          betray: {{text: Turn on Pell, fight: pell}}
          fight: {{text: Fight the brute, fight: brute, success: {{goto: won}}, flee: {{}}}}
          bout: {{text: Spar with the brute, fight: brute, defeat: {{}}}}
          walk: {{text: Walk on, then: {{goto: b}}}}
      b: {{choices: {{back: {{text: Go back, then: {{goto: a}}}}}}}}
      won: {{ending: win}}
"""


@pytest.fixture(params=STATS)
def rules(request):
    return request.param


@pytest.fixture
def yard(rules, tmp_path):
    text = textwrap.dedent(YARD.format(rules=rules, stat=STATS[rules], skilled=SKILLED[rules]))
    (path := tmp_path / "yard.yaml").write_text(f"{text}title: The Yard\nstart: a\n")
    return path


@pytest.fixture
def heroes(rules, tmp_path):
    """Three heroes' files. Two share a surname, and only Sable can pick a lock."""
    lockpicking = {"Lockpicking": {"value": SKILLED[rules], "stat": STATS[rules]}}
    paths = []
    for name, skills in (("Ada Stone", {}), ("Sable Quill", lockpicking), ("Bram Stone", {})):
        paths.append(tmp_path / f"{name.split()[0].lower()}.yaml")
        paths[-1].write_text(yaml.safe_dump({"name": name, "rules": rules, "skills": skills}))
    return paths


@pytest.fixture
def party(yard, heroes):
    return start(yard, party=heroes)


@pytest.fixture
def alone(yard, heroes):
    return start(yard, hero=heroes[0])
