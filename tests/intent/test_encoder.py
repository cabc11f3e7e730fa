"""The sentence encoder."""

import numpy as np
import pytest

from solo_arc.lexicon import sentence_encoder as module
from solo_arc.lexicon.sentence_encoder import ENCODER, SentenceEncoder


@pytest.fixture(scope="module")
def encoder():
    with np.load(ENCODER) as file:
        return SentenceEncoder(file)


def encoded(encoder, *texts):
    return encoder.encode([encoder.pieces.of(text, 32) for text in texts])


def test_a_paraphrase_is_nearer_than_another_act(encoder):
    option, paraphrase, other = encoded(encoder, "Climb the wall", "scale the rampart", "paint a portrait")
    assert option.whole @ paraphrase.whole > option.whole @ other.whole


def test_a_text_means_the_same_alone_and_in_company(encoder, monkeypatch):
    monkeypatch.setattr(module, "REMEMBERED", 0)
    [alone], (_, among, _) = (
        encoded(encoder, "ring the bell"),
        encoded(encoder, "no", "ring the bell", "a b c d"),
    )
    assert alone is not among
    assert np.allclose(alone.pieces, among.pieces, atol=1e-4)


def test_case_accents_and_curly_quotes_make_no_difference(encoder):
    assert encoder.pieces.of("The CAFÉ isn’t “open”", 32) == encoder.pieces.of('the cafe isn\'t "open"', 32)


@pytest.mark.parametrize(
    "text", ["", "\0\x1b", "鐘を鳴らす", "🔔" * 50, "z" * 5000, "".join(map(chr, range(33, 127)))]
)
def test_any_text_is_encoded_within_the_limit(encoder, text):
    [found] = encoded(encoder, text)
    assert 2 <= len(found.pieces) <= 32
    assert np.isfinite(found.whole).all()
