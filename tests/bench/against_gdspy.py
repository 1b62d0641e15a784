"""Times a lens of 3.1 million pillars, and its export against gdspy's of the same lens.

It needs Debian's python3-gdspy and python3-h5py.
"""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

import gdspy
import h5py
import numpy as np
from octave import octave


def gdspy_seconds(folder: Path) -> float:
    with h5py.File(folder / "lens.h5") as lens:
        numbers, x, y = lens["map"][:], 1e6 * lens["x"][:, 0], 1e6 * lens["y"][:, 0]
        radii, shapes = 1e-3 * lens["cells/X"][0], lens["cells/shape"][:]
    columns, rows = np.nonzero(numbers)
    sites = list(zip(numbers[columns, rows].tolist(), x[columns].tolist(), y[rows].tolist()))

    started = time.perf_counter()
    library = gdspy.GdsLibrary(precision=1e-10)
    cells = [gdspy.Cell(f"C{k}") for k in range(len(radii))]
    for cell, r, shape in zip(cells, radii, shapes):
        circle = gdspy.Round((0, 0), r, number_of_points=96)
        cell.add(circle if shape == b"circle" else gdspy.Rectangle((-r, -r), (r, r)))
    top = gdspy.Cell("TOP").add([gdspy.CellReference(cells[n - 1], (a, b)) for n, a, b in sites])
    library.add([*cells, top]).write_gds(str(folder / "peer.gds"))
    return time.perf_counter() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        total, export, kilobytes, strehl = octave(Path(name), "large_lens")
        peer = gdspy_seconds(Path(name))
    print(f"all in {total:.2f} s and {kilobytes / 1024:.0f} MB; Strehl ratio {strehl:.3f}")
    print(f"export {export:.2f} s; gdspy {peer:.1f} s, {peer / export:.0f} x")


if __name__ == "__main__":
    main()
