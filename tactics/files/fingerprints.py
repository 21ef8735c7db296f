"""Short digests by which a battle or a party is known again, after it has been saved and opened."""

import hashlib
from collections.abc import Iterable

from tactics.battle import Battle
from tactics.files.packs.losses import losses_of
from tactics.files.packs.writing import properties_of
from tactics.model.figure import Figure
from tactics.model.warband import Warband


def _digest(facts: object) -> str:
    return hashlib.blake2b(repr(facts).encode(), digest_size=8).hexdigest()


def figures_fingerprint(figures: Iterable[Figure]) -> str:
    """Who they are and where they stand. It is stored, so what goes into it must not change."""
    return _digest([(each.id, each.side, int(each.cs), int(each.ep), *map(int, each.square)) for each in figures])


def battle_fingerprint(battle: Battle) -> str:
    """The same for every try at it, whatever the dice."""
    return figures_fingerprint(battle.scenario.figures)


def attempt_fingerprint(battle: Battle) -> str:
    return _digest((battle_fingerprint(battle), battle.seed))


def band_fingerprint(band: Warband, rules: Iterable[str] = ()) -> str:
    """All that bears on how it fights."""
    members = [
        (each.name, properties_of(each), losses_of(each, band.ruleset), [state.id for state in each.conditions])
        for each in band.members
    ]
    return _digest((members, sorted(rules)))
