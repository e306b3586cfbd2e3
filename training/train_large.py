"""Trains the network that sees the whole board.

In each round one core labels new positions with the latest weights, while the other learns from the
labels so far. The same arguments give the same weights on the same kind of processor. The folder
keeps every round, and a run that was stopped goes on from there.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import torch
from batches import Batch
from labels import Labelling, batches
from model import Network
from muon import Muon

BATCH_SIZE = 256


def start_labels(options: argparse.Namespace, number: int) -> Labelling:
    """The first labels are the solver's. Later games start nearer and nearer to the empty board."""
    weights = [options.folder / f"{number - 2}.bin"] if number >= 2 else []
    most_empty = 26 + 3 * max(number - 1, 0)
    arguments = [1000 * options.seed + number, options.labels, most_empty, *weights]
    return Labelling(options.folder / f"{number}.labels", ["make", *arguments])


def round_of_batches(options: argparse.Namespace, number: int) -> Iterator[Batch]:
    """The labels get better with the network, so only the later two thirds are used."""
    files = [options.folder / f"{earlier}.labels" for earlier in range(number // 3, number + 1)]
    arguments = ["batches", 1000 * options.seed + number, BATCH_SIZE, *files]
    return batches(Batch.read, options.steps, arguments)


def optimizers(network: Network) -> list[torch.optim.Optimizer]:
    """Muon learns the hidden layers in far fewer steps than Adam, but is of no use for tables."""
    hidden, rest = list[torch.Tensor](), list[torch.Tensor]()
    for name, weight in network.named_parameters():
        (hidden if name.endswith("weight") and len(weight) > 3 else rest).append(weight)
    return [
        Muon(hidden, lr=0.006),
        torch.optim.AdamW(rest, lr=0.004, betas=(0.9, 0.99), weight_decay=0.002, fused=True),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=62)
    parser.add_argument("--labels", type=int, default=60_000, help="in each round")
    parser.add_argument("--steps", type=int, default=1000, help="in each round")
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)

    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = Network()
    both = optimizers(network)
    rates = [optimizer.param_groups[0]["lr"] for optimizer in both]
    first = sum((options.folder / f"{number}.pt").exists() for number in range(options.rounds))
    if first == 0:
        start_labels(options, 0).finish()
    else:
        states = torch.load(options.folder / f"{first - 1}.pt")
        network.load_state_dict(states[0])
        for optimizer, state in zip(both, states[1:], strict=True):
            optimizer.load_state_dict(state)

    for number in range(first, options.rounds):
        started, labelling = time.monotonic(), start_labels(options, number + 1)
        total = torch.zeros(3)
        for step, batch in enumerate(round_of_batches(options, number), number * options.steps):
            # The rate rises for a moment, and falls to nothing over the second half.
            left = 1 - step / (options.rounds * options.steps)
            share = min((step + 1) / 100, 1, 2 * left)
            losses = network.losses(batch)
            losses.sum().backward()  # type: ignore[no-untyped-call]
            total += losses.detach()
            for optimizer, rate in zip(both, rates, strict=True):
                optimizer.param_groups[0]["lr"] = share * rate
                optimizer.step()
                optimizer.zero_grad()
        learned = time.monotonic()
        labelling.finish()
        (options.folder / f"{number}.bin").write_bytes(network.export())
        draft = options.folder / "draft"
        torch.save([network.state_dict(), *(optimizer.state_dict() for optimizer in both)], draft)
        draft.replace(options.folder / f"{number}.pt")
        policy, value, costs = (total / options.steps).tolist()
        times = f"learned in {learned - started:.0f} s of {time.monotonic() - started:.0f}"
        print(
            f"{number}: policy {policy:.4f}, value {value:.4f}, costs {costs:.4f}, {times}",
            flush=True,
        )
    (options.folder / "large.bin").write_bytes(network.export())


if __name__ == "__main__":
    main()
