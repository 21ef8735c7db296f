"""A map's `allies` and `neutral` properties."""

import re
from dataclasses import replace

from tactics import ids
from tactics.files.maps.known_names import KnownNames
from tactics.files.maps.problems import FilePosition, Problems
from tactics.files.maps.properties import BattleProperties
from tactics.files.values import split_list
from tactics.model.scenario import Options


def with_alliances(
    options: Options, given: BattleProperties, names: KnownNames, problems: Problems, position: FilePosition
) -> Options:
    """A side that is not on the map only warns, since a party or the game master may yet bring it."""

    def sides(name: str, text: str) -> list[str]:
        found = []
        for typed in split_list(text):
            parts = [typed] if names.find(typed, "side") else re.split(r"(?i) and | & ", typed)
            for part in filter(ids.key, parts):
                if not (side := names.find(part, "side")):
                    hint = ids.suggestion(part, names.all("side"))
                    problems.warn(f"{name}: no figure is on the side '{part.strip()}'{hint}", position)
                found.append(side or ids.to_id(part))
        return list(dict.fromkeys(found))

    neutral = sides("neutral", given.neutral)
    alliances: list[list[str]] = []
    for text in filter(str.strip, re.split(r"[;\n]", given.allies)):
        members = sides("allies", text)
        if len(members) == 1:
            fix = "put commas between allies, as in 'heroes, watch'"
            problems.warn(f"allies: '{text.strip()}' is allied with nobody; {fix}", position)
        for side in (side for side in members if side in neutral):
            problems.warn(f"allies: '{side}' is also neutral, and so is nobody's ally", position)
        # The ally of an ally is an ally: they share their sight and their victory.
        joined = [alliance for alliance in alliances if not set(alliance).isdisjoint(members)]
        merged = list(dict.fromkeys([*(side for alliance in joined for side in alliance), *members]))
        alliances = [*(alliance for alliance in alliances if alliance not in joined), merged]
    return replace(options, allies=tuple(tuple(each) for each in alliances if len(each) > 1), neutral=tuple(neutral))
