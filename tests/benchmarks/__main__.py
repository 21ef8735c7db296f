"""Run the benchmarks and print a Markdown table."""

import argparse
import importlib
import os
from pathlib import Path


def main():
    every = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"any of {', '.join(every)}; all by default")
    areas = parser.parse_args().areas or every
    if unknown := [area for area in areas if area not in every]:
        parser.error(f"there is no area {unknown[0]!r}; the areas are {', '.join(every)}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    print("| Work | Ours | Peer or base | Target | Met |\n|---|---|---|---|---|")
    for area in areas:
        for row in importlib.import_module(f"tests.benchmarks.bench_{area}").run():
            verdict = "yes" if row.met else "**no**"
            print(f"| {row.work} | {row.ours} | {row.peer} | {row.target} | {verdict} |", flush=True)


if __name__ == "__main__":
    main()
