"""The size of the starter map's bundle, and the cost of refusing one that is past a limit."""

import tempfile
import zipfile
from functools import partial
from pathlib import Path

from tactics.files.kit import STARTER, write_kit
from tactics.files.maps.bundling import bundle_map
from tactics.files.maps.check import check_map
from tests.benchmarks.bench_maps import peak_bytes
from tests.benchmarks.measure import Row, ms, timed


def many_files(archive):
    for number in range(300_000):
        archive.writestr(str(number), "")


def many_bytes(archive):
    with archive.open("a.tmx", "w") as file:
        for _ in range(1000):
            file.write(bytes(1_000_000))


def run():
    with tempfile.TemporaryDirectory() as scratch:
        write_kit(Path(scratch))
        bundle_map(str(Path(scratch, STARTER)), path := Path(scratch, "a.zip"))
        size = path.stat().st_size / 1000
        yield Row("The starter map's bundle", f"{size:.0f} KB", "", "under 300 KB", size < 300)
        for what, fill in (("300,000 files", many_files), ("1 GB unpacked", many_bytes)):
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                fill(archive)
            check = partial(check_map, path)
            took, peak = timed(check, 3), peak_bytes(check)
            met = "limit" in check().problems[0].cause and took < 5 and peak < 2e9
            yield Row(f"Refuse a bundle of {what}", f"{ms(took)}, {peak / 1e6:.0f} MB", "", "5 s and 2 GB", met)
