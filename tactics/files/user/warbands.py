"""Warband files: TOML with the properties of a map's figures, and the wounds and wear from earlier battles."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import tomli_w
from pydantic import BaseModel, Field

from tactics import ids
from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.kinds import FileKind, expecting
from tactics.files.packs.figure_properties import FIGURE_PROPERTIES, build_figure
from tactics.files.packs.left_behind import with_pack_left_behind
from tactics.files.packs.loading import packs_beside, read_toml, ruleset_for, standard_ruleset
from tactics.files.packs.losses import Losses, losses_of, with_losses
from tactics.files.packs.writing import properties_of, rows_lacking
from tactics.files.user import home
from tactics.files.user.pack_editing import change_rows
from tactics.files.values import Number, Text, canonical_keys, validated
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset
from tactics.model.warband import LONGEST_NAME, MOST_MEMBERS, Warband, with_member
from tactics.paths import ASSETS

WARBAND_FORMAT = 2  # only one that has a campaign is written as more than 1
WARBAND_SUFFIX = ".toml"
# The rest of a figure's properties belong to one battle.
_LASTING = [name for name in FIGURE_PROPERTIES if name not in ("side", "facing", "alert", "conditions", "arrives")]
_Name = Annotated[Text, Field(max_length=LONGEST_NAME)]


class _WarbandFields(BaseModel):
    format: Annotated[Number, Field(ge=1)] = WARBAND_FORMAT
    name: _Name = ""
    figures: Annotated[list[dict[str, Any]], Field(max_length=MOST_MEMBERS)]
    campaign: Any = None  # read by campaigns.py


class _MemberFields(Losses):
    """What a member has besides a figure's properties."""

    name: _Name = ""
    count: Annotated[Number, Field(ge=1, le=MOST_MEMBERS)] = 1


def _member(ruleset: Ruleset, table: dict[str, Any], file: Path) -> tuple[Figure, int]:
    table = canonical_keys(table, [*_MemberFields.model_fields, *_LASTING])
    given = validated(_MemberFields, table)
    properties = {key: value for key, value in table.items() if key in FIGURE_PROPERTIES}
    figure = build_figure(ruleset, properties, id="fighter", name=given.name, side="warband", file=file)
    return with_losses(figure, given, ruleset), given.count


def load_warband(path: Path | str) -> Warband:
    """Packs beside it are laid over the standard tables, as they are for a map."""
    path = Path(path)
    with expecting(path, FileKind.WARBAND):
        return _read_warband(path)


def _read_warband(path: Path) -> Warband:
    tables = read_toml(path)
    if not tables:
        raise InputError("is empty; a warband needs a [[figures]] table for each member", path)
    if isinstance(tables.get("format"), int) and tables["format"] > WARBAND_FORMAT:
        raise InputError("was written for a newer version of Four Quarters", path)
    ruleset, place = ruleset_for(path), None
    try:
        given = validated(_WarbandFields, canonical_keys(tables, _WarbandFields.model_fields))
        band = Warband(given.name or path.stem[:LONGEST_NAME], (), ruleset, str(path))
        for number, table in enumerate(given.figures, 1):
            place = f"figure {number}"
            figure, count = _member(ruleset, table, path)
            for _ in range(count):
                band = with_member(band, figure)
    except InputError as error:
        raise InputError(with_pack_left_behind(error.cause, path), path, place) from None
    return band


def portrait_files(path: Path) -> list[Path]:
    """The pictures that a sound warband's file names."""
    from tactics.files.portraits import portrait_file

    members = canonical_keys(read_toml(path), _WarbandFields.model_fields)["figures"]
    typed = (str(value) for member in members for key, value in member.items() if ids.key(key) == "portrait")
    return [found for text in typed if (found := portrait_file(text, path))]


def _table(figure: Figure, ruleset: Ruleset) -> dict[str, Any]:
    base = ruleset.profiles.get(figure.profile or "")
    named = {"name": figure.name} | ({"profile": figure.profile} if base else {})
    return named | properties_of(figure, base) | losses_of(figure, ruleset)


def campaign_table(path: Path) -> Any:
    """A warband file's `campaign`, unchecked. None if it has none, or cannot be read."""
    with suppress(InputError):
        return next((table for key, table in read_toml(path).items() if ids.key(key) == "campaign"), None)
    return None


def save_warband(band: Warband, path: Path | str, campaign: dict[str, Any] | None = None) -> None:
    """Write the warband. Rules that the packs beside it lack go into NAME.pack.toml, whose own rows are left.

    Unless another `campaign` is given, the file keeps the one that it has.
    """
    path = Path(path)
    campaign = campaign_table(path) if campaign is None else campaign
    own = packs_beside(path)[-1]
    beside = band.ruleset if band.ruleset == standard_ruleset() else ruleset_for(path)
    if band.ruleset != beside and (rows := rows_lacking(beside, band.ruleset, changed_too=not os.path.lexists(own))):
        change_rows(own, rows)
    has_campaign = isinstance(campaign, dict)
    about = {"format": WARBAND_FORMAT if has_campaign else 1, "name": band.name}
    head = tomli_w.dumps(about | ({} if band.members else {"figures": []}))
    # One at a time, or short members would be run together on a line each.
    members = [tomli_w.dumps(_table(member, band.ruleset)) for member in band.members]
    text = "\n[[figures]]\n".join([head, *members]).replace("\n[wear]\n", "[figures.wear]\n")
    write_atomically(path, f"{text}\n{tomli_w.dumps({'campaign': campaign})}" if has_campaign else text)


def new_warband_path(name: str) -> Path:
    """An unused path for a new warband, which is not named like a pack and has no old pack beside it."""
    path = home.unused_path(home.warbands(), name, WARBAND_SUFFIX)
    if path.stem.lower() == "pack" or os.path.lexists(packs_beside(path)[-1]):
        return new_warband_path(f"New {path.stem}")
    return path


def warband_files(folder: Path) -> list[Path]:
    found = home.files_in(folder, WARBAND_SUFFIX)
    return [path for path in found if not f".{path.name}".lower().endswith(".pack.toml")]


def bundled_warbands() -> list[Warband]:
    return [load_warband(path) for path in warband_files(ASSETS / "warbands")]
