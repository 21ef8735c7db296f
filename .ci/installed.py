"""Run by the Python of a fresh environment that holds only the wheel, from a folder that holds data.txt."""

import os
import subprocess
import sys
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from tactics.cli import app
from tactics.paths import MAPS
from tactics.ui.app import App

assert "site-packages" in MAPS.parts, MAPS
missing = [
    name for name in Path("data.txt").read_text(encoding="utf-8").splitlines() if not (MAPS.parent / name).is_file()
]
assert not missing, f"the wheel lacks {missing}"

command = Path(sys.executable).with_name("tactics")
for arguments in (
    ["check", *(path.stem for path in MAPS.glob("*.tmx"))],
    ["run", "--json", *(MAPS / "lessons").glob("*.battle")],
    ["new", "kit"],
    ["check", "kit/starter.tmx"],
    ["render", "alehouse", "-o", "alehouse.png"],
    ["print", "bridge", "-o", "bridge.pdf"],
    ["simulate", "bridge", "-n", "2", "--report", "bridge.html"],
):
    subprocess.run([command, *arguments], check=True, stdout=subprocess.DEVNULL)

App.run = lambda game: (setattr(game, "on_crash", None), game.step(), game.close())
app(["play", "bridge"], standalone_mode=False)
print("The wheel runs outside the checkout.")
