"""glsat's filter search and tandem training, on the PyTorch twin of a diamond model."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import torch
import torch.nn.functional as F
from scipy.optimize import minimize
from torch import Tensor, nn
from twin import Twin

CENTRE, WIDTH, STARTS, EVALUATIONS = 795.0, 10.0, 16, 60
SPACING = np.array([16.0, 50.0, 16.0])


class FilterTwin:
    """Where it differs from glsat it does less: straight lines between points, no test of reach."""

    def __init__(self, file: Path, compiled: bool) -> None:
        self.twin = Twin(file).requires_grad_(False)
        with h5py.File(file) as saved:
            self.samples = saved["X"][:].T
            self.axis = torch.tensor(saved["axis"][:, 0]).float()
            self.offset, self.gain = map(float, saved["network/outputs"][0, :2])
        self.compile: Any = torch.compile if compiled else lambda function: function
        self.one_spectrum = self.compile(self.spectra)

    def spectra(self, x: Tensor) -> Tensor:
        shape = torch.zeros(len(x), dtype=torch.long)
        return (self.offset + self.gain * self.twin(x, shape)[:, 0, 0]).clamp(0, 1)

    def band(self, y: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        values = y.detach().numpy()
        top = int(np.argmax(values - np.abs(self.axis.numpy() - CENTRE) / 40))
        below = np.flatnonzero(values < 0.9 * values[top])
        ends = [max(below[below < top], default=0), min(below[below > top], default=len(y) - 1) - 1]
        j = torch.tensor(ends)
        share = (0.9 * y[top] - y[j]) / (y[j + 1] - y[j] + 1e-9)
        edges = self.axis[j] + share.clamp(0, 1) * (self.axis[1] - self.axis[0])
        return edges.mean(), (edges[1] - edges[0]).clamp(min=1e-3), y[top]

    def cost(self, z: Any) -> tuple[float, Any]:
        x = torch.tensor(z * SPACING, dtype=torch.float32, requires_grad=True)
        y = self.one_spectrum(x[None])[0]
        centre, width, height = self.band(y)
        misses = ((centre - CENTRE) / (0.02 * WIDTH)) ** 2 + ((width / WIDTH).log() / 0.04) ** 2
        low = 2 * ((1 + ((1 - height) / 0.005) ** 2).sqrt() - 1)
        outside = 0.5 * (y * ((self.axis - CENTRE).abs() > 3 * WIDTH)).square().mean()
        root = (1 + misses + low + outside).sqrt()
        root.backward()
        assert x.grad is not None
        return root.item(), x.grad.numpy() * SPACING

    def refine(self, start: Any) -> tuple[float, Any]:
        gain = 0.3 / max(float(np.linalg.norm(self.cost(start)[1])), 0.3)
        seen: list[tuple[float, Any]] = []

        def scaled(z: Any) -> tuple[float, Any]:
            if len(seen) == EVALUATIONS:
                raise StopIteration
            value, gradient = self.cost(z)
            seen.append((value, z.copy()))
            return gain * value, gain * gradient

        bounds = list(zip(self.samples.min(0) / SPACING, self.samples.max(0) / SPACING))
        fence = {"type": "ineq", "fun": lambda z: z[2] - z[0] - 4, "jac": lambda z: [-1, 0, 1]}
        try:
            minimize(scaled, start, jac=True, method="SLSQP", bounds=bounds, constraints=fence)
        except StopIteration:
            pass
        return min(seen, key=lambda pair: pair[0])

    def design(self) -> str:
        with torch.inference_mode():
            batches = torch.tensor(self.samples).float().split(64)
            spectra = torch.cat([self.spectra(x) for x in batches])
            target = 0.9 ** ((2 * (self.axis - CENTRE) / WIDTH) ** 2)
            best = ((spectra - target).square() @ target**3).argsort()[:STARTS].numpy()
        _, z = min(map(self.refine, self.samples[best] / SPACING), key=lambda pair: pair[0])
        centre, width, _ = self.band(self.spectra(torch.tensor(z * SPACING).float()[None])[0])
        return f"centre {centre:.2f}, width {width:.2f}"

    def tandem_step(self) -> Callable[[], None]:
        widths = [300, 300, 180, 90, 3]
        layers = [[nn.Linear(*pair), nn.GELU("tanh")] for pair in zip(widths, widths[1:])]
        network = nn.Sequential(*sum(layers, [])[:-1])
        optimiser = torch.optim.AdamW(network.parameters(), 2e-4, fused=True)
        samples, spacing = torch.tensor(self.samples).float(), torch.tensor(SPACING).float()
        lower, upper = samples.amin(0), samples.amax(0)
        targets = 0.9 ** (((self.axis - 1.5 * samples[:, 2:]) / 5) ** 2)
        weights = F.normalize(targets**3, 1)

        def loss_of(rows: Tensor) -> Tensor:
            x = lower + (network(targets[rows]) + 1) * (upper - lower) / 2
            excess = torch.cat([x - upper, lower - x]) / spacing
            miss = (weights[rows] * (self.spectra(x) - targets[rows]).square()).sum()
            return (miss + 0.05 * F.softplus(excess, 10).square().sum()) / len(rows)

        loss = self.compile(loss_of)

        def step() -> None:
            optimiser.zero_grad()
            loss(torch.randint(len(samples), (64,))).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1, foreach=True)
            optimiser.step()

        return step
