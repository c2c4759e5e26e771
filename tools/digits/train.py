#!/usr/bin/python3
"""Trains one of the two networks that read a cell. See docs/picture-method.md."""
import argparse
import io
import random
import struct
import time
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from cells import NOTES, SIGN, STRANGE, UNKNOWN, WRITTEN, rendered
from glyphs import SIGNS, Array
from photos import photographed

# As in src/vision/network.c: outputs, window, stride and padding of each convolution.
LAYERS = [(24, 5, 2, 2), (40, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (96, 4, 1, 0), (48, 1, 1, 0)]
BATCH = 128


def network(layers: list[tuple[int, int, int, int]]) -> Any:
    parts, inputs = [], 1
    for outputs, window, stride, padding in layers:
        parts += [nn.Conv2d(inputs, outputs, window, stride, padding), nn.BatchNorm2d(outputs), nn.ReLU(True)]
        inputs = outputs
    return nn.Sequential(*parts[:-2], nn.Flatten()).to(memory_format=torch.channels_last)


def as_input(patches: Array) -> Any:
    return (torch.from_numpy(patches)[:, None] / 64).contiguous(memory_format=torch.channels_last)


def loss_of(scores: Any, labels: Any) -> Any:
    """The scores are: the signs, written, strange, and nine pencil marks."""
    def binary(logits: Any, truth: Any, known: Any) -> Any:
        losses = functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")
        return (losses * (known != UNKNOWN)).mean()

    notes, signs, rest = labels[:, NOTES, None], scores[:, :len(SIGNS)], scores[:, len(SIGNS):]
    return (functional.cross_entropy(signs, labels[:, SIGN], ignore_index=UNKNOWN)
            + 0.4 * binary(rest[:, 0], labels[:, WRITTEN], labels[:, WRITTEN])
            + 0.5 * binary(rest[:, 1], labels[:, STRANGE], labels[:, STRANGE])
            + 1.5 * binary(rest[:, 2:11], notes >> torch.arange(9) & 1, notes))


def export(model: Any, path: Path) -> None:
    """For each layer: a float scale and a float bias for each output, then bytes as [y][x][input][output]."""
    data = b""
    for index in range(0, len(model), 3):
        layer = model[index]
        if isinstance(model[index + 1], nn.BatchNorm2d):
            layer = nn.utils.fusion.fuse_conv_bn_eval(layer, model[index + 1])
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max((0, 1, 2)) / 127 + 1e-12
        data += struct.pack(f"<{2 * len(scales)}f", *scales, *layer.bias.tolist())
        data += np.rint(weights / scales).astype(np.int8).tobytes()
    path.write_bytes(data)


def load(model: Any, path: Path, patches: Array) -> None:
    """The reverse of export. Each normalisation is set to change nothing in patches like these."""
    data, values = io.BytesIO(path.read_bytes()), as_input(patches)
    for index in range(0, 3 * len(LAYERS), 3):
        layer, norm = model[index], model[index + 1]
        outputs, inputs, window, _ = layer.weight.shape
        scales, biases = np.frombuffer(data.read(8 * outputs), "<f4").reshape(2, outputs)
        weights = np.frombuffer(data.read(layer.weight.numel()), np.int8).reshape(window, window, inputs, -1)
        with torch.no_grad():
            layer.weight.copy_(torch.tensor(weights * scales).permute(3, 2, 0, 1))
            layer.bias.copy_(torch.tensor(biases))
            values = layer(values)
            if isinstance(norm, nn.BatchNorm2d):
                norm.weight.copy_(values.std((0, 2, 3)))
                norm.bias.copy_(values.mean((0, 2, 3)))
                # Its scale no longer matters. At this one, a step changes it as much as a new layer.
                layer.weight /= layer.weight.square().sum((1, 2, 3), True).sqrt() / 2 + 1e-9
            values = values.relu()


def seed_all(seed: int) -> None:
    for seeder in random.seed, np.random.seed, cv2.setRNGSeed, torch.manual_seed:
        seeder(seed)


def training_cells(sheets: int, images: Path | None, cache: Path) -> tuple[Array, Array]:
    if not cache.exists():
        cells = rendered(sheets, is_classic=bool(images))
        if images:
            cells = chain(cells, photographed(images, "photos", sheets // 1500),
                          photographed(images, "mixed", sheets // 300))
        np.savez(cache, *map(np.concatenate, zip(*cells)))
    patches, labels = np.load(cache).values()
    return patches, labels


def train(model: Any, patches: Array, labels: Array, epochs: int) -> Iterable[float]:
    """Yields the mean loss of each epoch."""
    steps = len(patches) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=epochs * steps, pct_start=0.1)
    for _ in range(epochs):
        model.train()
        total = 0.0
        for batch in np.random.permutation(len(patches))[:steps * BATCH].reshape(steps, BATCH):
            loss = loss_of(model(as_input(patches[batch])), torch.from_numpy(labels[batch]).long())
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        model.eval()
        yield total / steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a .npz file for the cells; made if it is missing")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--classic", type=Path, metavar="IMAGES",
                        help="learn only plain cells, also from the photos/ and mixed/ in this folder")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--sheets", type=int, default=4500)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)

    seed_all(options.seed)
    patches, labels = training_cells(options.sheets, options.classic, options.cache)
    seed_all(options.seed)
    model = network(LAYERS)
    if options.start:
        load(model, options.start, patches[np.random.permutation(len(patches))[:2000]])
    for loss in train(model, patches, labels, options.epochs):
        print(f"{time.process_time():.0f} s: loss {loss:.4f}", flush=True)
        export(model, options.weights)


if __name__ == "__main__":
    main()
