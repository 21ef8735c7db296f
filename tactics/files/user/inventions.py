"""A weapon, item or trait as the window's form has it, and as rows of a pack."""

from dataclasses import dataclass
from typing import Any, Literal

from tactics.files.packs.writing import PackTables
from tactics.model.ruleset import Ruleset
from tactics.story.language.grammar import signed

InventionKind = Literal["weapon", "item", "trait"]
Occasion = Literal["always", "melee", "missile"]
TABLES: dict[InventionKind, str] = {"weapon": "weapons", "item": "items", "trait": "traits"}
_OCCASIONS = {"always": "", "melee": " in melee", "missile": " with missiles"}


@dataclass(frozen=True, slots=True)
class Invention:
    kind: InventionKind
    name: str = ""
    attack: int = 0
    defence: int = 0
    damage: int = 0  # a weapon's own; for the others, added to every strike's
    when: Occasion = "always"
    like: str = "sword"  # the weapon whose size, style and ranges a weapon has
    heals: int = 0  # an item, which is then used up
    movement: int = 0  # a trait
    regain: int = 0  # a trait, each round

    @property
    def summary(self) -> str:
        """
        >>> Invention("item", "Silver Helm", attack=2, defence=2, when="melee").summary
        '+2 attack, +2 defence in melee'
        """
        added = {"attack": self.attack, "defence": self.defence, "damage": self.damage * (self.kind != "weapon")}
        bonus = ", ".join(f"{signed(value)} {name}" for name, value in added.items() if value)
        parts = [
            f"{self.damage} damage" * (self.kind == "weapon"),
            bonus and bonus + _OCCASIONS[self.when],
            f"heals {self.heals} EP, once" * bool(self.heals),
            f"+{self.movement} Movement" * bool(self.movement),
            f"regains {self.regain} EP a round when not engaged" * bool(self.regain),
        ]
        return "; ".join(filter(None, parts))


def modifier_ids(row_id: str) -> tuple[str, str]:
    """For its owner's strikes, and for those at its owner."""
    return row_id, f"{row_id}_defence"


def rows_of(invention: Invention, row_id: str, ruleset: Ruleset) -> PackTables:
    """A modifier that it does not need is None."""
    row: dict[str, Any] = {"name": invention.name}
    is_weapon = invention.kind == "weapon"
    if is_weapon:
        like = ruleset.weapons[invention.like]
        row |= {"style": like.style, "size": like.size, "melee": like.melee, "missile": like.missile}
        row |= {"ranges": like.missile and list(like.ranges)}
    else:
        row |= {"heals": invention.heals, "movement": invention.movement, "regain": invention.regain}
        row |= {"note": invention.summary or "No effect in a battle"}
    row = {key: value for key, value in row.items() if value} | ({"damage": invention.damage} if is_weapon else {})

    def modifier(fact: str, **numbers: int) -> dict[str, Any] | None:
        when = fact if invention.when == "always" else f"{fact}, {invention.when}"
        given = {key: value for key, value in numbers.items() if value}
        return {"name": invention.name, **given, "when": when} if given else None

    striking = f"weapon {row_id}" if is_weapon else f"attacker has {row_id}"
    modifiers = (
        modifier(striking, attack=invention.attack, damage=invention.damage * (not is_weapon)),
        modifier(f"target has {row_id}", defence=invention.defence),
    )
    return {TABLES[invention.kind]: {row_id: row}, "modifiers": dict(zip(modifier_ids(row_id), modifiers, strict=True))}


def invention_in(ruleset: Ruleset, kind: InventionKind, row_id: str) -> Invention:
    """As much of a row as the form can show."""
    found = [row for key in modifier_ids(row_id) if (row := ruleset.modifiers.get(key))]
    tests = {fact.test for row in found for fact in row.when}
    fields: dict[str, Any] = {key: sum(getattr(row, key) for row in found) for key in ("attack", "defence", "damage")}
    fields["when"] = "melee" if "melee" in tests else "missile" if "missile" in tests else "always"
    if kind == "weapon":
        weapon, shape = ruleset.weapons[row_id], ("style", "size", "melee", "missile", "ranges")
        alike = (
            key for key, row in ruleset.weapons.items() if all(getattr(row, k) == getattr(weapon, k) for k in shape)
        )
        like = min(alike, key=lambda key: (key == row_id, abs(ruleset.weapons[key].damage - weapon.damage)))
        fields["damage"] = weapon.damage
        return Invention(kind, weapon.name, **fields, like=like)
    if kind == "item":
        return Invention(kind, ruleset.pack_items[row_id].name, **fields, heals=ruleset.pack_items[row_id].heals)
    trait = ruleset.traits[row_id]
    return Invention(kind, trait.name, **fields, movement=trait.movement, regain=trait.regain)
