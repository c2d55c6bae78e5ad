"""Trains a network that reads pictures, on scenes rendered here from seeds, and writes it to `resources/models/`.

uv run --with torch python packaging/picture_model/train.py finder
uv run --with torch python packaging/picture_model/train.py namer
"""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np
import samples
import scenes
import torch
from torch import nn
from torch.nn import functional

from setgui.set.boards.picture import networks

MODELS = Path(__file__).resolve().parents[2] / "resources" / "models"
FIRST_POOL, POOL = 200, 1000  # scenes in hand; new ones push out the oldest
KERNEL_SIZE = 1.5  # the norm of each kernel when training resumes


def network(layers, outputs):
    """Each layer is (channels, kernel, stride). Only 3×3 kernels are padded, as in `picture/network.py`."""
    parts, before = [], 3
    for channels, kernel, stride in layers:
        convolution = nn.Conv2d(before, channels, kernel, stride, int(kernel == 3), bias=False)
        parts += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    return nn.Sequential(*parts, nn.Conv2d(before, outputs, 1)).to(memory_format=torch.channels_last)


def finder_loss(output, heat, counts, codes):
    output = output.permute(0, 2, 3, 1)
    miss = functional.binary_cross_entropy_with_logits(output[..., 0], heat, reduction="none")
    focus = (output[..., 0].sigmoid() - heat).abs().detach() + 0.02  # most squares are easy background
    weight = heat * (heat > 0.3)
    pose = ((output[..., 1:] - codes).abs().sum(-1) * weight).sum() / weight.sum()
    return {"heat": 4 * (miss * focus * counts).sum() / weight.sum(), "pose": pose}


def namer_loss(output, values, wanted):
    output = output.flatten(1)
    is_card = wanted[:, networks.IS_CARD]
    losses = {"card": functional.binary_cross_entropy_with_logits(output[:, networks.IS_CARD], is_card)}
    for index, name in enumerate(("number", "color", "shading", "form")):
        logits = output[:, getattr(networks, name.upper())]
        losses[name] = functional.cross_entropy(logits, values[:, index], ignore_index=-1)
    covered = (each[is_card > 0, networks.IS_COVERED] for each in (output, wanted))
    losses["covered"] = functional.binary_cross_entropy_with_logits(*covered) / 2
    error = functional.smooth_l1_loss(output, wanted, reduction="none", beta=0.1)[is_card > 0]
    return losses | {name: error[:, getattr(networks, name.upper())].mean() for name in ("nudge", "extent", "ink")}


TRUNK = [(16, 3, 2), (32, 3, 2), (32, 3, 1), (48, 3, 2), (48, 3, 1)]
RECIPES = {  # layers, outputs, examples, loss, batch, steps
    "finder": ([*TRUNK, *[(48, 3, 1)] * 3], 8, samples.finder_sample, finder_loss, 24, 9000),
    "namer": (
        [*TRUNK, (64, 3, 2), (64, 3, 1), (160, 6, 1)],
        networks.OUTPUTS,
        samples.namer_sample,
        namer_loss,
        48,
        15000,
    ),
}


def export(model, path):
    """Folds each batch norm into its convolution, and stores kernels as (row, column, input, output)."""
    *body, last = model.eval()
    folded = [nn.utils.fuse_conv_bn_eval(*body[at : at + 2]) for at in range(0, len(body), 3)]
    arrays = {"strides": np.array([layer.stride[0] for layer in [*folded, last]])}
    for index, layer in enumerate([*folded, last]):
        arrays[f"kernel{index}"] = layer.weight.detach().permute(2, 3, 1, 0).numpy().astype(np.float16)
        arrays[f"bias{index}"] = layer.bias.detach().numpy()
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, **arrays)


@torch.no_grad()
def restore(model, path, inputs):
    """Undoes `export`, setting each batch norm so that it changes nothing for these inputs.

    Outputs that the stored network lacks keep their random start.
    """
    *body, last = model
    with np.load(path) as stored:
        for index, layer in enumerate([*body[::3], last]):
            kernel = torch.from_numpy(stored[f"kernel{index}"]).float().permute(3, 2, 0, 1)
            bias = torch.from_numpy(stored[f"bias{index}"])
            layer.weight[: len(kernel)] = kernel
            if layer is last:
                layer.bias[: len(bias)] = bias
            else:
                sums, norm = layer(inputs), body[3 * index + 1]
                norm.weight[:], norm.bias[:] = sums.std((0, 2, 3)), sums.mean((0, 2, 3)) + bias
                inputs = (sums + bias[:, None, None]).relu()
                # The batch norm hides a kernel's size, but the size sets how fast the kernel learns.
                layer.weight *= KERNEL_SIZE / kernel.flatten(1).norm(dim=1)[:, None, None, None].clamp(1e-6)


def batch_of(size, sample, rng, pool):
    examples = [sample(rng, *pool[index]) for index in rng.integers(len(pool), size=size)]
    inputs, *targets = (torch.from_numpy(np.stack(part)) for part in zip(*examples, strict=True))
    return inputs.permute(0, 3, 1, 2), targets


def train(name, steps, folder, start):
    layers, outputs, sample, loss, batch, usual_steps = RECIPES[name]
    steps = steps or usual_steps
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    model = network(layers, outputs)
    pool, recent = [scenes.render(seed) for seed in range(FIRST_POOL)], []
    if start:
        restore(model, start / f"{name}.npz", batch_of(512, sample, rng, pool)[0])
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    rate = 1.5e-3 if start else 4e-3
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=steps, pct_start=0.1)
    for step in range(1, steps + 1):
        if step < POOL or step % 2:
            pool = [*pool[1 - POOL :], scenes.render(FIRST_POOL + step)]
        inputs, targets = batch_of(batch, sample, rng, pool)
        with torch.autocast("cpu", torch.bfloat16):
            output = model(inputs)
        losses = loss(output.float(), *targets)
        optimizer.zero_grad()
        total = sum(losses.values())
        if total.isfinite():  # a batch may hold no card
            total.backward()
            optimizer.step()
            recent.append([value.item() for value in losses.values()])
        schedule.step()
        if step % 500 == 0 or step == steps:
            means = " ".join(f"{key} {mean:.3f}" for key, mean in zip(losses, np.mean(recent, 0), strict=True))
            print(f"step {step}, {time.process_time():.0f} s of CPU: {means}", flush=True)
            export(model, folder / f"{name}.npz")
            model.train()
            recent = []


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--folder", type=Path, default=MODELS)
    parser.add_argument("--start", type=Path, help="a folder with networks to train further")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    train(arguments.network, arguments.steps, arguments.folder, arguments.start)
