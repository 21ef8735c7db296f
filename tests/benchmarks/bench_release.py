"""`tactics simulate` beside release 0.1.0's, from the command to its last line."""

import json
import statistics

from tactics.files.maps.map_loader import load_map
from tests.benchmarks.measure import Row, ms
from tests.benchmarks.release import TODAY, release_tree, run_python

RUNS = (("bridge", 200, "veteran"), ("alehouse", 60, "veteran"), ("siege", 20, "veteran"), ("bridge", 20, "master"))


def run():
    with release_tree() as release:
        for name, battles, level in RUNS:
            command = ["-m", "tactics", "simulate", name, "-n", str(battles), "--seed", "1", "--jobs", "1", "--json"]
            command += [f"--ai={side}={level}" for side in load_map(name).scenario.sides]
            # Turn about, so that a slow spell of the machine falls on both.
            pairs = [[run_python(tree, *command) for tree in (TODAY, release)] for _ in range(3)]
            ours, theirs = (statistics.median(pair[side][0] for pair in pairs) for side in (0, 1))
            same = json.loads(pairs[0][0][1]) == json.loads(pairs[0][1][1])
            peer = f"0.1.0: {ms(theirs)} ({ours / theirs:.2f} times; {'the same' if same else 'other'} results)"
            yield Row(f"{battles} battles of {level}s on {name}", ms(ours), peer, "1.25 times", ours <= 1.25 * theirs)
