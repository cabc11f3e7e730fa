"""The sentence encoder in PyTorch: cut down from a pretrained model, trained, and written for numpy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, normalize, scaled_dot_product_attention

from solo_arc.lexicon.sentence_encoder import HEADS
from solo_arc.lexicon.word_pieces import WordPieces

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
SIZE, PLACES = 384, 32
DROPOUT = 0.1
WORD_LEVELS, WEIGHT_LEVELS = 15, 63
"""A row is stored as whole numbers from minus this to this. Fewer levels compress better."""


class Encodings(NamedTuple):
    """`sentence_encoder.Encoding` for many texts, padded. `real` marks the pieces that are no padding."""

    whole: Tensor
    pieces: Tensor
    shares: Tensor
    real: Tensor


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(*reversed(weight.shape))
    layer.weight.data, layer.bias.data = weight.detach().contiguous(), bias.detach().contiguous()
    return layer


def _padded(rows: Tensor, real: Tensor) -> Tensor:
    return rows.new_zeros(*real.shape, rows.shape[1]).index_put((real,), rows)


def _rounded(table: Tensor, levels: int) -> tuple[Tensor, Tensor]:
    scale = table.detach().abs().amax(dim=1, keepdim=True) / levels
    return (table.detach() / scale).round().to(torch.int8), scale


class Layer(nn.Module):
    """One of BERT's layers. Its rows are the pieces of all the texts, with no padding."""

    def __init__(self, source: nn.Module) -> None:
        super().__init__()
        parts = [getattr(source.attention.self, name) for name in ("query", "key", "value")]
        self.qkv = _linear(torch.cat([p.weight for p in parts]), torch.cat([p.bias for p in parts]))
        self.merge, self.first_norm = source.attention.output.dense, source.attention.output.LayerNorm
        self.up, self.down, self.second_norm = (
            source.intermediate.dense,
            source.output.dense,
            source.output.LayerNorm,
        )

    def attended(self, states: Tensor, real: Tensor) -> Tensor:
        parts = _padded(self.qkv(states), real).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = scaled_dot_product_attention(*parts, attn_mask=real[:, None, None])
        return self.first_norm(states + self.merge(mixed.transpose(1, 2).flatten(2)[real]))

    def wide(self, states: Tensor) -> Tensor:
        return nn.functional.silu(1.702 * self.up(states)) / 1.702

    def forward(self, states: Tensor, real: Tensor) -> Tensor:
        states = self.attended(states, real)
        return self.second_norm(states + dropout(self.down(self.wide(states)), DROPOUT, self.training))

    def narrow(self, states: Tensor, wanted: Tensor, width: int) -> None:
        """Keep the units that the rest could least stand in for, and refit their output by least squares."""
        wide = self.wide(states)
        centred = wide - wide.mean(dim=0)
        spread = (centred.T @ centred).double()
        spread += 0.01 * spread.diagonal().mean() * torch.eye(len(spread))
        pull, kept = (centred.T @ (wanted - wanted.mean(dim=0))).double(), torch.arange(len(spread))
        while True:
            inverse = torch.linalg.inv(spread[kept][:, kept])
            output = inverse @ pull[kept]
            if len(kept) <= width:
                break
            kept = kept[
                (output.square().sum(dim=1) / inverse.diagonal()).topk(max(width, len(kept) - 64)).indices
            ]
        self.up = _linear(self.up.weight[kept], self.up.bias[kept])
        self.down = _linear(output.T.float(), wanted.mean(dim=0) - wide[:, kept].mean(dim=0) @ output.float())


class TrainableEncoder(nn.Module):
    """The word table is rounded at once and never trained, so that rare words keep their meaning."""

    def __init__(self) -> None:
        from transformers import AutoModel, AutoTokenizer

        super().__init__()
        source, ids = (
            AutoModel.from_pretrained(PRETRAINED),
            AutoTokenizer.from_pretrained(PRETRAINED).get_vocab(),
        )
        self.vocabulary = [
            each for each in sorted(ids, key=ids.get) if each.isascii() and "[unused" not in each
        ]
        self.pieces, given = WordPieces(self.vocabulary), source.embeddings
        self.words = _rounded(
            given.word_embeddings.weight[[ids[each] for each in self.vocabulary]], WORD_LEVELS
        )
        self.places = (
            given.position_embeddings.weight[:PLACES] + given.token_type_embeddings.weight[0]
        ).detach()
        self.norm, self.layers = given.LayerNorm, nn.ModuleList(map(Layer, source.encoder.layer))
        self.gate = nn.Parameter(torch.zeros(SIZE))

    def _start(self, texts: Sequence[tuple[int, ...]]) -> tuple[Tensor, Tensor]:
        ids, lengths = (
            torch.tensor([each for text in texts for each in text]),
            torch.tensor([*map(len, texts)]),
        )
        real = torch.arange(int(lengths.max())) < lengths[:, None]
        return self.norm(self.words[0][ids] * self.words[1][ids] + self.places[real.nonzero()[:, 1]]), real

    def forward(self, texts: Sequence[tuple[int, ...]]) -> Encodings:
        states, real = self._start(texts)
        for layer in self.layers:
            states = layer(states, real)
        padded = _padded(states, real)
        shares = (padded @ self.gate).masked_fill(~real, -1e4).softmax(dim=1)
        return Encodings(normalize(padded.sum(dim=1)), _padded(normalize(states), real), shares, real)

    @torch.no_grad()
    def narrow(self, texts: Sequence[tuple[int, ...]], width: int) -> None:
        """Narrow each layer in turn, aiming at what the whole model made of these texts."""
        mine, real = self._start(texts)
        theirs = mine
        for layer in self.layers:
            mine, theirs = layer.attended(mine, real), layer.attended(theirs, real)
            theirs = theirs + layer.down(layer.wide(theirs))
            layer.narrow(mine, theirs - mine, width)
            mine, theirs = layer.second_norm(mine + layer.down(layer.wide(mine))), layer.second_norm(theirs)

    def arrays(self) -> dict[str, np.ndarray]:
        """What `SentenceEncoder` reads."""
        found = {"words": self.words[0], "words.scale": self.words[1]}
        found |= {"places.weight": self.places, "gate.weight": self.gate}
        for name, values in self.named_parameters():
            if values.dim() == 2:
                found[name], found[f"{name}.scale"] = _rounded(values, WEIGHT_LEVELS)
            elif values is not self.gate:
                found[name] = values
        vocabulary = np.frombuffer(" ".join(self.vocabulary).encode(), np.uint8)
        return {"vocabulary": vocabulary} | {name: each.detach().numpy() for name, each in found.items()}
