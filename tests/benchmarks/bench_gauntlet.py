"""The gauntlet's targets. `python -m tests.benchmarks.gauntlet LEVEL` prints every habit's score."""

from tests.benchmarks import gauntlet
from tests.benchmarks.measure import Row

SIZES = {"veteran": (168, 20), "master": (42, 10)}  # generated fields, and battles in each scenario
# Its heroes are meant to hold the bridge.
EXEMPT = "bridge"


def run():
    for level, (fields, battles) in SIZES.items():
        results = gauntlet.run(level, fields, battles)
        for kind, defeats in results.silent.items():
            work = f"the {level} beaten with no blow struck, {kind}"
            yield Row(work, f"{len(defeats)} in {results.battles}", "", "0 in 1,000", not defeats)
        for place, points in results.points.items():
            lead, habit = results.best_lead(place)
            work = f"the best habit against the {level}: {place}, {len(points[habit])} battles"
            ours, own = f"{habit}: {results.cell(place, habit)}", results.cell(place, gauntlet.OWN_PLAY)
            target = "none" if place == EXEMPT else "10 points more at most"
            yield Row(work, ours, f"the veteran: {own}", target, lead <= 10 or place == EXEMPT)
