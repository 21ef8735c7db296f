"""Changing rows of a pack's file, and leaving the rest of it as it means."""

import os
from collections.abc import Callable
from pathlib import Path

from tactics import ids
from tactics.errors import InputError
from tactics.files.disk import read_text, write_atomically
from tactics.files.packs.layers import read_pack, read_toml
from tactics.files.packs.writing import PackTables, tables_text
from tactics.files.user import home


def change_rows(path: Path, changes: PackTables, check: Callable[[], object] = lambda: None) -> None:
    """A row of None is removed. If `check` then raises InputError, the file is put back as it was.

    A file that was typed by hand loses its comments and layout, so a copy of it is kept as NAME.bak.
    """
    exists = os.path.lexists(path)
    if exists:
        read_pack(path)
    tables = (
        {ids.to_id(name): rows for name, rows in read_toml(path).items() if isinstance(rows, dict)} if exists else {}
    )
    before = read_text(path) if exists else tables_text({})
    typed_by_hand = before != tables_text(tables)
    for table, rows in changes.items():
        present = tables.setdefault(ids.find(table, tables) or table, {})
        for key, row in rows.items():
            spelt = ids.find(key, present) or key
            if row is None:
                present.pop(spelt, None)
            else:
                present[spelt] = row
    if typed_by_hand:
        write_atomically(home.unused_path(path.parent, path.stem, f"{path.suffix}.bak"), before)
    write_atomically(path, tables_text(tables))
    try:
        check()
    except InputError:
        write_atomically(path, before)
        raise
