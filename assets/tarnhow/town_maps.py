"""The battles in Tarnhow."""

from assets.tarnhow.lowland_maps import NIGHT
from assets.tarnhow.mountain_maps import PINES
from assets.tarnhow.site import Site

_WATCHMEN = ("Watchman", "Watchman 2", "Watchman 3")


def gate() -> str:
    site = Site(
        "The Low Gate",
        """
        ................##..T.T.
        ...........#######.....T
        ...........#v___##..r...
        .....o.....#____##......
        ..x........#____##....B.
        ...........##__###......
        ........i......i##......
        ........................
        ........................
        ......W.........##......
        ...........x...!##..k...
        ..........ox....##..k..r
        ............h'..##......
        ............hh..##.B..T.
        ................##..T..T
        """,
        "snowfield",
    )
    site.region("road", site.band(1.1, (16, 8), (25, 8)))
    streets = site.band(1.7, (-1, 7.8), (17, 8)), site.band(1.2, (8, -1), (8.5, 16)), site.patch(13, 8, 4, 3)
    site.region("cobbles", *streets)
    site.floor("flagstones", (11, 1, 6, 5))
    site.floor("flagstones", (16, 7, 2, 2))
    site.furnish(PINES)
    for corner in ((0, 0), (1, 11)):
        site.house(*corner)
    site.gate("Low Gate", (16, 7))
    site.gate("Low Gate", (16, 8))
    site.start("Street", (1, 6, 3, 3))
    site.zone("Winch room", (12, 2, 4, 3))
    site.figure("tesk", (12, 7))
    site.figure("drakkar", (11, 9), (13, 6))
    site.figure("drakkar_crossbowman", (14, 10))
    site.figure("giak", (14, 2), (15, 3), name="Winchman", side="winchmen", orders="guard winch room", nerve=9)
    site.figure("drakkar", (20, 7), group="column")
    site.figure("giak", (21, 8), (22, 7), group="column")
    site.landmark("capstan", (15.5, 2.5))
    site.figure("giak", (13, 12), (14, 13), group="reserve")
    site.trigger("Expected", "start", "arrive reserve", test="not flag believed")
    site.trigger("Frost", "round 9", "set wound")
    site.trigger("Winding", "round 7", "set wound", test="not flag forewarned")
    site.trigger("Orders", "start", "say Tesk: Wind, you two. I will see to these.")
    site.trigger("Inches", "round 4", "say The gate is a foot off the ground.", test="standing winchmen")
    site.trigger(
        "Raised",
        "flag wound",
        "say The pawl drops. The gate is up, and the head of the column is under it.",
        "open low gate",
        "arrive column",
        test="standing winchmen",
    )
    site.trigger("Stopped", "falls winchmen", "say The winch spins back, and the gate comes down.", "close low gate")
    site.trigger("Captain", "falls Tesk", "say Outside, a horn asks a question. Nobody answers it.")
    return site.finished(
        "hold winch room for 3 rounds",
        "Two Giaks are winding up the gate, and Captain Tesk stands between you and them. Clear the winch room and "
        "hold it for three rounds. If a winchman still stands in round 7 (9 if you are early), the column comes in.",
        NIGHT,
        allies="raiders, winchmen",
        environment="town",
    )


def square() -> str:
    site = Site(
        "The Market Square",
        """
        ........#########........
        ........#_v_H_v_#........
        ........#_______#........
        ........#P_____P#........
        .......!_________!.....T.
        ..o.....i.......i........
        .xo......................
        .....==............==....
        ...................S.....
        .........................
        ..D...............W......
        .....==..................
        .....x...i.....i...==..D.
        ....................o....
        .........................
        .........................
        .........................
        """,
        "snowfield",
    )
    streets = site.band(1.6, (12.5, 12), (12.5, 18)), site.band(1.1, (-1, 9), (26, 9.5))
    site.region("cobbles", site.patch(12.5, 9, 9.5, 5.2), *streets)
    site.floor("flagstones", (8, 0, 9, 5))
    site.furnish(PINES)
    for corner in ((1, 1), (18, 0), (0, 14), (5, 14), (15, 14), (20, 14)):
        site.house(*corner)
    site.wash("firelight", (12.5, 8.5), 6)
    site.start("Street", (11, 14, 3, 3))
    site.figure("lodger", (12, 4), group="unmasked")
    site.figure("nib", (15, 2), captive=True, group="hostage")
    site.figure("watchman", (11, 9), (13, 9), (12, 10), nerve=9)
    site.figure("drakkar", (10, 3), (14, 3), group="new men")
    site.figure("drakkar", (11, 2), group="bodyguard")
    site.figure("marrit", (12, 16), group="founder")
    site.figure("drakkar", (14, 2), (9, 2), name="Gaoler", group="gaolers")
    site.figure("drakkar_crossbowman", (13, 2), group="new men")
    site.figure("drakkar", (24, 9), group="column")
    site.figure("giak", (24, 8), (24, 10), group="column")
    site.figure("giak", (0, 8), (0, 9), group="latecomers")
    site.figure("rusk", (10, 13), group="outcasts")
    site.figure("ames", (14, 13), side="heroes", group="corporal")
    site.figure("warden", (12, 3), side="hall", orders="hold", facing="south")
    site.figure("villager", (3, 5), (22, 6), name="Neighbour", side="bystanders", orders="hold")
    site.usable("Bell", "bell", (12, 8), "set ring_the_bell")
    site.trigger("Welcome", "start", "say The Warden: My mother is not well. Disarm her friends, lads. Gently.")
    site.trigger("Kept back", "flag rusk_here", "arrive outcasts", "say Rusk: I taught those lads. Go round them.")
    site.trigger("Hammer", "flag steeled", "arrive founder")
    site.trigger("On the right", "flag ames_here", "arrive corporal")
    site.trigger(
        "Inside",
        "flag nib_sent",
        "arrive hostage",
        "order watch hold",
        "join watch bystanders",
        "say Nib is tied up in the hall. Free her before the end, or it will go hard with her.",
    )
    site.trigger(
        "Rung",
        "flag ring_the_bell",
        "say The note goes through the square, and through the Warden. His face runs like wax.",
        "dismiss The Warden",
        "arrive unmasked",
        *(f"join {each} heroes" for each in _WATCHMEN),
        *(f"order {each} attack" for each in _WATCHMEN),
        "objective slay The Lodger",
        "set swords_out",
        "say The Lodger: I was better at it than he was.",
    )
    site.trigger("Patience", "round 4", "set swords_out")
    site.trigger("Swords", "flag swords_out", "say The new men come out of the hall.", "arrive new men")
    site.trigger("Not at the bridge", "flag swords_out", "arrive bodyguard", test="not flag unseen")
    site.trigger("Warned", "flag swords_out", "arrive gaolers", test="flag nib_sent")
    site.trigger("True", "flag ring_the_bell", "inflict The Lodger shaken", test="not flag cracked")
    site.trigger("Cut", "flag ring_the_bell", "hurt The Lodger 8", test="flag marked")
    site.trigger(
        "Voice",
        "hurt The Lodger",
        "say The Lodger: Mother! Mother, they're hurting me.",
        "say It is Col's voice, at four years old. Everyone stops, and in that moment it is back inside the hall.",
        "put The Lodger 12,2",
        test="standing The Lodger, not flag steeled",
    )
    site.trigger(
        "No use",
        "hurt The Lodger",
        "say The Lodger: Mother! Mother, they're hurting me.",
        "say Marrit has seen its face, and does not so much as turn her good ear.",
        test="standing The Lodger, flag steeled",
    )
    site.trigger("Column", "round 3", "say Boots, from the Low Town.", "arrive column", test="flag gate_open")
    site.trigger("Late", "round 2", "say Giaks climb out of the culvert.", "arrive latecomers", test="flag late")
    return site.finished(
        "flag ring_the_bell within 8 rounds; no rout",
        "Within eight rounds, spend an act beside the bell to ring it. Then kill what it shows you. The three "
        "watchmen are honest, and any who still stand when it rings will fight for you.",
        "#c4c0e0",
        allies="raiders, watch",
        neutral="hall, bystanders",
        environment="town",
    )
