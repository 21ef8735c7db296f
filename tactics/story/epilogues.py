"""What is told after a bundled scenario, from assets/epilogues.toml."""

import tomllib
from functools import cache

from tactics.paths import ASSETS


@cache
def _epilogues() -> dict[str, dict[str, str]]:
    return tomllib.loads((ASSETS / "epilogues.toml").read_text(encoding="utf-8"))


def epilogue(source: str, won: bool) -> str:
    """For the heroes. Empty if the map has none."""
    return _epilogues().get(source, {}).get("won" if won else "lost", "")
