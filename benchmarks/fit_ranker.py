"""Fit all that the ranker has learned, and write it into the package: python benchmarks/fit_ranker.py

It needs the `train` extra, and downloads the pretrained encoder.
"""

import json
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from derived_lines import derived_lines
from labelled_lines import SETS, TRAINING, TURNS, Case, adventure_cases, cases_in, meets, summary
from plot_lines import plot_cases
from subject_weights import Gathered, fit_subjects
from torch import Tensor, nn
from trainable_encoder import SIZE, TrainableEncoder

from solo_arc.intent import ranking
from solo_arc.intent.evidence import WEIGHTS, Evidence
from solo_arc.intent.phrase_scoring import scales
from solo_arc.intent.reader import Reader
from solo_arc.intent.reranking import MATCHES, NETWORK, OPENING, OPTION, ROLES, SUBJECT, Contest, contest
from solo_arc.lexicon.sentence_encoder import ENCODER

WIDTH = 512
"""The units kept of each layer's 1,536."""
GIST, UNITS, LEADS = 16, 48, 6
EPOCHS, SCREENS_A_STEP = 2, 2
ENCODER_RATE, NETWORK_RATE = 6e-5, 4e-3
DROPOUT = 0.15
"""The share of signs hidden at each step, so that no one of them is trusted alone."""
STRETCH = 6.0
"""Cosines are small beside signs, and would otherwise be slow to count."""
MODESTY = 0.75
"""What the network adds is scaled by this, since the network is surer of new lines than it should be."""
WORST_LOSS = 7.0
"""A line that loses more is likelier mislabelled than instructive."""


class Example(NamedTuple):
    """A line as the network gets it. `log_odds` and `right` have an entry for each of its candidates."""

    case: Case
    evidence: list[Evidence]
    given: Contest
    log_odds: list[float]
    right: list[bool]


def is_right(case: Case, evidence: Evidence) -> bool:
    """A line that wants nothing written wants no answer either, but a musing may have one."""
    candidate = evidence.candidate
    if case.group == "musing":
        return candidate.kind == "musing" or (candidate.kind not in TURNS and candidate.kind != "everyday")
    if case.group == "other":
        guessed = candidate.kind == "musing" and evidence.passage is not None
        return not (candidate.input or guessed) and (candidate.kind != "goal" or "goal" in case.fitting)
    return meets(case, candidate)


class Network(nn.Module):
    """`reranking.Reranker`, for many lines at once."""

    def __init__(self, encoder: TrainableEncoder, usual: Tensor, signs: int) -> None:
        super().__init__()
        self.encoder, self.usual, self.signs = encoder, usual, signs
        inputs = len(usual) + MATCHES + LEADS + GIST
        self.gist, self.inward = (
            nn.Parameter(0.05 * torch.randn(GIST, SIZE)),
            nn.Parameter(0.1 * torch.randn(inputs, UNITS)),
        )
        self.outward, self.direct = (nn.Parameter(torch.zeros(len(ROLES), n)) for n in (UNITS, inputs))
        self.stretch = torch.tensor([1.0] * len(usual) + [STRETCH] * (MATCHES + LEADS) + [1.0] * GIST)

    def forward(self, examples: Sequence[Example], encoded: bool = True) -> Tensor:
        """A row of log-odds for each line."""
        given = [each.given for each in examples]
        line = torch.tensor([n for n, each in enumerate(given) for _ in each.places])
        places, roles = (
            torch.tensor([x for each in given for x in getattr(each, f)]) for f in ("places", "roles")
        )
        signs = torch.from_numpy(np.vstack([each.signs for each in given]))
        if self.training:
            hidden = (torch.rand(signs.shape) < DROPOUT) & (torch.arange(signs.shape[1]) < self.signs)
            signs = torch.where(hidden & (roles == OPTION)[:, None], self.usual, signs)
        seen = self._seen(given, line, roles) if encoded else torch.zeros(len(line), MATCHES + LEADS + GIST)
        inputs = torch.hstack([signs, seen]) * self.stretch
        added = (torch.tanh(inputs @ self.inward) * self.outward[roles]).sum(1) + (
            inputs * self.direct[roles]
        ).sum(1)
        return _rows([each.log_odds for each in examples], -1e4).index_put(
            (line, places), added, accumulate=True
        )

    def _seen(self, given: Sequence[Contest], line: Tensor, roles: Tensor) -> Tensor:
        passages = [passage for each in given for passage in each.passages]
        texts = {
            text: n
            for n, text in enumerate(dict.fromkeys([*(g.line for g in given), *filter(None, passages)]))
        }
        whole, pieces, shares, real = self.encoder([*texts])
        own = torch.tensor([texts[each.line] for each in given])[line]
        read = torch.tensor([bool(each) for each in passages])
        mine, theirs = own[read], torch.tensor([texts[each] for each in passages if each], dtype=torch.long)
        table = (pieces[mine] @ pieces[theirs].mT).masked_fill(
            ~(real[mine, :, None] & real[theirs, None]), -1
        )
        of_line, of_passage, opening = table.amax(2), table.amax(1), real[theirs, :OPENING]
        found = (
            (whole[mine] * whole[theirs]).sum(1),
            (of_line * shares[mine]).sum(1),
            (of_passage * shares[theirs]).sum(1),
            of_line.masked_fill(~real[mine], 1).amin(1),
            (of_passage[:, :OPENING] * opening).sum(1) / opening.sum(1),
        )
        matches = torch.zeros(len(line), MATCHES).index_put((read,), torch.stack(found, 1))
        together, likeness = line[:, None] == line, matches[:, :2]
        rivals = together & (roles[:, None] == roles) & ~torch.eye(len(line), dtype=torch.bool)
        groups = (rivals, together & (roles == OPTION), together & (roles == SUBJECT))
        rival, *best = ((group[:, :, None] * likeness).amax(1).clamp(min=0) for group in groups)
        return torch.hstack([matches, likeness - rival, *best, whole[own] @ self.gist.T])

    def arrays(self) -> dict[str, np.ndarray]:
        found = {"gist": self.gist, "inward": self.inward * self.stretch[:, None]}
        found |= {"outward": self.outward * MODESTY, "direct": self.direct * self.stretch * MODESTY}
        return {name: each.detach().numpy() for name, each in found.items()}


def _rows(rows: Sequence[Sequence[float]], padding: float) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([[*row, *[padding] * (width - len(row))] for row in rows])


def train(network: Network, examples: Sequence[Example], epochs: int, encoded: bool) -> None:
    """A step takes whole screens, whose lines share their passages."""
    by_screen = defaultdict(list)
    for each in examples:
        by_screen[each.case.screen].append(each)
    screens = [*by_screen.values()]
    order = [screen for _ in range(epochs) for screen in random.sample(screens, len(screens))]
    batches = [[*chain(*order[at : at + SCREENS_A_STEP])] for at in range(0, len(order), SCREENS_A_STEP)]
    layers = [*network.encoder.layers.parameters()]
    own = [*network.parameters(recurse=False), network.encoder.gate]
    groups = [
        {"params": layers, "lr": ENCODER_RATE},
        {"params": own, "lr": NETWORK_RATE, "weight_decay": 0.1},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    pace = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 40, 1 - n / len(batches)))
    network.train()
    for batch in batches:
        log_odds, right = network(batch, encoded), _rows([each.right for each in batch], False)
        losses = log_odds.logsumexp(1) - log_odds.masked_fill(~right, -1e4).logsumexp(1)
        network.zero_grad()
        (losses.clamp(max=WORST_LOSS).sum() / (30 * SCREENS_A_STEP)).backward()
        nn.utils.clip_grad_norm_(layers, 1)
        optimiser.step()
        pace.step()
    network.eval()


def gathered(cases: Sequence[Case]) -> Gathered:
    reader = Reader()
    return [(case, ranking.gather(reader.place(case.text, case.situation), scales())) for case in cases]


def examples_of(
    lines: Gathered, weights: Mapping[str, float], names: Sequence[str], encoder: TrainableEncoder
) -> list[Example]:
    found = []
    for case, evidence in lines:
        log_odds = [each.log_odds(weights) for each in evidence]
        given = contest(case.text, evidence, log_odds, names, encoder.pieces)
        found.append(Example(case, evidence, given, log_odds, [is_right(case, each) for each in evidence]))
    return found


def fit(lines: Gathered) -> None:
    """The subjects' weights; then the network on signs alone; then the network and the encoder together."""
    random.seed(0)
    torch.manual_seed(0)
    weights, encoder = fit_subjects(lines), TrainableEncoder()
    names = sorted(next(e.signs for _, found in lines for e in found if e.candidate.option and e.signs))
    examples = [e for e in examples_of(lines, weights, names, encoder) if any(e.right) and e.given.places]
    texts = sorted({text for each in examples for text in (each.given.line, *each.given.passages) if text})
    encoder.narrow(random.sample(texts, 4000), WIDTH)
    options = [
        row
        for e in examples
        for row, role in zip(e.given.signs, e.given.roles, strict=True)
        if role == OPTION
    ]
    network = Network(encoder, torch.from_numpy(np.mean(options, axis=0)), len(names))
    train(network, examples, 2, encoded=False)
    train(network, examples, EPOCHS, encoded=True)
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    np.savez(NETWORK, names=names, **network.arrays())
    np.savez_compressed(ENCODER, **encoder.arrays())


def main() -> None:
    written = cases_in(TRAINING)
    fit(gathered([*written, *derived_lines(written), *adventure_cases(), *plot_cases()]))
    reader = Reader()
    print(summary([(c, reader.rank(c.text, c.situation).candidates) for c in cases_in(SETS / "validation")]))


if __name__ == "__main__":
    main()
