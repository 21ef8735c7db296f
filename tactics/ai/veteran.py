"""The veteran: it strikes where the exact odds pay best."""

from tactics.ai import recruit
from tactics.ai.decision import Decision
from tactics.rules.odds import odds
from tactics.rules.offers import order_for, strikes
from tactics.rules.view import View


def decide(view: View) -> Decision:
    useful = [strike for strike in strikes(view.state) if strike.use != "thrown" and not strike.futile]
    if not useful:
        return recruit.decide(view)
    best = max(useful, key=lambda strike: max(odds(strike).taken) / strike.target_ep)
    return Decision((order_for(best),), "the strike that takes the greatest share of an enemy's EP")
