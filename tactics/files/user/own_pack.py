"""The user's own pack: pack.toml among their warbands, which holds what they invent in the window."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from tactics import ids
from tactics.errors import InputError
from tactics.files.packs.loading import load_ruleset, standard_ruleset
from tactics.files.packs.writing import PackTables, properties_of, rows_lacking
from tactics.files.user import home
from tactics.files.user.inventions import TABLES, Invention, InventionKind, invention_in, modifier_ids, rows_of
from tactics.files.user.pack_editing import change_rows
from tactics.files.user.warbands import load_warband, warband_files
from tactics.model.condition import BUILT_IN
from tactics.model.figure import Figure, Rank
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import HEROES
from tactics.model.warband import without_battle_state
from tactics.rules.party.between_battles import fully_restored
from tactics.rules.party.needed_rows import with_rows_needed, with_rows_of

# Fields that a written row has even at their defaults.
_DEFAULT_FIELDS = [("least_damage", 1), ("ranges", [0, 0, 0])]


def own_pack_path() -> Path:
    return home.warbands() / "pack.toml"


def own_ruleset() -> Ruleset:
    """The standard tables with the user's pack laid over them. Raises InputError."""
    found = _present()
    if isinstance(found, InputError):
        raise InputError(found.cause, own_pack_path(), found.place)
    return found


def with_own_rows(ruleset: Ruleset) -> Ruleset:
    """For offering them. A pack that cannot be read offers nothing; the list of warbands says what is wrong."""
    own = _present()
    if isinstance(own, InputError) or own is standard_ruleset():
        return ruleset
    return with_rows_of(ruleset, own)


def with_own_rows_for(ruleset: Ruleset, figure: Figure) -> Ruleset:
    """The ruleset, plus those of the user's rows that this figure has been given."""
    return with_rows_needed(ruleset, figure, with_own_rows(ruleset))


def _present() -> Ruleset | InputError:
    path = own_pack_path()
    try:
        status = path.stat()
    except OSError:
        return standard_ruleset()
    return _loaded(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1)
def _loaded(path: Path, *_version: int) -> Ruleset | InputError:
    try:
        return load_ruleset([path])
    except InputError as error:
        return error


def own_ids(table: str) -> list[str]:
    """The rows of one of a ruleset's tables that only the user's pack has."""
    standard = standard_ruleset()
    return [key for key in getattr(with_own_rows(standard), table) if key not in getattr(standard, table)]


def _id_for(name: str) -> str:
    """Without punctuation, which would split it in a list."""
    row_id = ids.to_id(re.sub(r"\W+", " ", re.sub("['’]", "", ids.to_id(name)))).strip("_")
    if ids.key(row_id) in ("", "none"):
        raise InputError("Give it a name, with a letter or two in it.")
    return row_id


def _write(changes: PackTables) -> None:
    """Refused if the pack, or a warband beside it, could then no longer be read."""
    readable = []
    for path in warband_files(home.warbands()):
        with suppress(InputError):
            readable.append((path, load_warband(path).name))

    def check() -> None:
        _loaded.cache_clear()
        load_ruleset([own_pack_path()])
        for path, name in readable:
            try:
                load_warband(path)
            except InputError:
                raise InputError(f"The warband {name} still needs it. Take it out of that first.") from None

    change_rows(own_pack_path(), changes, check)


def keep_invention(invention: Invention, beside: Ruleset, row_id: str | None = None) -> str:
    """Add it, or with `row_id` change it, and return its id. A new one's name must be free in `beside` too."""
    own, invention = own_ruleset(), replace(invention, name=invention.name.strip())
    new_id = _id_for(invention.name)
    if row_id is None:
        row_id = new_id
        for rules in (own, beside):
            tables = (rules.weapons, rules.items, rules.traits, rules.spells, rules.conditions, rules.modifiers)
            taken = [*BUILT_IN, *rules.aliases, *(key for table in tables for key in table)]
            if any(ids.find(key, taken) for key in modifier_ids(row_id)):
                raise InputError(f"There is already something called {invention.name}. Choose another name.")
    _write(rows_of(invention, row_id, own))
    return row_id


def fits_the_form(kind: InventionKind, row_id: str) -> bool:
    """False for a row that was typed by hand, and has more in it than the window would keep."""
    own = own_ruleset()
    written = rows_lacking(standard_ruleset(), own)
    again = rows_of(invention_in(own, kind, row_id), row_id, own)

    def meaning(row: dict[str, object] | None) -> dict[str, object]:
        row = {key: list(value) if isinstance(value, tuple) else value for key, value in (row or {}).items()}
        return {k: v for k, v in row.items() if v and k not in ("name", "note") and (k, v) not in _DEFAULT_FIELDS}

    return all(
        meaning(row) == meaning(written.get(table, {}).get(key))
        for table, rows in again.items()
        for key, row in rows.items()
    )


def own_profile_id(name: str) -> str | None:
    """The id of the user's own figure of this name, if there is one."""
    profiles = own_ruleset().profiles
    return next((key for key in own_ids("profiles") if ids.key(profiles[key].name) == ids.key(name)), None)


def keep_figure(figure: Figure, ruleset: Ruleset, row_id: str | None = None) -> str:
    """Add it as a profile, unhurt, with whatever it needs of `ruleset`; or with `row_id` change one. Returns its id."""
    own, name = own_ruleset(), figure.name.strip()
    stem = _id_for(name)
    if row_id is None:
        row_id = stem
        while ids.find(row_id, [*own.profiles, *own.aliases, *ruleset.profiles]):
            row_id = f"own_{row_id}"
    powers = figure.powers if figure.powers is not None else ruleset.profile_powers.get(figure.profile or "")
    figure = replace(fully_restored(ruleset, without_battle_state(figure)), profile=None, powers=powers)
    row = {"name": name, "side": HEROES if figure.rank is Rank.PLAYER else "raiders"} | properties_of(figure)
    _write(rows_lacking(own, with_rows_needed(own, figure, ruleset)) | {"profiles": {row_id: row}})
    return row_id


def new_rows_in(other: Ruleset) -> PackTables:
    """What another pack has that the user's has not, less anything that would change the standard rules."""
    own = own_ruleset()
    return rows_lacking(own, with_rows_of(own, other))


def add_rows_of(other: Ruleset) -> None:
    _write(new_rows_in(other))


def remove_figure(row_id: str) -> None:
    _write({"profiles": {row_id: None}})


def remove_invention(kind: InventionKind, row_id: str) -> None:
    own = own_ruleset()
    for figure in own.profiles.values():
        if row_id in (figure.holding, figure.weaponskill, *figure.carries, *figure.traits, *(figure.powers or ())):
            raise InputError(f"{figure.name}, in your pack, still has it. Take it from that figure first.")
    naming = [key for key, row in own.modifiers.items() if any(f.id == row_id and not f.negated for f in row.when)]
    _write({TABLES[kind]: {row_id: None}, "modifiers": dict.fromkeys(naming)})
