"""The Tiled project file: a class for each of ours, with a list to choose from wherever there can be one."""

import json
import sys
from enum import StrEnum
from typing import Any, get_args

from pydantic.fields import FieldInfo

from tactics.files.maps.properties import MAP_CLASS, PROPERTY_MODELS, property_names
from tactics.files.maps.roles import FEATURES
from tactics.files.packs.loading import power_traits
from tactics.grid.geometry import Diagonals, Direction
from tactics.model.body_plans import BODY_PLANS
from tactics.model.figure import Pronoun, Rank
from tactics.model.locations import LOCATIONS
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.scenario import HEROES, Duels
from tactics.paths import STANDALONE_COMMAND

# -P, or Python would run any tactics.py or numpy.py that came in a folder of somebody's maps.
PYTHON_ARGUMENTS = "-P -m tactics "

_COLOURS = {
    MAP_CLASS: "a0a0a4", "open": "7fbf5f", "wall": "e04a3a", "gap": "3a7be0", "door": "f0a030", "window": "5fd8e8",
    "low_wall": "e88fb8", "table": "b08850", "obstacle": "9a8f70", "anvil": "70788a", "figure": "f4d44a",
    "horse": "c89060", "item": "58d8a0", "body": "903838", "zone": "b070f0",
    "trigger": "ff7a28", "path": "60d0ff",
}  # fmt: skip
_KEYS = ("F7", "F6")
_TICKED = ("carries", "armour", "traits", "spells", "conditions", "cover")
MOST_TICKS = 31  # Tiled keeps them as the bits of one number


def enum_values(ruleset: Ruleset) -> dict[str, list[str]]:
    """For each property that has a list, its entries. A blank one leaves the choice to the profile."""
    # There are too many traits to tick. Those that only the option `powers` gives are typed into `powers`.
    powers = power_traits()
    found = {
        "side": ["", HEROES, "raiders", "enemies", "outlaws", "watch", "beasts"],
        "profile": ["", *ruleset.profiles],
        "character_class": ["", *ruleset.classes],
        "rank": ["", *Rank],
        "weapon": ["", UNARMED, *ruleset.arms],
        "facing": ["", *Direction],
        "pronoun": ["", *get_args(Pronoun)],
        "body_plan": ["", *BODY_PLANS],
        "item": ["", *ruleset.items],
        "carries": ruleset.portable,
        "armour": [*ruleset.armour],
        "traits": [trait for trait in ruleset.traits if trait not in powers],
        "conditions": [*ruleset.conditions],
        "weaponskill": ["", *ruleset.arms],
        "spells": [*ruleset.spells],
        "cover": [*ruleset.covers, *(location.id for location in LOCATIONS)],
        "environment": ["", "wilderness", "town", "indoors"],
        "diagonals": [*Diagonals],
        "duels": [*Duels],
        "terrain": [*FEATURES],
    }
    return {name: values for name, values in found.items() if name not in _TICKED or len(values) <= MOST_TICKS}


def enum_name(name: str) -> str:
    return name.title().replace("_", "")


def _member(name: str, field: FieldInfo, schema: dict[str, Any], listed: bool) -> dict[str, object]:
    kinds = {option.get("type") for option in schema.get("anyOf", [schema])}
    given = field.default.value if isinstance(field.default, StrEnum) else field.default
    if "boolean" in kinds:
        return {"name": name, "type": "bool", "value": name == "alert" if given is None else given}
    if "integer" in kinds:
        return {"name": name, "type": "int", "value": given or 0}
    typed = {"propertyType": enum_name(name)} if listed else {}
    return {"name": name, **typed, "type": "string", "value": given or ""}


def _commands(program: str, prefix: str, label: str, keys: tuple[str, str]) -> list[dict[str, object]]:
    actions = ("Play", "play --watch %mapfile"), ("Check", "check %mapfile")
    switches = dict.fromkeys(("enabled", "showOutput", "saveBeforeExecute"), True)
    return [
        {"name": name + label, "command": program, "arguments": prefix + arguments, "shortcut": key}
        | {"workingDirectory": "%mappath", **switches}
        for (name, arguments), key in zip(actions, keys, strict=True)
    ]


def this_program() -> tuple[str, str]:
    """The file that Tiled must run, which is seldom on its PATH, and the arguments that go before a subcommand."""
    return (str(STANDALONE_COMMAND), "") if STANDALONE_COMMAND else (sys.executable, PYTHON_ARGUMENTS)


def project_text(ruleset: Ruleset, program: tuple[str, str] | None) -> str:
    """The project file. With a `program`, its commands use that, and a second pair uses the PATH."""
    lists = enum_values(ruleset)
    types: list[dict[str, object]] = [
        {"name": enum_name(name), "type": "enum", "storageType": "string", "values": values}
        | {"valuesAsFlags": name in _TICKED}
        for name, values in lists.items()
    ]
    for role, model in PROPERTY_MODELS.items():
        schemas = model.model_json_schema()["properties"]
        fields = zip(property_names(role), model.model_fields.values(), strict=True)
        members = [_member(name, field, schemas[name], name in lists) for name, field in fields]
        uses = ["map"] if role == MAP_CLASS else ["object", "tile", "layer"]
        look = {"color": f"#ff{_COLOURS[role]}", "drawFill": True}
        types.append({"name": role, "type": "class", "useAs": uses, **look, "members": members})
    commands = _commands("tactics", "", "", _KEYS)
    if program:
        here = _commands(*program, "", _KEYS)
        commands = here + _commands("tactics", "", " (with tactics on the PATH)", ("", ""))
    project = {
        "automappingRulesFile": "",
        "commands": commands,
        "compatibilityVersion": 1080,
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": [{"id": number} | custom for number, custom in enumerate(types, 1)],
    }
    return json.dumps(project, indent=1) + "\n"
