"""What words mean, as vectors: WordLlama's weights, read from its package's files without importing it."""

import json
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]
SIZE = 256
_WEIGHTS = "weights/l2_supercat_256.safetensors"
_VOCABULARY = "tokenizers/l2_supercat_tokenizer_config.json"
_WORD_START = "▁"


class WordVectors:
    """A table with a row for each piece of a word. A word's vector is the sum of its pieces' rows."""

    def __init__(self, folder: Path) -> None:
        self._ids: dict[str, int] = json.loads((folder / _VOCABULARY).read_bytes())["model"]["vocab"]
        # A safetensors file is the length of its header, the header, and then the numbers.
        raw = (folder / _WEIGHTS).read_bytes()
        start = 8 + int.from_bytes(raw[:8], "little")
        self._rows = np.frombuffer(raw, "<f2", offset=start).reshape(-1, SIZE)
        self.of = lru_cache(maxsize=8192)(self._sum)

    def pieces(self, word: str) -> list[int]:
        """Byte-pair encoding: of the neighbours that join into a known piece, the commonest join first."""
        if (whole := self._ids.get(_WORD_START + word)) is not None:
            return [whole]
        parts, unknown = [_WORD_START, *word], len(self._ids)
        while len(parts) > 1:
            rank, at = min((self._ids.get(a + b, unknown), i) for i, (a, b) in enumerate(pairwise(parts)))
            if rank == unknown:
                break
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self._ids[part] for part in parts if part in self._ids]

    def _sum(self, word: str) -> Vector:
        """Its length says how much the word tells: "ladder" is long, and "the" short."""
        total: Vector = self._rows[self.pieces(word)].sum(axis=0, dtype=np.float32)
        return total


@cache
def word_vectors() -> WordVectors:
    """The table, which is read when it is first wanted."""
    spec = find_spec("wordllama")
    if not (spec and spec.submodule_search_locations):
        raise ModuleNotFoundError("solo-arc needs the wordllama package to read typed text", name="wordllama")
    return WordVectors(Path(spec.submodule_search_locations[0]))


def unit(vectors: Vector) -> Vector:
    """A vector, or each row of a table, scaled to length 1. A zero stays zero."""
    scaled: Vector = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return scaled
