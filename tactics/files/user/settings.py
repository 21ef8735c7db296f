"""The user's settings, as settings.toml in their folder."""

import os
from pathlib import Path
from typing import Annotated, Literal, get_args

import tomli_w
from pydantic import BaseModel, ConfigDict, Field

from tactics import ids
from tactics.ai.levels.registry import DEFAULT_LEVEL, LEVELS
from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.packs.loading import read_toml
from tactics.files.user import home
from tactics.files.values import Flag, Number, one_of, validated
from tactics.model.undo_mode import UndoMode

SETTINGS_FORMAT = 1
Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
AudienceCamera = Literal["action", "gm", "locked"]
UI_SCALES = (0.75, 1.25)
_WindowLength = Annotated[Number, Field(ge=1, le=16_384)]


class Settings(BaseModel):
    model_config = ConfigDict(validate_assignment=True, allow_inf_nan=False)

    ui_scale: Annotated[float, Field(ge=UI_SCALES[0], le=UI_SCALES[1])] = 1.0
    fullscreen: Flag = False
    window_size: tuple[_WindowLength, _WindowLength] = (1440, 900)
    speed: Annotated[Speed, one_of(SPEEDS, "speed")] = "normal"
    muted: Flag = False
    gore: Flag = True
    grid: Flag = True
    reroll_on_undo: Flag = False
    undo_mode: Annotated[UndoMode, one_of(UndoMode, "undo mode")] = UndoMode.FREE  # the last chosen for a battle
    scroll_pans: Flag = False
    show_reasons: Flag = False
    high_contrast: Flag = False
    level: Annotated[str, one_of(LEVELS, "level")] = DEFAULT_LEVEL
    audience_display: Annotated[Number, Field(ge=0, le=63)] = 1
    audience_fullscreen: Flag = False
    pixels_per_inch: Annotated[float, Field(ge=5, le=1000)] | None = None
    true_scale: Flag = False
    audience_camera: Annotated[AudienceCamera, one_of(get_args(AudienceCamera), "camera")] = "action"
    paper: Annotated[str, one_of(("a4", "letter"), "paper")] = "a4"
    withhold_cs: Flag = False
    withhold_ep: Flag = False
    withhold_names: Flag = False
    table_rotation: Annotated[Number, Field(ge=0, le=3)] = 0


def settings_path() -> Path:
    return home.folder() / "settings.toml"


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and what to tell the user if they could not all be read."""
    path = settings_path()
    if not os.path.lexists(path):
        return Settings(), None
    try:
        table = read_toml(path, join_keys=False)
        written = table.pop(ids.find("format", table) or "format", SETTINGS_FORMAT)
        if written != SETTINGS_FORMAT:
            newer = isinstance(written, int) and written > SETTINGS_FORMAT
            raise InputError("was written by a newer version of Four Quarters" if newer else "format: is not 1")
    except InputError as error:
        return Settings(), _replace_damaged(path, [error.cause], "The default settings are in use", Settings())
    good: dict[str, object] = {}
    causes = []
    for key, value in table.items():
        try:
            one = {ids.lookup(key, Settings.model_fields, "setting"): value}
            validated(Settings, one)
            if one | good != good | one:
                raise InputError(f"{key}: is given twice, with different values")
            good |= one
        except InputError as error:
            causes.append(error.cause)
    settings = Settings.model_validate(good)
    return settings, _replace_damaged(path, causes, "Defaults stand in for these", settings) if causes else None


def _replace_damaged(path: Path, causes: list[str], outcome: str, usable: Settings) -> str:
    message = f"{path.name}: {'; '.join(causes[:5])}. {outcome}."
    aside = home.unused_path(path.parent, "settings-damaged", ".toml")
    try:
        path.rename(aside)
    except OSError:
        return message
    save_settings(usable)
    return f"{message} The old file is kept as {aside.name}."


def save_settings(settings: Settings) -> str | None:
    """Write the settings. Returns a message for the user if that fails."""
    try:
        write_atomically(
            settings_path(), tomli_w.dumps({"format": SETTINGS_FORMAT} | settings.model_dump(exclude_none=True))
        )
    except InputError as error:
        return str(error)
    return None
