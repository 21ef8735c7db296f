"""Try each part of a built folder that works differently without Python. The folder may be given as an argument."""

import json
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tactics.analysis.simulation.estimate_worker import WORKER_FLAG
from tactics.analysis.simulation.playout import players_for
from tactics.files.kit import PROJECT, STARTER
from tactics.files.maps import load_map
from tactics.paths import ASSETS


def check_build(folder: Path, work: Path) -> None:
    tactics, game = (shutil.which(name, path=folder) for name in ("tactics", "Four Quarters"))
    assert tactics and game, f"{folder} does not hold both programs"
    environment = os.environ | {"PATH": "", "PYTHONPATH": "", "TACTICS_HOME": str(work / "home")}

    def run(program: str, *arguments: str, given: bytes = b"") -> bytes:
        print(Path(program).name, *arguments, flush=True)
        return subprocess.check_output([program, *arguments], input=given, cwd=work, env=environment)

    run(tactics, "check", "bridge", "tarnhow")
    run(tactics, "print", "bridge", "-o", "bridge.pdf")
    assert "▄" in run(tactics, "odds", "giak", "drakkar").decode()

    simulate = "simulate", "bridge", "-n", "4", "--seed", "1", "--json"
    alone, together = (json.loads(run(tactics, *simulate, "--jobs", jobs)) for jobs in "12")
    assert alone == together
    run(game, *simulate, "--jobs", "2", "--report", "bridge.html")
    assert "svg" in (work / "bridge.html").read_text(encoding="utf-8")

    bridge = load_map("bridge").scenario
    winner, _ = pickle.loads(run(tactics, WORKER_FLAG, given=pickle.dumps((bridge, 1, players_for(bridge, None), 1))))
    assert winner in bridge.sides

    party = ASSETS / "warbands" / "3_free_lances.toml"
    run(tactics, "mission", "--party", str(party), "-o", "mission.tmx", "--seed", "1", "--jobs", "2")

    run(tactics, "new", ".")
    (check,) = (each for each in json.loads((work / PROJECT).read_bytes())["commands"] if each["name"] == "Check")
    assert b": ok, " in run(check["command"], *check["arguments"].replace("%mapfile", STARTER).split())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="Zoë Ødegård ") as scratch:
        check_build(Path(sys.argv[1] if sys.argv[1:] else "dist/Four Quarters").resolve(), Path(scratch))
    print("The folder works.")
