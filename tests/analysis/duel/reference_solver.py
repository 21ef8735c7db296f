"""The duel in plain memoised Python, from the rules' own words. It shares no arithmetic with the solver."""

from collections import Counter
from functools import cache


def blows(ruleset, attacker, target):
    """A function from the target's (EP, ratings) to, for each aim, its chance of missing and where else it leads."""
    held = ruleset.weapons[attacker.holding or "unarmed"]
    damage = held.damage if held.melee else 1
    defence = target.cs + 2 * target.shield
    covers = [ruleset.armour[piece.id].covers for piece in target.armour]

    @cache
    def results(state):
        ep, ratings = state
        found = []
        for aim in range(10):
            after = Counter()
            for landed in range(10):
                met = [cover >> landed & 1 for cover in covers]
                armour = sum(rating for rating, hit in zip(ratings, met, strict=True) if hit)
                worn = tuple(max(0, rating - hit) for rating, hit in zip(ratings, met, strict=True))
                for guard in range(10):
                    force = damage + (attacker.cs - abs(aim - landed)) - (defence - abs(landed - guard))
                    left = ep - max(0, force - armour)
                    after[state if force <= 0 else (left, worn) if left > 0 else None] += 1
            found.append((after.pop(state, 0) / 100, [(each, n / 100) for each, n in after.items()]))
        return found

    return results


def first_wins(ruleset, first, second):
    leader, follower = (second, first) if second.cs > first.cs else (first, second)
    lead, follow = blows(ruleset, leader, follower), blows(ruleset, follower, leader)

    @cache
    def chances(a, b):
        """The leader's chance when it is to strike, and when the follower is."""
        if a is None or b is None:
            return (0.0, 0.0) if a is None else (1.0, 1.0)
        xs = [(p, sum([c * chances(a, after)[1] for after, c in results])) for p, results in lead(b)]
        ys = [(q, sum([c * chances(after, b)[0] for after, c in results])) for q, results in follow(a)]
        # Standing still for ever wins nothing, so nobody who can strike chooses to.
        xs, ys = [x for x in xs if x[0] < 1] or xs, [y for y in ys if y[0] < 1] or ys
        leading = max(min([(x + p * y) / (1 - p * q) for q, y in ys]) for p, x in xs)
        return leading, min(y + q * leading for q, y in ys)

    start = [(figure.ep, tuple(piece.rating for piece in figure.armour)) for figure in (leader, follower)]
    chance = chances(*start)[0]
    return chance if leader is first else 1 - chance
