from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(help="Where to put it. Made if need be.")],
    update: Annotated[
        bool, typer.Option("--update", help="Bring a project's types, templates and tilesets up to date.")
    ] = False,
) -> None:
    """Start a Tiled project: classes, tilesets, templates, and a map and an adventure that play at once.

    Nothing that you have made or changed is overwritten.
    """
    from tactics.files.kit import PROJECT, STARTER, update_kit, write_kit
    from tactics.files.kit.starter_adventure import ADVENTURE
    from tactics.story.language.grammar import counted

    if update:
        added, done = update_kit(folder)
        print(f"Added {counted(len(added), 'file')} in {folder}, and brought {len(done.contents)} up to date.")
        for name in done.left_alone:
            print(f"Left as you have it: {name}")
        if added or done.contents:
            print("If the project is open in Tiled, close it and open it again.")
        return
    written, kept = write_kit(folder)
    print(f"Wrote {len(written)} files in {folder}" + (f", and left {len(kept)} as they were." if kept else "."))
    if folder / PROJECT in kept:
        print(f'To bring its types and templates up to date:  tactics new --update "{folder}"')
    print(f"In Tiled, File > Open File or Project:  {folder / PROJECT}")
    print(f'To play the map:  tactics play --watch "{folder / STARTER}"')
    print(f'To play the adventure:  tactics play "{folder / ADVENTURE}"')
