"""Input past the stated limits is refused within 2 s and 300 MB: python benchmarks/hostile.py"""

import os
import tempfile
from pathlib import Path

from measure import SOLO_ARC, cost, show

HEAD = "format: 1\ntitle: T\nhero: {name: Ann}\nstart: a\n"
HEAD_2 = HEAD.replace("format: 1", "format: 2")
END = "scenes: {a: {ending: win}}\n"


def scene(choices: str, more: str = "") -> str:
    return f"{HEAD}{more}scenes:\n  a:\n    choices:\n{choices}"


def gate(condition: str) -> str:
    return scene(f"      c: {{text: C, if: '{condition}', then: {{}}}}\n")


def many(pattern: str, count: int) -> str:
    return "".join(pattern.replace("#", str(n)).replace("@", str(n + 1)) for n in range(count))


SCENARIOS = {
    "a 10 MB file": "#" * 10_000_000,
    "deep nesting": "a: " + "[" * 4_000_000,
    "an alias bomb": "a0: &a0 [x, x]\n" + many("a@: &a@ [*a#, *a#]\n", 60),
    "a text bomb": f"a: &a {'x' * 4_000_000}\nb: [{'*a, ' * 100_000}]",
    "a million values": "a: [" + "x, " * 1_000_000 + "]",
    "90,000 unknown keys": HEAD + END + many("key#: 1\n", 90_000),
    "10,000 unknown scenes": HEAD
    + "scenes:\n"
    + many("  scene_number_#: {on_enter: {goto: scene_numbr_#}}\n", 10_000),
    "20,000 choices": scene(many("      c#: {text: C, then: {}}\n", 20_000)),
    "unknown variables among 20,000": scene(
        many("      c#: {text: C, if: varaible_#, then: {}}\n", 99),
        "vars:\n" + many("  variable_#: 1\n", 20_000),
    ),
    "50,000 skills": HEAD.replace("Ann}", "Ann, skills: {" + many("Skill #: 1, ", 50_000) + "}}") + END,
    "a huge power": gate("9 ** 9 ** 9"),
    "a deep condition": gate("(" * 490 + "1" + ")" * 490),
    "a long condition": gate("1 + " * 1_000_000 + "1"),
    "10,000 nested braces": f"{HEAD_2}scenes: {{a: {{text: '{'{cycle: a|' * 10_000}{'}' * 10_000}'}}}}",
    "a file that includes itself": f"{HEAD_2}include: [hostile.yaml]\n{END}",
    "triggers without end": HEAD_2
    + "vars: {n: 0}\ntriggers: {t: {if: n >= 0, once: false, goto: a}}\nscenes: {a: {on_enter: {goto: a}}}",
    "calls without end": HEAD_2 + "scenes: {a: {on_enter: {call: a}}}",
    "20,000 of the cast": HEAD_2
    + END
    + "cast:\n"
    + many("  c#: {name: C, topics: {t: {learn: x#}}}\n", 20_000),
    "25,000 topics of one person": HEAD_2
    + END
    + "cast:\n  c:\n    name: C\n    topics:\n"
    + many("      t#: {learn: x#}\n", 25_000),
}
TYPED = {
    "a kept idea of 50,000 brackets": "/keep " + "[" * 49_000,
    "a fight of 600 names": "/fight " + "a, " * 600,
    "a link of 390 joins": "/link " + "a to " * 390,
    "a secret of 990 colons": "/secret " + "a:" * 990,
    "a condition of 990 words": "/mark me " + "a " * 990,
    "990 faces": "1 " * 990 + "x",
}
DICE = ["999999999d6", "1d999999999999", "1d1!", "1d6+" * 20_000 + "1"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLO_ARC_HOME"] = folder
        path, costs = Path(folder) / "hostile.yaml", {}
        for name, text in SCENARIOS.items():
            path.write_text(text)
            costs[name] = cost([*SOLO_ARC, "play", path])
        costs |= {f"roll {dice[:16]}": cost([*SOLO_ARC, "roll", dice]) for dice in DICE}
        assert all(each.status == 2 for each in costs.values()), costs
        costs["roll 1000d10000! (allowed)"] = cost([*SOLO_ARC, "roll", "1000d10000!"])
        costs["a typed line of 20 MB"] = cost([*SOLO_ARC, "play", "first-steps"], "x" * 20_000_000)
        party = [*SOLO_ARC, "play", "--journal", "--party", "odile,tobit"]
        costs |= {name: cost(party, line) for name, line in TYPED.items()}
        for name, each in costs.items():
            show(name, each.seconds, "s", most=2)
        show("The most memory of any", max(each.megabytes for each in costs.values()), "MB", most=300)


if __name__ == "__main__":
    main()
