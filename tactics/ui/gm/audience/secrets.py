"""What the game master withholds about figures that the audience can see."""

from dataclasses import dataclass

from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.sides import are_allies
from tactics.story.working import StrikeScore


@dataclass(frozen=True, slots=True)
class Secrets:
    """They concern every figure that is not on the audience's side or allied to it."""

    side: str
    cs: bool = False
    ep: bool = False
    names: bool = False

    def concern(self, state: State, figure: Figure) -> bool:
        return not are_allies(state.options, self.side, figure.side)

    def of_strike(self, state: State, strike: Strike) -> set[StrikeScore]:
        attacker, target = (
            each not in state.figures or self.concern(state, state.figures[each])
            for each in (strike.attacker, strike.target)
        )
        withheld: dict[StrikeScore, bool] = {
            "attacker_cs": attacker and self.cs,
            "target_cs": target and self.cs,
            "target_ep": target and self.ep,
        }
        return {score for score, secret in withheld.items() if secret}
