"""Obscuring a hero's hidden stats in a recorded script, so that reading it spoils nothing."""

from collections.abc import Mapping, Sequence
from hashlib import shake_128


def _masked(data: bytes, seed: int) -> bytes:
    mask = shake_128(f"sealed {seed}".encode()).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))


def seal(hidden: Mapping[str, int], stats: Sequence[str], seed: int) -> str:
    return "s" + _masked(bytes(hidden.get(stat, 0) for stat in stats), seed).hex()


def unseal(sealed: str, stats: Sequence[str], seed: int) -> dict[str, int]:
    """Raises ValueError for text that `seal` did not write for these stats."""
    scores = _masked(bytes.fromhex(sealed[1:]), seed)
    return {stat: score for stat, score in zip(stats, scores, strict=True) if score}
