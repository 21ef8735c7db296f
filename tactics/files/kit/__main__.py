"""Bring the Tiled project in maps/ up to date with the rule tables: python -m tactics.files.kit"""

from tactics.files.disk import write_atomically
from tactics.files.kit import bundled_files
from tactics.paths import MAPS

if __name__ == "__main__":
    for name, text in bundled_files().items():
        write_atomically(MAPS / name, text)
