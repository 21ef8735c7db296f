"""Checking where a command is about to write, before it does the work."""

from collections.abc import Iterable
from pathlib import Path

from tactics.errors import InputError


def refuse_overwriting(output: Path, inputs: Iterable[Path]) -> None:
    """What a command makes must never replace a folder, or a file that it is made from."""
    if output.is_dir():
        raise InputError("is a folder; name a file to write", output)
    if output.exists() and any(each.exists() and output.samefile(each) for each in inputs):
        raise InputError("is one of the files being read, and would be lost; name another to write", output)
