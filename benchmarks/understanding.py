"""How well, and how fast, typed text is read.

    python benchmarks/understanding.py [--misses] [--fit] [--lines FILE.tsv --screens FILE.jsonl]
                                       [TABLE_TALK.jsonl]

Each line of the optional file is {"text": ..., "skill": ...}, where the skill is one of the eighteen below.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solo_arc.intent import ranking
from solo_arc.intent.candidates import Candidate
from solo_arc.intent.evidence import WEIGHTS, Evidence, fitted_weights
from solo_arc.intent.option_network import NETWORK, OptionNetwork, fitted_network
from solo_arc.intent.phrase_scoring import scales
from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Known, Listed, Reading, Situation
from solo_arc.rules.arc.sheet_rules import STAT_FOR
from solo_arc.session.input_context import situation as situation_of

TYPED = Path(__file__).parent.parent / "tests" / "intent" / "typed"
IN_SCENE = TYPED.with_name("in_scene")
FOLDS = 5
SHRINKAGE = 1.0
EXPECTED = 0.7
"""The size of weight that shrinkage pulls towards."""
AGAINST = ("other_", "only_says")
"""Signs that can only count against a subject. But for the base rate, the rest only count for it."""
MEMBERS, UNITS, STEPS = 6, 12, 300
"""The option network is the mean of several small ones, each from its own random start."""
DROPOUT = 0.15
"""The share of signs hidden at each step, so that no one of them is trusted alone."""
DECAY = {"inward": 2.0, "outward": 2.0, "direct": 1.0}
TURNS = ("option", "goal", "skill")
EIGHTEEN = (
    "Acrobatics, Animal Handling, Arcana, Athletics, Deception, History, Insight, Intimidation, "
    "Investigation, Medicine, Nature, Perception, Performance, Persuasion, Religion, Sleight of Hand, "
    "Stealth, Survival"
)
SHEET = tuple(map(Known, EIGHTEEN.split(", ")))


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


def is_right(reading: Reading, stats: str, names: str) -> bool:
    """The right kind, a fitting stat and a sensible name, all in the first proposal."""
    if reading.kind != ("active" if names else "reflexive" if stats else "no_roll"):
        return False
    if not stats:
        return True
    best = reading.proposals[0]
    named = not names or any(
        word.startswith(tuple(names.split())) for word in str(best.skill).lower().split()
    )
    return named and STAT_FOR[best.aptitude][0].upper() in stats


def describe(text: str, reading: Reading) -> str:
    return f"    {text} -> {reading.kind} {[(p.skill, p.aptitude) for p in reading.proposals[:3]]}"


def typed_actions(reader: Reader, misses: bool) -> None:
    for path in sorted(TYPED.glob("*.txt")):
        read = [(text, reader.read(text, Situation()), labels) for text, *labels in rows(path)]
        wrong = [describe(text, reading) for text, reading, labels in read if not is_right(reading, *labels)]
        print(
            f"typed, {path.stem}: {len(read) - len(wrong)} of {len(read)} ({1 - len(wrong) / len(read):.0%})"
        )
        if misses:
            print(*wrong, sep="\n")


def table_talk(reader: Reader, label: str, lines: list[list[str]]) -> None:
    """Strictly, a reading with no roll is a miss. Leniently, the rolls that it keeps in reserve count."""
    read = [(reader.read(text, Situation(skills=SHEET)), skill) for text, skill in lines]
    for how, reserve in (("strictly", False), ("with reserves", True)):
        offers = [
            ([each.skill for each in reading.proposals or (reading.otherwise if reserve else ())], skill)
            for reading, skill in read
        ]
        first, three = (
            sum(skill in offered[:top] for offered, skill in offers) / len(read) for top in (1, 3)
        )
        print(f"table talk, {label} ({len(read)}), {how}: {first:.0%} first, {three:.0%} in the top three")


class Case(NamedTuple):
    """A labelled line. `wanted` is an option's or a topic's input, or else `goal`, `musing` or `other`."""

    screen: str
    text: str
    group: str
    wanted: str
    situation: Situation
    fitting: Sequence[str] = ()
    """Where several answers would do, all of them."""


def adventure_cases() -> list[Case]:
    """The lines of `adventure_lines.py`, in which any reaction counts as a topic."""
    import adventure_lines

    found = []
    for line, session in adventure_lines.lines():
        situation, wanted = situation_of(session.game, session.conversation), line.wanted[0]
        if wanted.startswith("use:") or any(
            each.id == wanted and ":" not in wanted for each in situation.options
        ):
            group = "option"
        else:
            group = "topic" if ":" in wanted and not wanted.startswith("talk:") else "other"
        found.append(Case(line.place, line.text, group, wanted, situation, line.wanted))
    return found


def screens(path: Path = IN_SCENE / "screens.jsonl") -> dict[str, Situation]:
    found = {}
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        name = row.pop("screen")
        row["options"] = tuple(Listed(**option) for option in row.get("options", ()))
        row["skills"], row["items"] = tuple(map(Known, row.get("skills", ()))), tuple(row.get("items", ()))
        found[name] = Situation(**row)
    return found


def cases(path: Path, situations: Mapping[str, Situation]) -> list[Case]:
    found = []
    for row in path.read_text(encoding="utf-8").splitlines():
        if not row.startswith("#"):
            screen, text, label = row.split("\t")
            group, _, place = label.partition(":")
            situation = situations[screen]
            wanted = situation.options[int(place) - 1].id if group == "option" else label
            found.append(Case(screen, text, group, wanted, situation))
    return found


def meets(case: Case, candidate: Candidate) -> bool:
    if case.group in ("option", "topic"):
        return candidate.input in (case.wanted, *case.fitting)
    if case.group == "musing":
        return candidate.kind not in TURNS
    return candidate.kind == "goal" if case.group == "goal" else candidate.kind != "option"


def rates(results: Sequence[tuple[Case, Sequence[Candidate]]]) -> dict[str, tuple[int, int]]:
    """For each figure, the lines that count towards it and the lines that could."""
    totals = Counter(case.group for case, _ in results)
    right = Counter(case.group for case, found in results if meets(case, found[0]))
    wrong = [found for case, found in results if found[0].kind == "option" and not meets(case, found[0])]
    offered = sum(
        any(meets(case, each) for each in found[: 3 if ranking.confidence(found) == "close" else 1])
        for case, found in results
        if case.group == "option"
    )
    return {group: (right[group], totals[group]) for group in ("option", "topic", "musing", "goal")} | {
        "option first or asked": (offered, totals["option"]),
        "wrong option": (len(wrong), len(results)),
        "wrong and sure": (sum(ranking.confidence(found) == "sure" for found in wrong), len(results)),
    }


def report(label: str, results: Sequence[tuple[Case, Sequence[Candidate]]], misses: bool = False) -> None:
    shown = (f"{name} {n}/{of} ({n / of:.1%})" for name, (n, of) in rates(results).items() if of)
    print(f"{label}: {', '.join(shown)}")
    for case, found in results if misses else ():
        if not meets(case, found[0]):
            read = ", ".join(f"{each.input or each.kind} {each.score:.2f}" for each in found[:3])
            print(f"    {'!' * (found[0].kind == 'option')}{case.text} [{case.wanted}] -> {read}")


Gathered = Sequence[tuple[Case, list[Evidence]]]


def fit(lines: Gathered) -> tuple[dict[str, float], OptionNetwork]:
    """First the subjects' weights, as if there were no options, and then the options' against those."""
    plain = [(c, [e for e in found if e.candidate.kind != "option"]) for c, found in lines]
    weights = fit_subjects([(case, found) for case, found in plain if case.group != "option"])
    return weights, fit_options(lines, weights)


def fit_options(lines: Gathered, weights: Mapping[str, float]) -> OptionNetwork:
    """Each line is a choice between its options and all else that it may mean."""
    usable = [
        (case, found)
        for case, found in lines
        if any(each.gist and each.candidate.input == case.wanted for each in found)
        or not (case.group == "option" or any(e.gist and e.candidate.input in case.fitting for e in found))
    ]
    flat = [(n, case, each) for n, (case, found) in enumerate(usable) for each in found if each.gist]
    line, prior = np.array([n for n, _, _ in flat]), np.array([each.prior for _, _, each in flat])
    good = np.array([each.candidate.input == case.wanted for _, case, each in flat])
    rest = np.array([sum(np.exp(e.log_odds(weights)) for e in found if not e.gist) for _, found in usable])
    names = sorted(flat[0][2].signs)
    inputs = OptionNetwork(names, *[np.zeros(0)] * 3).inputs([each for _, _, each in flat])
    clean = inputs[:, : len(names)].copy()
    usual = clean.mean(axis=0)

    def member(seed: int) -> OptionNetwork:
        """Adam, on all the lines at once."""
        chance = np.random.default_rng(seed)
        normal = chance.normal
        start = normal(0, 0.2, (len(names), UNITS)), normal(0, 0.2, UNITS), np.zeros(inputs.shape[1])
        network = OptionNetwork(names, *(each.astype("f") for each in start))
        means, squares = dict.fromkeys(DECAY, 0.0), dict.fromkeys(DECAY, 0.0)
        for step in range(STEPS):
            kept = chance.random(clean.shape, "f") >= DROPOUT
            inputs[:, : len(names)] = signs = usual + (clean - usual) * kept / np.float32(1 - DROPOUT)
            hidden = network.hidden(inputs)
            odds = np.exp(inputs @ network.direct + hidden @ network.outward + prior)
            error = (odds / (np.bincount(line, odds, len(rest)) + rest)[line] - good).astype("f")
            slopes = (
                signs.T @ (np.outer(error, network.outward) * (1 - hidden**2)),
                error @ hidden,
                error @ inputs,
            )
            for (part, decay), slope in zip(DECAY.items(), slopes, strict=True):
                values = getattr(network, part)
                slope += decay * values
                means[part] = 0.9 * means[part] + 0.1 * slope
                squares[part] = 0.99 * squares[part] + 0.01 * slope**2
                values -= 0.05 * (1 - step / STEPS) * means[part] / (np.sqrt(squares[part]) + 1e-6)
        return network

    _, inward, outward, direct = zip(*map(member, range(MEMBERS)), strict=True)
    return OptionNetwork(names, np.hstack(inward), np.hstack(outward) / MEMBERS, np.mean(direct, axis=0))


def fit_subjects(lines: Gathered) -> dict[str, float]:
    """Softmax regression over each line's candidates, with shrinkage, and each weight held to its sign."""
    usable = [(case, found) for case, found in lines if any(_accepts(case, each) for each in found)]
    flat = [(n, case, each) for n, (case, found) in enumerate(usable) for each in found]
    names = sorted({name for _, _, each in flat for name in each.signs})
    signs = np.array([[each.signs.get(name, 0.0) for name in names] for _, _, each in flat])
    line, prior = np.array([n for n, _, _ in flat]), np.array([each.prior for _, _, each in flat])
    good = np.array([_accepts(case, each) for _, case, each in flat])
    free = np.array([name in ("subject", "clue") for name in names])
    direction = np.array([-1 if name.startswith(AGAINST) else 1 for name in names])
    weights = speed = np.zeros(len(names))
    for _ in range(900):
        odds = np.exp(signs @ weights + prior)
        pull = good * odds / np.bincount(line, good * odds)[line] - odds / np.bincount(line, odds)[line]
        speed = 0.95 * speed + (pull @ signs - SHRINKAGE * (weights - EXPECTED * direction) * ~free) / len(
            usable
        )
        weights = weights + 0.5 * speed
        weights = np.where(free | (weights * direction > 0), weights, 0)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def _accepts(case: Case, evidence: Evidence) -> bool:
    """A topic does no harm to a line that wanted nothing in particular."""
    if case.group == "topic":
        return meets(case, evidence.candidate)
    return case.group == "musing" or not evidence.candidate.input


def in_scene(reader: Reader, sets: Mapping[str, list[Case]], refit: bool, misses: bool) -> None:
    lines = [
        (case, ranking.gather(reader.place(case.text, case.situation), scales()))
        for each in sets.values()
        for case in each
    ]
    if refit:
        weights, network = fit(lines)
        np.savez(NETWORK, **network._asdict())
        WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
        # Screens that open with the same option are near twins, and must share a fold.
        opening = {case.screen: str([each.text for each in case.situation.options[:1]]) for case, _ in lines}
        order = sorted(set(opening.values()))
        fold = {screen: order.index(text) % FOLDS for screen, text in opening.items()}
        apart = [fit([each for each in lines if fold[each[0].screen] != n]) for n in range(FOLDS)]
        for name, own in sets.items():
            crossed = [(c, ranking.ranked(found, *apart[fold[c.screen]])) for c, found in lines if c in own]
            report(f"{name}, cross-validated by screen", crossed)
    else:
        weights, network = fitted_weights(), fitted_network()
    for name, own in sets.items():
        report(name, [(c, ranking.ranked(found, weights, network)) for c, found in lines if c in own], misses)


def speed(reader: Reader, lines: Sequence[Case]) -> None:
    """Run first, while nothing is cached."""

    def cost(text: str, situation: Situation) -> float:
        start = time.process_time()
        reader.rank(text, situation)
        return 1000 * (time.process_time() - start)

    print(f"loading, at the first line: {cost('ring the bell', Situation(scene='A bell.')):.0f} ms of CPU")
    costs: dict[str, list[float]] = {"the first line in a scene": [], "a later line": []}
    seen = set()
    for case in lines:
        costs["a later line" if case.screen in seen else "the first line in a scene"].append(
            cost(case.text, case.situation)
        )
        seen.add(case.screen)
    texts = [case.text for case in lines]
    costs["a very long text"] = [
        cost(" and ".join(texts[i:]), lines[i].situation) for i in range(len(lines))[:99:9]
    ]
    for label, each in costs.items():
        print(f"{label}: median {np.median(each):.1f} ms, worst {max(each):.1f} ms of CPU (target 30)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", nargs="?", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the lines that are misread")
    parser.add_argument("--fit", action="store_true", help="fit the ranker's weights, and cross-validate")
    parser.add_argument("--lines", type=Path, help="score these lines in place of the tuning set")
    parser.add_argument("--screens", type=Path, help="their screens")
    arguments = parser.parse_args()
    start = time.process_time()
    reader = Reader()
    print(f"building the reader: {1000 * (time.process_time() - start):.0f} ms of CPU")
    files = [arguments.screens] if arguments.screens else IN_SCENE.glob("*.jsonl")
    situations = {name: each for path in files for name, each in screens(path).items()}
    paths = [arguments.lines] if arguments.lines else sorted(IN_SCENE.glob("*.tsv"))
    sets = {path.stem: cases(path, situations) for path in paths}
    if not arguments.fit:
        speed(reader, [case for each in sets.values() for case in each])
    else:
        sets["people and things"] = adventure_cases()
    in_scene(reader, sets, arguments.fit, arguments.misses)
    typed_actions(reader, arguments.misses)
    table_talk(reader, "our own lines", rows(TYPED.with_name("table_talk.txt")))
    if arguments.talk:
        found = map(json.loads, filter(str.strip, arguments.talk.read_text(encoding="utf-8").splitlines()))
        lines = [[line["text"], line["skill"]] for line in found]
        table_talk(reader, "odd lines", lines[::2])
        table_talk(reader, "even lines", lines[1::2])


if __name__ == "__main__":
    main()
