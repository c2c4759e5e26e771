#!/usr/bin/python3
"""Trains the network that reads cage lines, or that for sums. See docs/picture-method.md."""
import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch.nn import functional

from clue_sheets import SUM, TURNED, line_samples, samples, sum_samples
from glyphs import Array
from train import export, network, seed_all

# As in src/vision/clues/networks.c: outputs, window, stride and padding of each convolution.
LINE_LAYERS = [(16, 5, 2, 2), (24, 3, 2, 1), (32, 3, 2, 1), (48, 3, 1, 0), (8, 1, 1, 0)]
SUM_LAYERS = [(16, 5, 2, 2), (32, 3, 2, 1), (40, 3, 1, 1), (48, 3, 2, 1), (64, 4, 1, 0), (24, 1, 1, 0)]
BATCH = 128


def line_loss(scores: Any, labels: Any) -> Any:
    return functional.binary_cross_entropy_with_logits(scores, labels.float()) * 8


def sum_loss(scores: Any, labels: Any) -> Any:
    """The scores are: ten for the units, five for the tens, that there is a sum, and that it is turned."""
    sums, turned = labels[:, SUM].long(), labels[:, TURNED].float()
    present = (sums > 0).float()
    digits = (functional.cross_entropy(scores[:, :10], sums % 10, reduction="none")
              + functional.cross_entropy(scores[:, 10:15], sums.div(10, rounding_mode="floor"),
                                         reduction="none"))
    turning = functional.binary_cross_entropy_with_logits(scores[:, 16], turned, reduction="none")
    return (((digits * (1 - turned) + 0.4 * turning) * present).mean()
            + 0.6 * functional.binary_cross_entropy_with_logits(scores[:, 15], present))


def train(model: Any, loss_of: Callable[[Any, Any], Any], patches: Array, labels: Array, steps: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.1)
    order = np.concatenate([np.random.permutation(len(patches))
                            for _ in range(steps * BATCH // len(patches) + 1)])
    total = 0.0
    for step, batch in enumerate(order[:steps * BATCH].reshape(steps, BATCH), 1):
        inputs = (torch.from_numpy(patches[batch])[:, None] / 127).contiguous(memory_format=torch.channels_last)
        loss = loss_of(model(inputs), torch.from_numpy(labels[batch]))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 500 == 0:
            print(f"{time.process_time():.0f} s: step {step}, loss {total / 500:.4f}", flush=True)
            total = 0
    model.eval()


NETWORKS = {"line": (LINE_LAYERS, line_samples, line_loss, 6000),
            "sum": (SUM_LAYERS, sum_samples, sum_loss, 9000)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--folder", type=Path, default=Path(__file__).parents[2] / "src/vision/clues")
    parser.add_argument("--sheets", type=int, default=9000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)

    layers, cutter, loss_of, steps = NETWORKS[options.network]
    seed_all(options.seed)
    model = network(layers)
    patches, labels = map(np.concatenate, zip(*samples(options.sheets, cutter)))
    train(model, loss_of, patches, labels, steps)
    export(model, options.folder / f"{options.network}_weights.bin")


if __name__ == "__main__":
    main()
