"""Rollouts: play a snapshot on for a few rounds, everyone as a veteran and every strike at its average."""

from collections.abc import Container

from tactics.ai.acts import harm_prevented
from tactics.ai.movement.candidates import CandidateFinder, best_candidates
from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.movement.turn import shield_facing
from tactics.ai.movement.weapon_choice import ready_missile
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.tasks import task_of
from tactics.ai.position.valuation import EP_VALUE, StrikeValue, strike_value
from tactics.grid.geometry import towards
from tactics.model.ruleset import Weapon
from tactics.model.scenario import Item
from tactics.model.state import Quarter
from tactics.rules.sides import any_enemies

# A figure leaves the rollout once it is less likely than this to be standing.
_LEAST_SURVIVAL = 0.45


class Rollout:
    """The `bold` sides strike whenever they can, whatever it invites."""

    def __init__(self, snapshot: Snapshot, bold: Container[str] = ()) -> None:
        self.bold, self.quarter = bold, snapshot.state.quarter
        self.thrower: Combatant | None = None  # throws what it holds this round, though it cannot spare it
        self.snapshot = snapshot.copy_for_rollout()
        self.snapshot.combatants = [each for each in self.snapshot.combatants if each.bit]
        self.everyone = {each.figure.id: each for each in self.snapshot.combatants}
        self._at_first = self._strength(snapshot.allies)

    def balance(self, side: str) -> float:
        """What the side and its allies have left, against what its enemies have.

        By Lanchester's square law, the difference of the squares stays the same through a fair fight. So it neither
        pays the weaker side to put the fight off until after the rollout, nor the stronger to start it badly.
        """
        ours, theirs = (self._strength(sides[side]) for sides in (self.snapshot.allies, self.snapshot.enemies))
        return (ours * ours - theirs * theirs) / self._at_first

    def _strength(self, sides: Container[str]) -> float:
        return sum(
            each.survival * each.worth * EP_VALUE[each.ep] for each in self.everyone.values() if each.side in sides
        )

    def ep_lost(self, before: Snapshot, side: str) -> tuple[float, float]:
        """By the side and its allies, and by its enemies."""
        lost = [0.0, 0.0]
        for each in before.combatants:
            if after := self.everyone.get(each.figure.id):
                lost[each.side in before.enemies[side]] += each.ep - after.ep * after.survival
        return lost[0], lost[1]

    def carry_out(self, me: Combatant, candidate: Candidate) -> None:
        snapshot, choice = self.snapshot, candidate.choice
        if candidate.square != me.square:
            for foe in self._in_contact(me) if snapshot.state.options.parting_blows else ():
                if foe.alert and not foe.spent and me in snapshot.combatants:
                    self.land(foe, me, self._blow(foe, me))
            me.facing = towards(me.square, candidate.square)
            me.square, me.bit = candidate.square, snapshot.bitboard.bit(candidate.square)
        if choice.holding != me.holding:
            me.equip(choice.holding, choice.carries)
            snapshot.items = tuple(item for item in snapshot.items if item is not choice.item)
        if me.fighter.shield and (foes := snapshot.foes_of(me)):
            me.facing = shield_facing(foes, me.square)
        if candidate.throws:
            self.thrower = me
        me.moved, me.spent = True, me.spent or candidate.running or candidate.aims

    def play(self, rounds: int) -> None:
        """To the end of so many rounds, of which the present one is the first."""
        for _ in range(rounds):
            if any_enemies(self.snapshot.state.options, {each.side for each in self.snapshot.combatants}):
                self._finish_round(self.quarter)
            self.quarter, self.thrower = Quarter.MOVEMENT, None

    def _finish_round(self, quarter: Quarter) -> None:
        snapshot = self.snapshot
        if quarter is Quarter.MOVEMENT:
            for each in list(snapshot.combatants):
                if each.alert and not each.moved and each in snapshot.combatants:
                    self._move(each)
        for act in (self._strike,) if quarter is Quarter.COMBAT else (self._shoot, self._strike):
            for each in list(snapshot.combatants):
                if each.alert and not each.spent and each in snapshot.combatants:
                    act(each)
        snapshot.round += 1
        for each in snapshot.combatants:
            each.moved = each.spent = False

    def _move(self, me: Combatant) -> None:
        snapshot = self.snapshot
        armed = me.melee is me.best_melee and me.holding and not me.missile
        if armed and task_of(snapshot, me).kind in ("fight", "hunt", "post") and (foes := self._in_contact(me)):
            # It would stay and fight, and finding that out is a third of a rollout's time.
            me.moved, me.facing = True, shield_facing(foes, me.square) if me.fighter.shield else me.facing
            return
        situation = Situation(snapshot, me)
        destination = choose_destination(situation, None, me.figure.mounted)
        candidates = best_candidates(CandidateFinder(situation, destination))
        best = next(candidates)
        if me.side in self.bold and not best.strike:
            best = next((candidate for candidate in candidates if candidate.strike), best)
        self.carry_out(me, best)

    def _in_contact(self, me: Combatant) -> list[Combatant]:
        near, enemies = self.snapshot.bitboard.contacts(me.square), self.snapshot.enemies[me.side]
        return [each for each in self.snapshot.combatants if each.bit & near and each.side in enemies]

    def _blow(self, me: Combatant, foe: Combatant) -> StrikeValue:
        allied = self.snapshot.allies[me.side]
        allies = sum(each.side in allied and each is not me for each in self._in_contact(foe))
        return strike_value(self.snapshot.blow(me, me.melee, me.square, foe, allies=allies), foe.armour, 0)

    def _best(self, me: Combatant, strikes: list[tuple[Combatant, StrikeValue]]) -> Combatant | None:
        """Make the best of these strikes, and return its target."""

        def value(strike: tuple[Combatant, StrikeValue]) -> float:
            foe, table = strike
            return foe.worth * table.loss[foe.ep] + harm_prevented(me, foe, table.fell[foe.ep])

        if not strikes:
            return None
        foe, table = max(strikes, key=value)
        self.land(me, foe, table)
        return foe

    def _strike(self, me: Combatant) -> None:
        self._best(me, [(foe, self._blow(me, foe)) for foe in self._in_contact(me)])

    def _shoot(self, me: Combatant) -> None:
        snapshot = self.snapshot
        weapon = me.melee if me is self.thrower else ready_missile(me, me.holding, me.carries)
        if weapon is None or self._in_contact(me):
            return
        shots = [(foe, snapshot.shot(me, weapon, me.square, foe, foe.square)) for foe in snapshot.foes_of(me)]
        if foe := self._best(me, [(foe, table) for foe, table in shots if table]):
            self.use_up(me, weapon, foe)

    def use_up(self, me: Combatant, weapon: Weapon, foe: Combatant) -> None:
        """What a missile costs: WP, or the weapon, which then lies on the target's square."""
        if weapon.missile == "spell":
            me.wp -= self.snapshot.ruleset.spells[weapon.id].wp
            me.equip(me.holding, me.carries)
        elif weapon.missile == "thrown":
            self.snapshot.items += (Item(weapon.id, foe.square),)
            me.equip(None, me.carries)

    def land(self, me: Combatant, foe: Combatant, table: StrikeValue) -> None:
        """The strike is made only if the striker is still standing, so it counts by that chance."""
        fell = me.survival * table.fell[foe.ep]
        if fell < 1:
            wound = me.survival * (1 - table.fell[foe.ep]) * table.wound[foe.ep] / (1 - fell)
            foe.ep = max(1, round(foe.ep - wound))
        foe.survival *= 1 - fell
        foe.become_alert()
        me.spent, me.facing = True, towards(me.square, foe.square)
        if foe.survival < _LEAST_SURVIVAL:
            self.snapshot.combatants.remove(foe)
            self.snapshot.bodies |= foe.bit
