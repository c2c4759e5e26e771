#!/usr/bin/python3
"""Trains the network that reads a cell, and writes src/vision/weights.bin. See docs/pictures.md."""
import argparse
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

from cells import DIGIT, NOTES, STRANGE, UNKNOWN, WRITTEN, photographed, rendered
from glyphs import Array

# As in src/vision/network.c: outputs, window, stride and padding of each convolution.
LAYERS = [(24, 5, 2, 2), (40, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (96, 4, 1, 0), (24, 1, 1, 0)]
BATCH = 128


def network() -> Any:
    parts, inputs = [], 1
    for outputs, window, stride, padding in LAYERS:
        parts += [nn.Conv2d(inputs, outputs, window, stride, padding), nn.BatchNorm2d(outputs), nn.ReLU(True)]
        inputs = outputs
    return nn.Sequential(*parts[:-2], nn.Flatten()).to(memory_format=torch.channels_last)


def as_input(patches: Array) -> Any:
    return (torch.from_numpy(patches)[:, None] / 64).contiguous(memory_format=torch.channels_last)


def loss_of(scores: Any, labels: Any) -> Any:
    """The scores are: empty and 1 to 9, written, strange, and nine pencil marks."""
    def binary(logits: Any, truth: Any, known: Any) -> Any:
        losses = functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")
        return (losses * (known != UNKNOWN)).mean()

    notes = labels[:, NOTES, None]
    return (functional.cross_entropy(scores[:, :10], labels[:, DIGIT], ignore_index=UNKNOWN)
            + 0.4 * binary(scores[:, 10], labels[:, WRITTEN], labels[:, WRITTEN])
            + 0.5 * binary(scores[:, 11], labels[:, STRANGE], labels[:, STRANGE])
            + 1.5 * binary(scores[:, 12:21], notes >> torch.arange(9) & 1, notes))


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


def gathered(sheets: Iterable[tuple[Array, Array]]) -> tuple[Array, Array]:
    patches, labels = zip(*sheets)
    return np.concatenate(patches), np.concatenate(labels)


def seed_all(seed: int) -> None:
    for seeder in random.seed, np.random.seed, cv2.setRNGSeed, torch.manual_seed:
        seeder(seed)


def training_cells(images: Path, sheets: int, cache: Path) -> tuple[Array, Array]:
    if not cache.exists():
        np.savez(cache, *gathered(chain(rendered(sheets), photographed(images, "photos", sheets // 1500, False),
                                        photographed(images, "mixed", sheets // 300, False))))
    patches, labels = np.load(cache).values()
    return patches, labels


def train(model: Any, patches: Array, labels: Array, epochs: int) -> Iterable[float]:
    """Yields the mean loss of each epoch."""
    steps = len(patches) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * steps, pct_start=0.1)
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
    parser.add_argument("images", type=Path, help="the folder that holds photos/ and mixed/")
    parser.add_argument("cache", type=Path, help="a .npz file for the cells; made if it is missing")
    parser.add_argument("--weights", type=Path, default=Path(__file__).parents[2] / "src/vision/weights.bin")
    parser.add_argument("--sheets", type=int, default=4500)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)

    seed_all(options.seed)
    patches, labels = training_cells(options.images, options.sheets, options.cache)
    checks = {folder: gathered(photographed(options.images, folder, 1, True)) for folder in ("photos", "mixed")}
    seed_all(options.seed)
    model = network()
    for loss in train(model, patches, labels, options.epochs):
        print(f"{time.process_time():.0f} s: loss {loss:.4f}", end="")
        for folder, (cells, truth) in checks.items():
            with torch.no_grad():
                wrong = (model(as_input(cells))[:, :10].argmax(1).numpy() != truth[:, DIGIT]).sum()
            print(f", {folder} {wrong} wrong of {len(cells)}", end="")
        print(flush=True)
        export(model, options.weights)


if __name__ == "__main__":
    main()
