"""Run the benchmarks and print a Markdown table: python -m tests.benchmarks [AREA ...]"""

import importlib
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    every = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    print("| Work | Ours | Peer or base | Target | Met |\n|---|---|---|---|---|")
    for area in sys.argv[1:] or every:
        for row in importlib.import_module(f"tests.benchmarks.bench_{area}").run():
            verdict = "yes" if row.met else "**no**"
            print(f"| {row.work} | {row.ours} | {row.peer} | {row.target} | {verdict} |", flush=True)
