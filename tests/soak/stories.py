"""Random triggers, alliances, captives, keys and orders, to lay over a random battle."""

from dataclasses import replace
from typing import get_args

from tactics.model.board import Feature, Terrain
from tactics.model.figure import WHEN_CALLED
from tactics.model.objective import Objective
from tactics.model.orders import Orders, PatrolPath
from tactics.model.triggers import SETTER, Action, ActionVerb, NamedDoor, Trigger, TriggerTest, When

FLAGS = ("a", "b")
KEY = "laumspur"


def random_square(rng, board):
    return rng.randrange(board.width), rng.randrange(board.height)


def random_orders(rng, figures, zones, paths):
    choices = [Orders("attack"), Orders("hold"), Orders("follow", rng.choice(figures))]
    choices += [Orders(kind, zone.id) for kind in ("guard", "flee") for zone in zones]
    return rng.choice(choices + [Orders("patrol", path.id) for path in paths] * 2)


def random_objectives(rng, figures, zones):
    side = rng.choice(["heroes", "raiders"])
    parts = [Objective(side, kind, figure=rng.choice(figures)) for kind in ("free", "slay", "protect")]
    parts += [Objective(side, "flag", name="b"), Objective(side, "take", name="axe"), Objective(side, "rout")]
    parts += [Objective(side, kind, zone.id) for kind in ("reach", "hold") for zone in zones]
    first, second = rng.sample(parts, 2)
    clause = first, replace(second, joined=True, deadline=rng.choice([0, 4]))
    return clause + (Objective(side, "no_rout"),) * (rng.random() < 0.3)


def random_action(rng, field, figures, doors, paths):
    """`field` is a scenario or a state. What cannot be done on it becomes a line of speech."""
    ruleset, zones, verb = field.ruleset, field.zones, rng.choice([*get_args(ActionVerb), "strike", "set", "arrive"])
    who = rng.choice([SETTER, SETTER, "heroes", "raiders", "late", rng.choice(figures)])
    match verb:
        case "set" | "clear":
            return Action(verb, name=rng.choice(FLAGS))
        case "arrive":
            return Action(verb, name="late")
        case "open" | "close" | "lock" | "unlock" if doors:
            return Action(verb, name=rng.choice(doors).id)
        case "hurt" | "heal":
            return Action(verb, who, number=rng.choice([1, 5, 30]))
        case "inflict" | "cure":
            return Action(verb, who, rng.choice(list(ruleset.conditions)))
        case "strike":
            return Action(verb, who, rng.choice(list(ruleset.weapons)), rng.randint(10, 20))
        case "give" | "take":
            return Action(verb, who, rng.choice([KEY, "axe", "sword", "helmet", "shield"]))
        case "alert" | "release" | "dismiss":
            return Action(verb, who)
        case "join":
            return Action(verb, who, rng.choice(["heroes", "raiders", "rebels"]))
        case "order":
            return Action(verb, who, orders=random_orders(rng, figures, zones, paths))
        case "put":
            return Action(verb, who, square=random_square(rng, field.board))
        case "paint" | "reveal" if zones:
            return Action(verb, name=rng.choice(zones).id, feature=Feature(rng.choice(list(Terrain))))
        case "objective":
            return Action(verb, objectives=random_objectives(rng, figures, zones))
        case "win" if rng.random() < 0.2:
            return Action(verb, name=rng.choice(["heroes", "draw"]))
    return Action("say", rng.choice(["", who]), text="Hold!")


def _random_trigger(rng, number, field):
    ids = [figure.id for figure in field.figures]
    whens = [When("start"), When("round", round=rng.randint(1, 4)), *[When("enter"), When("use")] * 3]
    whens += [When(kind, rng.choice([*ids, "raiders"])) for kind in ("falls", "hurt", "alerted")]
    whens += [When("flag", flag) for flag in FLAGS] + [When("opened", door.id) for door in field.doors[:2]]
    tests = [TriggerTest("flag", "a", rng.random() < 0.5), TriggerTest("has", "sword"), TriggerTest("standing", ids[0])]
    return Trigger(
        number,
        f"thing_{number % 5}",
        "thing",
        rng.choice(whens),
        tuple(random_action(rng, field, ids, field.doors, field.paths) for _ in range(rng.randint(1, 4))),
        tuple(rng.sample(tests, rng.choice([0, 0, 1]))),
        rng.choice([(), (), ("heroes",)]),
        rng.random() < 0.4,
        frozenset(random_square(rng, field.board) for _ in range(6)),
    )


def with_story(rng, field):
    ids, board = [figure.id for figure in field.figures], field.board
    places = board.places(Terrain.DOOR)[:6]
    locks = [{}, {"key": KEY, "open": False}, {"sealed": True}]
    free = [place for place in places if all(place != thing.square for thing in (*field.figures, *field.horses))]
    board = board.with_features({place: replace(board.at(place), **rng.choice(locks)) for place in free})
    doors = tuple(NamedDoor(f"door_{n}", (place,), board.at(place)) for n, place in enumerate(places))
    paths = (PatrolPath("beat", tuple(random_square(rng, board) for _ in range(rng.randint(1, 4)))),)

    def cast(figure):
        orders = {"orders": random_orders(rng, ids, field.zones, paths)}
        roles = [{}, {}, orders, orders, {"captive": True}, {"group": "late", "arrives": WHEN_CALLED}]
        return replace(figure, **rng.choice(roles))

    sides = rng.choice([{}, {"allies": (("heroes", "wolves"),)}, {"neutral": ("wolves",)}])
    field = replace(
        field,
        board=board,
        doors=doors,
        paths=paths,
        figures=(*field.figures[:2], *map(cast, field.figures[2:])),
        objectives=rng.choice([field.objectives, random_objectives(rng, ids, field.zones)]),
        options=replace(field.options, **sides),
    )
    return replace(field, triggers=tuple(_random_trigger(rng, number, field) for number in range(rng.randint(1, 8))))
