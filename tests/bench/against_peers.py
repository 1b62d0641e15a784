"""Times glsat, from the Octave prompt, against the same networks in PyTorch and ONNX Runtime.

First it checks that they are the same networks: outputs, losses and gradients must agree.
The peers come from conda-forge: pytorch-cpu, onnxruntime, onnx, h5py, scipy.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import h5py
import onnxruntime
import torch
from filter_twin import FilterTwin
from octave import octave
from torch import Tensor
from twin import Soap, Twin, loss_of

ROUNDS = 3
CORES = len(os.sched_getaffinity(0))


class Case:
    """A model with a batch, its recipe, and what glsat computed for them."""

    def __init__(self, folder: Path, name: str) -> None:
        self.file = folder / f"{name}.h5"
        self.twin = Twin(self.file)
        with h5py.File(self.file) as saved:
            case = saved["sample"]
            self.recipe = {key: float(value[0, 0]) for key, value in case["recipe"].items()}
            self.x = torch.tensor(case["X"][:].T).float().nan_to_num().contiguous()
            self.shape = torch.tensor(case["shape"][0]).long() - 1
            layout = (len(self.x), self.twin.size["channels"], -1, self.twin.size["points"])
            self.targets = torch.tensor(case["targets"][:]).reshape(layout)
            self.outputs = torch.tensor(case["outputs"][:]).reshape(layout)
            self.gradient = torch.tensor(case["gradient"][0])
            self.loss = float(case["loss"][0, 0])

    def batch_loss(self, rows: Tensor) -> Tensor:
        output = self.twin(self.x[rows], self.shape[rows])
        return loss_of(output, self.targets[rows], self.recipe["smoothing"])


def check_agreement(folder: Path, name: str) -> None:
    case = Case(folder, name)
    loss = case.batch_loss(torch.arange(len(case.x)))
    loss.backward()
    gradients = case.twin.gradients()
    ours = case.gradient.split([g.numel() for g in gradients])
    layers = [float((g.flatten() - o).norm() / g.norm()) for g, o in zip(gradients, ours)]
    with torch.no_grad():
        output = float((case.twin(case.x, case.shape) - case.outputs).abs().max())
    print(
        f"{name}: outputs differ by {output:.1e}, the worst layer's gradient by {max(layers):.1e}"
    )
    if not (output < 1e-4 and max(layers) < 1e-3 and abs(loss.item() / case.loss - 1) < 1e-4):
        sys.exit("The twin is not the same network.")


def seconds_per_call(call: Callable[[], object], count: int) -> float:
    started = time.perf_counter()
    for _ in range(count):
        call()
    return (time.perf_counter() - started) / count


def training_step(folder: Path, name: str, compiled: bool) -> Callable[[], None]:
    case = Case(folder, name)
    twin, recipe = case.twin, case.recipe
    twin.dropout = recipe["Dropout"]
    batch_loss = torch.compile(case.batch_loss) if compiled else case.batch_loss
    soap = Soap(twin, recipe) if recipe["soap"] else None
    if soap and compiled:
        soap.update = torch.compile(soap.update)  # type: ignore
    adamw = torch.optim.AdamW(twin.parameters(), recipe["LearningRate"] / 25, fused=True)

    def step() -> None:
        twin.zero_grad()
        batch_loss(torch.randint(len(case.x), (int(recipe["BatchSize"]),))).backward()
        torch.nn.utils.clip_grad_norm_(twin.parameters(), recipe["clip"], foreach=True)
        if soap:
            soap.step(twin.gradients())
        else:
            adamw.step()

    seconds_per_call(step, 100 if soap else 3)
    return step


def predictions(case: Case, rows: int) -> dict[str, Callable[[], object]]:
    picked = torch.arange(rows) % len(case.x)
    x, shape = case.x[picked], case.shape[picked]

    def eager() -> list[Tensor]:
        with torch.inference_mode():
            return [case.twin(*chunk) for chunk in zip(x.split(64), shape.split(64))]

    def session(threads: int, chunk: int) -> Callable[[], object]:
        exported = str(case.file.with_suffix(f".{chunk}.onnx"))
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            example = (x[:chunk], shape[:chunk])
            torch.onnx.export(
                case.twin, example, exported, input_names=["x"], opset_version=20, dynamo=False
            )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        runner = onnxruntime.InferenceSession(exported, options)
        feeds = [{"x": part.numpy()} for part in x.split(chunk)]
        return lambda: [runner.run(None, feed) for feed in feeds]

    # The head's intermediate arrays leave the cache in a large batch, so the peers get to split it.
    settings = [(1, 1), (CORES, 1)] if rows == 1 else [(CORES, n) for n in (16, 64, rows)]
    return {"eager": eager} | {f"ONNX, {t} threads, by {n}": session(t, n) for t, n in settings}


def race(folder: Path, task: str, peers: dict[str, Callable[[], object]], count: int) -> None:
    """Takes turns, so that a change in the machine's load falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in ["glsat", *peers]}
    for _ in range(ROUNDS):
        times["glsat"] += octave(folder, task)
        for name, call in peers.items():
            seconds_per_call(call, 1 + count // 20)
            times[name].append(seconds_per_call(call, count))
    medians = {name: statistics.median(values) for name, values in times.items()}
    print(task)
    for name, seconds in medians.items():
        print(
            f"  {name:26} {seconds * 1e6:10.1f} us  {seconds / medians['glsat']:5.1f} x", flush=True
        )


def race_filters(folder: Path) -> None:
    octave(folder, "prepare_filter")
    modes = {"eager": False, "torch.compile": True}
    twins = {mode: FilterTwin(folder / "filter.h5", flag) for mode, flag in modes.items()}
    print("the twin's design for 795 / 10 nm has", twins["eager"].design())
    race(folder, "design", {mode: twin.design for mode, twin in twins.items()}, 2)
    race(folder, "tandem_step", {mode: twin.tandem_step() for mode, twin in twins.items()}, 300)


def contended(folder: Path) -> None:
    alone = statistics.median(octave(folder, "step_one_thread")[0] for _ in range(ROUNDS))
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as rival:
        try:
            os.sched_setaffinity(rival.pid, {max(os.sched_getaffinity(0))})
            shared = statistics.median(octave(folder, "step")[0] for _ in range(ROUNDS))
        finally:
            rival.kill()
    print(f"step with one core taken: {shared / alone:.2f} x the time on one thread alone")


def main() -> None:
    torch.set_num_threads(CORES)
    torch.set_flush_denormal(True)
    print(f"PyTorch {torch.__version__}, ONNX Runtime {onnxruntime.__version__}, {CORES} cores")
    wanted = sys.argv[1:] or "agree predict train authors filter contended memory".split()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        octave(folder, "prepare")
        for case in ["default", "complex", "phase", "paper", "authors"] * ("agree" in wanted):
            check_agreement(folder, case)
        if "predict" in wanted:
            race(folder, "predict_one", predictions(Case(folder, "default"), 1), 5000)
            race(folder, "predict_4096", predictions(Case(folder, "default"), 4096), 3)
        if "train" in wanted:
            modes = {"eager": False, "torch.compile": True}
            steps = {mode: training_step(folder, "default", flag) for mode, flag in modes.items()}
            race(folder, "step", dict(steps), 300)
        if "authors" in wanted:
            race(
                folder,
                "step_authors",
                {"eager, fused AdamW": training_step(folder, "authors", False)},
                30,
            )
        if "filter" in wanted:
            race_filters(folder)
        if "contended" in wanted:
            contended(folder)
        if "memory" in wanted:
            print(
                f"a million predictions: {octave(folder, 'memory')[0]:.3f} x their result's memory"
            )


if __name__ == "__main__":
    main()
