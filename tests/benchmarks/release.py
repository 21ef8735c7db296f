"""The code of release 0.1.0, taken from git, so that it can be measured in the same run as today's."""

import compileall
import os
import subprocess
import sys
import tarfile
import time
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "20f4f02"
TODAY = Path(__file__).parents[2]


@contextmanager
def release_tree():
    archive = subprocess.run(["git", "archive", RELEASE], cwd=TODAY, capture_output=True, check=True).stdout
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        # As an installed game is, whatever PYTHONDONTWRITEBYTECODE says.
        for tree in (TODAY, Path(folder)):
            compileall.compile_dir(tree / "tactics", quiet=1)
        yield Path(folder)


def run_python(tree, *arguments):
    """The seconds that Python takes with that tree's code, and what it prints."""
    start, environment = time.perf_counter(), os.environ | {"PYTHONPATH": str(tree)}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=tree, env=environment, capture_output=True, encoding="utf-8", check=True
    )
    return time.perf_counter() - start, done.stdout
