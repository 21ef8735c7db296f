"""Putting a mission's figures, objective, twist and treasure on its field."""

from xml.etree.ElementTree import Element

from tactics import ids
from tactics.files.packs.losses import losses_of
from tactics.files.packs.writing import properties_of
from tactics.files.tiled.tiled_schema import strip_controls
from tactics.files.tiled.tmx_writer import PropertyValue, add_properties
from tactics.files.tilesets.bundled import portrait_for
from tactics.grid.geometry import Square
from tactics.missions.field import Field
from tactics.missions.plan import Plan
from tactics.model.figure import Figure
from tactics.model.scenario import HEROES
from tactics.model.warband import Warband, unused_name

ROUND_LIMIT = 30
_HOLD, _SURVIVE, _BREAK_THROUGH = 3, 7, 14  # rounds
_RESERVE = "reserve"
_LAYER = "Mission"


class Population:
    """`enemies` has each enemy's object by its id, so that its scores can be set once they are known."""

    def __init__(self, field: Field, plan: Plan, band: Warband) -> None:
        self._field, self._plan, self._band = field, plan, band
        self._names = [member.name for member in band.members] + [plan.leader, plan.companion, plan.helper]
        self.enemies: dict[str, Element] = {}
        for member, square in zip(band.members, field.claim(field.start, len(band.members)), strict=True):
            self._hero(member, square)
        self._far, self._middle = field.site(0.85, 2), field.site(0.5, 3)
        self._leader = ids.to_id(plan.leader)
        self.objective, near_orders, far_orders = self._goal()
        self._foes(near_orders, far_orders)
        (chest,) = field.claim(field.site(0.65))
        self._trigger("use", f"give who {plan.treasure}", chest, name="Chest", who=HEROES)

    def _figure(self, name: str, profile: str | None, square: Square, **values: PropertyValue) -> Element:
        picture = portrait_for(profile or "", str(values.get("character_class", "npc")))
        obj = self._field.builder.tile_object(_LAYER, "tokens", picture, (square[0] + 0.5, square[1] + 0.5), 1)
        obj.attrib.update(name=strip_controls(name), type="figure")
        add_properties(obj, ({"profile": profile} if profile else {}) | values)
        return obj

    def _hero(self, member: Figure, square: Square) -> None:
        ruleset = self._band.ruleset
        base, losses = ruleset.profiles.get(member.profile or ""), losses_of(member, ruleset)
        if "wear" in losses:
            losses["wear"] = ", ".join(f"{piece} {lost}" for piece, lost in losses["wear"].items())
        values = properties_of(member, base) | losses | {"side": HEROES}
        self._figure(member.name, member.profile if base else None, square, **values)

    def _companion(self, near: Square, **values: PropertyValue) -> str:
        (square,) = self._field.claim(near)
        # As hard to hit as the party is, so that matching the enemies to the party does not doom it.
        cs = max(0, min(member.cs for member in self._band.members) - 1)
        self._figure(self._plan.companion, "villager", square, side=HEROES, rank="named", cs=cs, ep=18, **values)
        return ids.to_id(self._plan.companion)

    def _zone(self, name: str, corner: Square, width: int, height: int) -> str:
        builder = self._field.builder
        corner = min(max(corner[0], 0), builder.width - width), min(max(corner[1], 0), builder.height - height)
        builder.box(_LAYER, "zone", corner, width, height).set("name", name)
        return ids.to_id(name)

    def _trigger(
        self, when: str, do: str, corner: Square, size: Square = (1, 1), name: str = "", **more: PropertyValue
    ) -> None:
        obj = self._field.builder.box(_LAYER, "trigger", corner, *size)
        obj.set("name", name)
        add_properties(obj, {"when": when, "do": do} | more)

    def _goal(self) -> tuple[str, str, str]:
        """The objective, and the orders of the foes in the middle and of those at the far end."""
        field, (x, y), size = self._field, self._field.start, len(self._band.members)
        side = max(3, round((2 * size) ** 0.5) + 1)
        far_end = f"guard {self._zone('Far side', (self._far[0] - 1, self._far[1] - 1), side + 1, side + 1)}"
        match self._plan.kind:
            case "slay":
                return f"slay {self._leader}", "attack", far_end
            case "rescue":
                captive, home = self._companion(self._far, captive=True), self._zone("Way back", (0, y - 2), x + 2, 5)
                return f"free {captive} and reach {home} with {captive}; protect {captive}", "attack", far_end
            case "steal":
                (square,) = field.claim(self._far)
                key = field.builder.tile_object(_LAYER, "fittings", "key", (square[0] + 0.5, square[1] + 0.5), 1)
                key.set("type", "item")
                add_properties(key, {"item": "key"})
                return f"take key and reach {self._zone('Way back', (0, y - 2), x + 2, 5)} with all", "attack", far_end
            case "hold":
                return f"hold {self._zone('Marked ground', self._middle, 3, 3)} for {_HOLD} rounds", "attack", "attack"
            case "break_through":
                return f"reach far_side with {size} within {_BREAK_THROUGH} rounds", "attack", far_end
            case "escort":
                witness = self._companion(field.start)
                return f"reach far_side with {witness}; protect {witness}", "attack", far_end
            case "survive":
                ward = self._companion(field.start)
                self._far, self._middle = field.site(0.55), field.site(0.4)
                return f"survive {_SURVIVE} rounds; protect {ward}", "attack", "attack"
        return "", "attack", "attack"

    def _foes(self, near_orders: str, far_orders: str) -> None:
        plan, field, ruleset = self._plan, self._field, self._band.ruleset
        held_back = 0 if plan.twist in ("trap", "helper") else max(1, len(plan.troops) // 3)
        reserve = self._far if plan.twist == "bodyguard" else field.site(0.6 if plan.twist == "ambush" else 0.75)
        side = plan.foes.side
        leader = self._figure(
            plan.leader,
            plan.foes.leader,
            field.claim(self._far)[0],
            side=side,
            rank="named",
            orders=far_orders,
            ep=plan.leader_ep(ruleset),
        )
        self.enemies[self._leader] = leader
        for index, profile in enumerate(plan.troops):
            name = unused_name(ruleset.profiles[profile].name, self._names)
            self._names.append(name)
            near, values = (
                (self._middle, {"orders": near_orders}) if index % 2 == 0 else (self._far, {"orders": far_orders})
            )
            if index >= len(plan.troops) - held_back:
                near, values = reserve, {"group": _RESERVE}
            self.enemies[ids.to_id(name)] = self._figure(name, profile, field.claim(near)[0], side=side, **values)
        self._trigger("round 2", f"say {self._leader}: {plan.taunt}", self._far, name="Taunt")
        self._twist()

    def _twist(self) -> None:
        plan, field, words = self._plan, self._field, self._plan.twist_words
        match plan.twist:
            case "latecomers":
                self._trigger("round 3", f"say {words}\narrive {_RESERVE}", self._far, name="Latecomers")
            case "ambush":
                line = (field.site(0.3)[0], 0), (1, field.builder.height)
                self._trigger("enter", f"say {words}\narrive {_RESERVE}", *line, name="Ambush", who=HEROES)
            case "bodyguard":
                self._trigger(
                    f"hurt {self._leader}",
                    f"say {self._leader}: {words}\narrive {_RESERVE}",
                    self._far,
                    name="Bodyguard",
                )
            case "trap":
                cs = round(sum(member.cs for member in self._band.members) / len(self._band.members))
                x, y = field.site(0.25)
                self._trigger(
                    "enter",
                    f"say {words}\nstrike who with spear at {cs}",
                    (x, max(0, y - 2)),
                    (1, 5),
                    "Trap",
                    who=HEROES,
                )
            case "helper":
                cs = min(member.cs for member in self._band.members)
                self._figure(
                    plan.helper, "guard", field.claim(field.start)[0], side="friends", rank="named", group="help", cs=cs
                )
                self._trigger("round 3", f"arrive help\nsay help: {words}", field.start, name="Help")
