"""A save is read by a program that has played nothing, and so has imported little."""

import json
import subprocess
import sys

from support import ROOT, cli, process


def test_the_store_knows_every_released_tag():
    code = """if True:
        import solo_arc.content.settings.schema, solo_arc.saves.known_tags, solo_arc.saves.store
        from solo_arc.records import TAGS
        from solo_arc.rules.registry import rulesets
        list(rulesets())
        print(*TAGS)"""
    known = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    released = json.loads((ROOT / "tests" / "formats" / "2" / "records.json").read_text())
    assert released.keys() - known == set()


def test_each_command_that_reads_a_save_reads_it(tmp_path):
    save = tmp_path / "a.arc"
    cli("play", "first-steps", "--seed", 1, "--save", save, stdin="I climb the wall\n1\n1\n")
    commands = ("verify", "export", "resume", "gm npc --save", "character keep")
    assert [process(*command.split(), save).status for command in commands] == [0] * len(commands)
    assert process("record", save, tmp_path / "a.playtest.yaml").status == 0
