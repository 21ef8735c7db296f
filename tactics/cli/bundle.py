from pathlib import Path
from typing import Annotated

import typer

from tactics.cli.options import MapArgument


def command(
    map_: MapArgument, output: Annotated[Path, typer.Option("--output", "-o", help="The .zip to write.")]
) -> None:
    """Pack a map or an adventure, and all that it needs, into one small file for a friend."""
    from tactics.files.adventures.bundling import bundle_adventure
    from tactics.files.adventures.loading import find_adventure
    from tactics.files.maps.bundling import bundle_map
    from tactics.story.language.grammar import counted

    files, warnings = (bundle_adventure if find_adventure(map_) else bundle_map)(map_, output)
    for warning in warnings:
        print(f"warning: {warning.message}")
    print(f"Wrote {output}: {counted(len(files), 'file')}, {-(-output.stat().st_size // 1024):,} KB.")
