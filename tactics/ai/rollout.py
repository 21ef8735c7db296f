"""Play a sketch on for a few rounds, everyone as a veteran and every strike at its average, and see who is ahead."""

from tactics.ai.acts import forestalled
from tactics.ai.movement.candidates import CandidateFinder, best_candidates
from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.movement.turn import shield_facing
from tactics.ai.movement.weapon_choice import ready_missile
from tactics.ai.position.snapshot import Combatant, Snapshot
from tactics.ai.position.surroundings import Surroundings
from tactics.ai.position.valuation import EP_VALUE, StrikeValue, strike_value
from tactics.grid.geometry import towards
from tactics.model.state import Quarter

# A figure leaves the sketch once it is less likely than this to be standing.
_GONE = 0.45


class Rollout:
    def __init__(self, sketch: Snapshot) -> None:
        self.sketch = sketch.imagine()
        self.sketch.pawns = [pawn for pawn in self.sketch.pawns if pawn.bit]
        self.everyone = {pawn.figure.id: pawn for pawn in self.sketch.pawns}

    def balance(self, side: str) -> float:
        """What the side has left, less what its enemies have."""
        return sum(
            pawn.life * pawn.worth * EP_VALUE[pawn.ep] * (1 if pawn.side == side else -1)
            for pawn in self.everyone.values()
        )

    def ep_lost(self, before: Snapshot, side: str) -> tuple[float, float]:
        """By the side, and by its enemies."""
        lost = [0.0, 0.0]
        for pawn in before.pawns:
            if after := self.everyone.get(pawn.figure.id):
                lost[pawn.side != side] += pawn.ep - after.ep * after.life
        return lost[0], lost[1]

    def enact(self, me: Combatant, plan: Candidate) -> None:
        sketch, stance = self.sketch, plan.stance
        if plan.square != me.square:
            for foe in self._in_contact(me) if sketch.state.options.parting_blows else ():
                if foe.alert and not foe.spent and me in sketch.pawns:
                    self.land(foe, me, self._blow(foe, me))
            me.facing = towards(me.square, plan.square)
            me.square, me.bit = plan.square, sketch.chart.bit(plan.square)
        if stance.holding != me.holding:
            me.take_up(sketch.ruleset, stance.holding, stance.carries)
            sketch.items = tuple(item for item in sketch.items if item is not stance.item)
        if me.shield and (foes := [pawn for pawn in sketch.pawns if pawn.side != me.side]):
            me.facing = shield_facing(foes, me.square)
        me.moved, me.spent = True, me.spent or plan.running or plan.aims

    def play_on(self, rounds: int) -> None:
        """To the end of so many rounds, of which the present one is the first."""
        quarter = self.sketch.state.quarter
        for _ in range(rounds):
            if len({pawn.side for pawn in self.sketch.pawns}) > 1:
                self._finish_round(quarter)
            quarter = Quarter.MOVEMENT

    def _finish_round(self, quarter: Quarter) -> None:
        sketch = self.sketch
        if quarter is Quarter.MOVEMENT:
            for pawn in list(sketch.pawns):
                if pawn.alert and not pawn.moved and pawn in sketch.pawns:
                    scene = Surroundings(sketch, pawn)
                    course = choose_destination(scene, None, pawn.figure.mounted)
                    self.enact(pawn, best_candidates(CandidateFinder(scene, course))[0])
        for act in (self._strike,) if quarter is Quarter.COMBAT else (self._shoot, self._strike):
            for pawn in list(sketch.pawns):
                if pawn.alert and not pawn.spent and pawn in sketch.pawns:
                    act(pawn)
        sketch.round += 1
        for pawn in sketch.pawns:
            pawn.moved = pawn.spent = False

    def _in_contact(self, me: Combatant) -> list[Combatant]:
        near = self.sketch.chart.contacts(me.square)
        return [pawn for pawn in self.sketch.pawns if pawn.bit & near and pawn.side != me.side]

    def _blow(self, me: Combatant, foe: Combatant) -> StrikeValue:
        bonus = self.sketch.outnumbering(len(self._in_contact(foe)) - 1)
        return strike_value(me.blade + me.cs + bonus - foe.defence(me.square), foe.armour)

    def _best(self, me: Combatant, strikes: list[tuple[Combatant, StrikeValue]]) -> None:
        def value(strike: tuple[Combatant, StrikeValue]) -> float:
            foe, table = strike
            return foe.worth * table.loss[foe.ep] + forestalled(me, foe, table.fell[foe.ep])

        if strikes:
            self.land(me, *max(strikes, key=value))

    def _strike(self, me: Combatant) -> None:
        self._best(me, [(foe, self._blow(me, foe)) for foe in self._in_contact(me)])

    def _shoot(self, me: Combatant) -> None:
        sketch = self.sketch
        weapon = ready_missile(sketch.ruleset, me, me.holding, me.carries)
        if weapon is None or self._in_contact(me):
            return
        foes = [pawn for pawn in sketch.pawns if pawn.side != me.side]
        shots = [(foe, sketch.shot(me, weapon, me.square, foe, foe.square)) for foe in foes]
        self._best(me, [(foe, table) for foe, table in shots if table])
        if me.spent and weapon.missile != "shot":
            me.wp -= sketch.ruleset.spells[weapon.id].wp if weapon.missile == "spell" else 0
            me.take_up(sketch.ruleset, None if weapon.missile == "thrown" else me.holding, me.carries)

    def land(self, me: Combatant, foe: Combatant, table: StrikeValue) -> None:
        """The strike is made only if the striker is still standing, so it counts by that chance."""
        fell = me.life * table.fell[foe.ep]
        if fell < 1:
            wound = me.life * (1 - table.fell[foe.ep]) * table.wound[foe.ep] / (1 - fell)
            foe.ep = max(1, round(foe.ep - wound))
        foe.life *= 1 - fell
        foe.alert = me.spent = True
        me.facing = towards(me.square, foe.square)
        if foe.life < _GONE:
            self.sketch.pawns.remove(foe)
            self.sketch.bodies |= foe.bit
