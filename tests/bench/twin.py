"""glsat's network and optimiser in PyTorch, read from a file that glsat_save wrote."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

import h5py
import torch
import torch.nn.functional as F
from torch import Tensor, nn

REAL, PHASE, COMPLEX = range(3)
LONGEST_ROTATED = 320


def texts(dataset: Any) -> list[str]:
    return [entry.decode() for entry in dataset[:]]


class Twin(nn.Module):
    """Takes geometries in the user's units and shape numbers from 0; gives the scaled output."""

    positions: Tensor
    inputs: Tensor

    def __init__(self, file: Path) -> None:
        super().__init__()
        with h5py.File(file) as saved:
            network, layers = saved["network"], saved["layers"]
            self.size = dict(zip(texts(saved["size_names"]), map(int, network["sizes"][:, 0])))
            weights = torch.tensor(network["weights"][0])
            inputs = torch.tensor(network["inputs"][:]).float()
            self.register_buffer("inputs", inputs.reshape(self.size["shapes"], -1, 6))
            self.register_buffer("positions", torch.tensor(network["positions"][:, 0]).float())
            table = [layers[column][0].astype(int) for column in ("first", "inputs", "outputs")]
            names = texts(layers["name"])
        # A layer's weights and bias are views of one matrix, as they are to glsat's optimiser.
        self.matrices = {
            name: weights[first - 1 :][: (fan_in + 1) * fan_out].reshape(-1, fan_out).clone()
            for name, first, fan_in, fan_out in zip(names, *table)
        }
        self.weight = nn.ParameterDict({k: nn.Parameter(m[:-1]) for k, m in self.matrices.items()})
        self.bias = nn.ParameterDict({k: nn.Parameter(m[-1]) for k, m in self.matrices.items()})
        self.dropout = 0.0

    def gradients(self) -> list[Tensor]:
        return [torch.vstack([self.weight[k].grad, self.bias[k].grad]) for k in self.matrices]

    def linear(self, name: str, x: Tensor) -> Tensor:
        return F.linear(x, self.weight[name].T, self.bias[name])

    def hidden(self, name: str, x: Tensor) -> Tensor:
        return F.gelu(self.linear(name, x), approximate="tanh")

    def features(self, x: Tensor, shape: Tensor) -> Tensor:
        scale = self.inputs[shape] if self.size["shapes"] > 1 else self.inputs
        x = (x - scale[..., 2]) * scale[..., 3]
        if self.size["harmonics"] == 0:
            return x
        angle = (x * scale[..., 5])[..., None] * torch.arange(1, self.size["harmonics"] + 1)
        waves = torch.stack([angle.sin(), angle.cos()], -1).flatten(-2)
        return torch.cat([x[..., None], waves * (scale[..., 5:] != 0)], -1).flatten(1)

    def widened(self, features: Tensor, indicators: Tensor) -> Tensor:
        branches = [
            self.linear(f"preprocessor_out_{s}", self.hidden(f"preprocessor_in_{s}", features))
            for s in range(1, self.size["shapes"] + 1)
        ]
        x = branches[0]
        if len(branches) > 1:
            x = (torch.stack(branches, -1) * indicators[:, None]).sum(-1)
        for k in (1, 2, 3):
            skip = f"widening_skip_{k}"
            change = self.linear(f"widening_out_{k}", self.hidden(f"widening_in_{k}", x))
            x = (self.linear(skip, x) if skip in self.matrices else x) + change
        x = self.linear("projection", x)
        if "gate" in self.matrices:
            embedded = self.hidden("embedding_2", self.hidden("embedding_1", indicators))
            embedded = self.linear("embedding_3", embedded)
            x = torch.lerp(embedded, x, self.linear("gate", embedded).sigmoid())
        return x

    def norm(self, x: Tensor) -> Tensor:
        return F.layer_norm(x, [self.size["width"]])

    def transformer(self, stage: str, x: Tensor) -> Tensor:
        fragments, heads = self.size["fragments"], self.size["heads"]
        width = self.size["width"] // fragments
        qkv = self.linear(f"{stage}_qkv", self.norm(x).reshape(-1, fragments, width))
        q, k, v = qkv.reshape(-1, fragments, 3, heads, width // heads).unbind(2)
        q = q / math.sqrt(width // heads)
        if stage == "global":
            shares = (q.transpose(1, 2) @ k.permute(0, 2, 3, 1)).softmax(-1)
            mixed = (shares @ v.transpose(1, 2)).transpose(1, 2)
        else:
            mixed = (q * k).sum(-1, keepdim=True).sigmoid() * v
        change = self.linear(f"{stage}_out", mixed.flatten(2)).flatten(1)
        x = x + F.dropout(change, self.dropout, self.dropout > 0)
        for block in range(1, self.size[f"{stage}_blocks"] + 1):
            inner = self.hidden(f"{stage}_nff_in_{block}", self.norm(x))
            change = self.linear(f"{stage}_nff_out_{block}", inner)
            x = x + F.dropout(change, self.dropout, self.dropout > 0)
        return x

    def smoothed(self, number: int, plane: Tensor) -> Tensor:
        x = F.pad(plane[:, None], (4, 4), mode="replicate")
        for stage, window in (("in", 3), ("mid", 5), ("out", 3)):
            name = f"smoothing_{stage}_{number}"
            kernel = self.weight[name].reshape(window, -1, len(self.bias[name])).permute(2, 1, 0)
            x = F.conv1d(x, kernel, self.bias[name])
            x = x if stage == "out" else F.gelu(x, approximate="tanh")
        return plane + x[:, 0]

    def resonances(self, poles: Tensor) -> Tensor:
        centre, width, real, imaginary = poles.unbind(2)
        inverse_width = torch.exp(9 - 12 * torch.sigmoid(width / 3))
        s = (self.positions - 0.5 * centre[..., None]) * inverse_width[..., None]
        w = 1 / (1 + s * s)
        along, across = [real], [imaginary]
        if self.size["kind"] != REAL:
            along, across = [real, imaginary], [imaginary, -real]
        return torch.stack(along, 2) @ (s * w) + torch.stack(across, 2) @ w

    def forward(self, x: Tensor, shape: Tensor) -> Tensor:
        channels, poles, points = (self.size[k] for k in ("channels", "poles", "points"))
        parts = 1 if self.size["kind"] == REAL else 2
        indicators = (shape[:, None] == torch.arange(self.size["shapes"])).float()
        x = self.widened(self.features(x, shape), indicators)
        x = self.norm(self.transformer("local", self.transformer("global", x)))
        summary = self.linear("head_in", x) if poles else self.hidden("head_in", x)
        z = self.linear("head_out", summary[:, 4 * poles * channels :])
        if self.size["smoothing"]:
            z = torch.cat([self.smoothed(i + 1, p) for i, p in enumerate(z.split(points, 1))], 1)
        z = z.reshape(-1, channels, parts, points)
        if poles:
            lines = summary[:, : 4 * poles * channels].reshape(-1, channels, 4, poles)
            z = z + self.resonances(lines)
        if self.size["kind"] == PHASE:
            z = z * torch.rsqrt((z * z).sum(2, keepdim=True) + 1e-12)
        return z


def loss_of(output: Tensor, target: Tensor, smoothing: float) -> Tensor:
    squared = (output - target).square().sum(2)
    if smoothing == 0:
        return squared.mean()
    return (torch.sqrt(squared + smoothing**2) - smoothing).mean()


def is_due(step: int, interval: int) -> bool:
    return step % interval == 0 or (step < interval and step & (step - 1) == 0)


class Soap:
    """The same SOAP as glsat's, with the same intervals and the same sides left unrotated."""

    def __init__(self, twin: Twin, recipe: dict[str, float]) -> None:
        self.recipe = recipe
        self.matrices = list(twin.matrices.values())
        self.mean = [torch.zeros_like(m) for m in self.matrices]
        self.square = [torch.zeros_like(m) for m in self.matrices]
        self.bases = [
            {side: torch.eye(n) for side, n in enumerate(m.shape) if 1 < n <= LONGEST_ROTATED}
            for m in self.matrices
        ]
        self.covariances = [{side: 0 * q for side, q in sides.items()} for sides in self.bases]
        self.steps = 0

    def rotate(self, layer: int, x: Tensor, back: bool = False) -> Tensor:
        bases = self.bases[layer]
        if 0 in bases:
            x = (bases[0] if back else bases[0].T) @ x
        if 1 in bases:
            x = x @ (bases[1].T if back else bases[1])
        return x

    def refresh(self, layer: int) -> None:
        mean = self.rotate(layer, self.mean[layer], back=True)
        for side, basis in self.bases[layer].items():
            image = self.covariances[layer][side] @ basis
            order = (image * basis).sum(0).argsort(descending=True, stable=True)
            basis.copy_(torch.linalg.qr(image[:, order]).Q)
            self.square[layer].copy_(self.square[layer].index_select(side, order))
        self.mean[layer].copy_(self.rotate(layer, mean))

    def update(self, gradients: list[Tensor], rate: Tensor, epsilon: Tensor) -> None:
        turned = [self.rotate(k, g) for k, g in enumerate(gradients)]
        torch._foreach_lerp_(self.mean, turned, 1 - self.recipe["beta1"])
        torch._foreach_mul_(self.square, self.recipe["beta2"])
        torch._foreach_addcmul_(self.square, turned, turned, 1 - self.recipe["beta2"])
        roots = torch._foreach_sqrt(self.square)
        torch._foreach_add_(roots, epsilon)
        changes = torch._foreach_div(self.mean, roots)
        back = [self.rotate(k, change, back=True) for k, change in enumerate(changes)]
        torch._foreach_mul_(back, rate)
        decay = 1 - self.recipe["LearningRate"] * self.recipe["WeightDecay"]
        torch._foreach_mul_(self.matrices, decay)
        torch._foreach_sub_(self.matrices, back)

    @torch.no_grad()
    def step(self, gradients: list[Tensor]) -> None:
        self.steps += 1
        for layer, g in enumerate(gradients):
            if is_due(self.steps, int(self.recipe["covariance_interval"])):
                for side, covariance in self.covariances[layer].items():
                    covariance.addmm_(*((g.T, g) if side else (g, g.T)), beta=0.95)
            if is_due(self.steps, int(self.recipe["refresh_interval"])):
                self.refresh(layer)
        spread = math.sqrt(1 - self.recipe["beta2"] ** self.steps)
        rate = self.recipe["LearningRate"] * spread / (1 - self.recipe["beta1"] ** self.steps)
        self.update(gradients, torch.tensor(rate), torch.tensor(1e-8 * spread))
