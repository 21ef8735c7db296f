"""Rollouts: play a snapshot on for a few rounds, everyone as a veteran and every strike at its average."""

from tactics.ai.acts import harm_prevented
from tactics.ai.movement.candidates import CandidateFinder, best_candidates
from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.movement.turn import shield_facing
from tactics.ai.movement.weapon_choice import ready_missile
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.valuation import EP_VALUE, StrikeValue, strike_value
from tactics.grid.geometry import towards
from tactics.model.state import Quarter
from tactics.rules.sides import any_enemies

# A figure leaves the rollout once it is less likely than this to be standing.
_LEAST_SURVIVAL = 0.45


class Rollout:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot.copy_for_rollout()
        self.snapshot.combatants = [each for each in self.snapshot.combatants if each.bit]
        self.everyone = {each.figure.id: each for each in self.snapshot.combatants}

    def balance(self, side: str) -> float:
        """What the side and its allies have left, less what its enemies have."""
        allies, enemies = self.snapshot.allies[side], self.snapshot.enemies[side]
        return sum(
            each.survival * each.worth * EP_VALUE[each.ep] * ((each.side in allies) - (each.side in enemies))
            for each in self.everyone.values()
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
        me.moved, me.spent = True, me.spent or candidate.running or candidate.aims

    def play(self, rounds: int) -> None:
        """To the end of so many rounds, of which the present one is the first."""
        quarter = self.snapshot.state.quarter
        for _ in range(rounds):
            if any_enemies(self.snapshot.state.options, {each.side for each in self.snapshot.combatants}):
                self._finish_round(quarter)
            quarter = Quarter.MOVEMENT

    def _finish_round(self, quarter: Quarter) -> None:
        snapshot = self.snapshot
        if quarter is Quarter.MOVEMENT:
            for each in list(snapshot.combatants):
                if each.alert and not each.moved and each in snapshot.combatants:
                    situation = Situation(snapshot, each)
                    destination = choose_destination(situation, None, each.figure.mounted)
                    self.carry_out(each, best_candidates(CandidateFinder(situation, destination))[0])
        for act in (self._strike,) if quarter is Quarter.COMBAT else (self._shoot, self._strike):
            for each in list(snapshot.combatants):
                if each.alert and not each.spent and each in snapshot.combatants:
                    act(each)
        snapshot.round += 1
        for each in snapshot.combatants:
            each.moved = each.spent = False

    def _in_contact(self, me: Combatant) -> list[Combatant]:
        near, enemies = self.snapshot.bitboard.contacts(me.square), self.snapshot.enemies[me.side]
        return [each for each in self.snapshot.combatants if each.bit & near and each.side in enemies]

    def _blow(self, me: Combatant, foe: Combatant) -> StrikeValue:
        allied = self.snapshot.allies[me.side]
        allies = sum(each.side in allied and each is not me for each in self._in_contact(foe))
        return strike_value(self.snapshot.blow(me, me.melee, me.square, foe, allies=allies), foe.armour, 0)

    def _best(self, me: Combatant, strikes: list[tuple[Combatant, StrikeValue]]) -> None:
        def value(strike: tuple[Combatant, StrikeValue]) -> float:
            foe, table = strike
            return foe.worth * table.loss[foe.ep] + harm_prevented(me, foe, table.fell[foe.ep])

        if strikes:
            self.land(me, *max(strikes, key=value))

    def _strike(self, me: Combatant) -> None:
        self._best(me, [(foe, self._blow(me, foe)) for foe in self._in_contact(me)])

    def _shoot(self, me: Combatant) -> None:
        snapshot = self.snapshot
        weapon = ready_missile(me, me.holding, me.carries)
        if weapon is None or self._in_contact(me):
            return
        shots = [(foe, snapshot.shot(me, weapon, me.square, foe, foe.square)) for foe in snapshot.foes_of(me)]
        self._best(me, [(foe, table) for foe, table in shots if table])
        if me.spent and weapon.missile != "shot":
            me.wp -= snapshot.ruleset.spells[weapon.id].wp if weapon.missile == "spell" else 0
            me.equip(None if weapon.missile == "thrown" else me.holding, me.carries)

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
