"""What a sentence means, as vectors: a small BERT, run in numpy. `benchmarks/fit_ranker.py` trains it."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solo_arc.lexicon.vectors import Vector, unit
from solo_arc.lexicon.word_pieces import WordPieces

ENCODER = Path(__file__).with_name("data") / "encoder.npz"
LAYERS, HEADS = 6, 12
REMEMBERED = 512
"""How many texts' encodings are kept, so that a scene's are worked out once."""


class Encoding(NamedTuple):
    """Unit vectors for a text and for each of its pieces, and the share of its meaning that each bears."""

    whole: Vector
    pieces: Vector
    shares: Vector


class SentenceEncoder:
    """Large tables come as whole numbers, each row with its own `.scale`."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.pieces = WordPieces(arrays["vocabulary"].tobytes().decode().split())
        self._words, self._word_scales = arrays["words"], arrays["words.scale"]
        self._weights: dict[str, Vector] = {
            name: np.ascontiguousarray((arrays[name] * arrays[f"{name}.scale"]).T)
            if f"{name}.scale" in arrays
            else arrays[name]
            for name in arrays
            if name.endswith((".weight", ".bias"))
        }
        self._known: dict[tuple[int, ...], Encoding] = {}

    def encode(self, texts: Sequence[tuple[int, ...]]) -> list[Encoding]:
        """Of texts cut by `pieces`. Those not yet known go through the layers together, which is quicker."""
        known = self._known if len(self._known) < REMEMBERED else {}
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, map(self._pooled, self._states(new)), strict=True))
        self._known = known
        return [known[text] for text in texts]

    def _states(self, texts: Sequence[tuple[int, ...]]) -> list[Vector]:
        ids, ends = np.concatenate(texts), np.cumsum([len(text) for text in texts])[:-1]
        places = np.concatenate([self._weights["places.weight"][: len(text)] for text in texts])
        states = self._norm("norm", self._words[ids] * self._word_scales[ids] + places)
        for layer in (f"layers.{n}." for n in range(LAYERS)):
            attended = np.concatenate([*map(_attend, np.split(self._linear(layer + "qkv", states), ends))])
            states = self._norm(layer + "first_norm", states + self._linear(layer + "merge", attended))
            wide = self._linear(layer + "up", states)
            wide *= 0.5 + 0.5 * np.tanh(0.851 * wide)  # GELU, nearly
            states = self._norm(layer + "second_norm", states + self._linear(layer + "down", wide))
        return np.split(states, ends)

    def _pooled(self, states: Vector) -> Encoding:
        return Encoding(
            unit(states.mean(axis=0)), unit(states), _softmax(states @ self._weights["gate.weight"])
        )

    def _linear(self, name: str, rows: Vector) -> Vector:
        return rows @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]

    def _norm(self, name: str, rows: Vector) -> Vector:
        centred = rows - rows.mean(axis=1, keepdims=True)
        spread = np.sqrt((centred * centred).mean(axis=1, keepdims=True) + 1e-5)
        normed: Vector = centred / spread * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return normed


def _attend(rows: Vector) -> Vector:
    """Self-attention within one text, whose rows are its queries, keys and values side by side."""
    queries, keys, values = rows.reshape(len(rows), 3, HEADS, -1).transpose(1, 2, 0, 3)
    attention = _softmax(queries @ keys.transpose(0, 2, 1) * keys.shape[-1] ** -0.5)
    mixed: Vector = (attention @ values).transpose(1, 0, 2).reshape(len(rows), -1)
    return mixed


def _softmax(scores: Vector) -> Vector:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Vector = odds / odds.sum(axis=-1, keepdims=True)
    return shares


@cache
def sentence_encoder() -> SentenceEncoder:
    """The encoder, which is read when it is first wanted."""
    with np.load(ENCODER) as file:
        return SentenceEncoder(file)
