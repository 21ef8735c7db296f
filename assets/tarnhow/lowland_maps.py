"""The battles from the foundry to the moor."""

from assets.tarnhow.site import Site

NIGHT, DUSK = "#8f98cc", "#d8bfb4"


def yard() -> str:
    site = Site(
        "The Foundry Yard",
        """
        T.#######...b..T.T
        ..#_H_H_#.l.......
        ..#____v#.ll...b..
        b.#A___S#.........
        ..##__###.o.....r.
        ..oo____i.........
        ..x______.....u...
        ..'______.........
        ..h'_____..x....b.
        T.hh__W..........T
        ...b....T...b..T..
        """,
    )
    site.region("road", site.band(1.2, (9, 6), (14, 6.5), (19, 5.5)))
    site.region("cobbles", site.patch(6.5, 7, 4.8, 2.9))
    site.floor("flagstones", (2, 0, 7, 5))
    site.furnish(strewn=("tuft", "pebbles", "litter"))
    site.edge("low_wall", (9, 1), (13, 1), (13, 5))
    site.edge("low_wall", (13, 8), (13, 10), (2, 10), (2, 5))
    site.wagon(3, 6)
    site.start("Yard", (6, 6, 2, 3))
    site.figure("giak", (16, 5), (17, 7), (17, 6), weapon="warhammer")
    site.figure("giak_archer", (16, 2))
    site.figure("giak", (0, 7), (0, 8), weapon="warhammer", group="back wall", arrives=3)
    site.figure("marrit", (4, 3), side="household", orders="hold", facing="south")
    site.usable(
        "Furnace flap",
        "lever",
        (7, 5),
        "say The flap drops, and white light goes across the yard. The Giaks throw up their arms.",
        "inflict raiders dazzled",
    )
    site.trigger("Two on one", "start", "say Marrit: Two of you to one of them. I'm not paying for fair.")
    site.trigger("Aim", "round 2", "say Marrit: They've iron on their chests and nothing on their legs!")
    site.trigger("Flap", "round 3", "arrive back wall", "say Marrit: Behind you! Two more, over the back wall!")
    site.trigger("Last", "falls raiders", "say Marrit: Hammers. Not a sack among them. They never came to steal.")
    return site.finished(
        "rout",
        "Giaks have come to break the bell. Everyone moves, then those who are free shoot, then those in contact "
        "strike. Let them come through the gate, and put two of yours on one of theirs. Anyone beside the furnace "
        "flap's lever can spend an act on it to dazzle them.",
        NIGHT,
        neutral="household",
    )


def ferry() -> str:
    site = Site(
        "Withy Ferry",
        """
        T.T..T.b.......e________
        .T..b..........e________
        T..f.................___
        ...........o....e_______
        .b...r.....x....e_______
        ........u.......________
        ..............._________
        .......b......._________
        ..f..........'._________
        T....s.....S..o.________
        ...b..l.........e_______
        .T........b.....e_______
        T..f..T.......e.________
        .T..T...T..b..e_________
        """,
    )
    river = site.band(4.6, (21, -2), (22, 6), (21, 16))
    site.region("mud", river + 1.3, site.patch(14.5, 7, 3.5, 3))
    site.region("road", site.band(1.1, (-1, 6), (6, 6), (11, 7), (16, 7)), site.band(0.7, (8, 14), (9, 7)))
    site.region("water", river)
    site.furnish(("birch", "autumn", "oak"), ("tuft", "flowers", "litter"))
    for row in (6.5, 7.5):
        site.tile_object("Jetty", "scenery", "plank_bridge", (18, row))
    site.hidden("open", (15, 6, 6, 2), "Jetty")
    site.wagon(17, 6)
    site.house(9, 0)
    site.wash("mist", (22, 3), 7)
    site.wash("mist", (21, 12), 6)
    site.edge("low_wall", (11, 3), (11, 5))
    site.edge("low_wall", (11, 9), (11, 11), (14, 11))
    site.zone("Landing", (14, 5, 3, 4))
    site.start("Bank", (12, 5, 2, 4))
    site.figure("giak", (1, 5), (2, 7), (0, 6))
    site.figure("giak_archer", (1, 8))
    site.figure("giak", (8, 12), (9, 13), group="osiers", arrives=3)
    site.figure("giak_archer", (7, 0), group="osiers", arrives=3)
    site.figure("gourgaz", (3, 6), group="rear", arrives=4)
    site.figure("giak", (2, 5), (2, 7), group="rear", arrives=4)
    site.figure("marrit", (20, 7), side="household", orders="hold")
    site.usable("Capstan", "capstan", (15, 9), "say The cable lifts, dripping. The ferry comes faster.", "set hauled")
    site.trigger("Cable", "start", "say Marrit: He's one old man on a rope. Somebody get on that capstan!")
    site.trigger("Osiers", "round 3", "say The osiers shake, on both sides of the road.", "arrive osiers")
    site.trigger("Rear", "round 4", "say Something much heavier is coming down the road.", "arrive rear")
    site.trigger("Near", "round 6", "say Marrit: I can see his hat. Hold on!")
    site.trigger("Early", "round 8", "say The ferry grinds against the piles.", "win heroes", test="flag hauled")
    return site.finished(
        "survive 9 rounds; raiders: hold landing for 2 rounds",
        "The ferry is nine rounds away, or seven if someone spends an act at the capstan. If the Giaks have the "
        "landing to themselves for two rounds, they reach the bell. Keep someone on it.",
        neutral="household",
    )


def kilns() -> str:
    site = Site(
        "The Kilns",
        """
        T.T..T.T..T.f.T..T.T..T.T
        .f..T.f..b...........f..T
        T..f...f....ll..........T
        ..T..b....s....__......f.
        .f...f.T.......__.......T
        T..b.............l.......
        ...f..b..__.........%...T
        .T...f...__....s.........
        ......b............*....T
        ...T.........l...........
        f.....f.b....l.....S.o..T
        ....b......s....'__'__...
        .......f.T....b._'____.fT
        ....T.f.....f...___'__...
        ..f...T..T.b..T...b.f..T.
        """,
    )
    site.region("road", site.band(0.8, (-1, 13), (4, 11), (11, 9), (16, 7), (26, 6.5)))
    site.region("mud", site.patch(16, 4, 3, 2.5), site.patch(10, 7, 2.5, 2.2), site.patch(19, 11, 4, 3.6))
    site.furnish(("pine", "oak", "autumn", "pine"), ("tuft", "litter", "litter"))
    site.tent(20, 1)
    for left, top in ((15, 3), (9, 6)):
        site.landmark("kiln", (left + 1, top + 1))
        site.hidden("wall", (left, top, 2, 2))
    site.edge("low_wall", (18, 11), (16, 11), (16, 14), (22, 14), (22, 11), (19, 11))
    site.start("Track", (0, 11, 3, 3))
    site.path("Round", (12, 4), (12, 11))
    site.figure("tolly", (18, 13), captive=True, rank="named")
    site.figure("burner", (20, 12), captive=True)
    site.figure("giak", (12, 5), name="Sentry", alert=False, orders="patrol round", facing="north")
    site.figure("giak", (8, 5), alert=False, facing="east")
    site.figure("giak", (18, 8), (18, 10), alert=False, facing="east")
    site.figure("giak_archer", (20, 9), (15, 2), alert=False, facing="east")
    site.figure("gourgaz", (21, 4), name="Old Yellow", rank="named", alert=False, facing="north")
    site.figure("giak", (24, 5), (24, 7), group="woodcutters")
    site.trigger("Backs", "start", "say They are watching the fires, with their backs to you.", test="not flag heard")
    site.trigger("Stick", "flag heard", "alert raiders")
    site.trigger("Lye", "flag poisoned", "hurt Old Yellow 10", "inflict Old Yellow weakened")
    site.trigger("Whisper", "enter", "say Tolly: Cut me loose and stand clear.", at=(16, 10, 6, 4), who="heroes")
    site.trigger(
        "Bellow", "alerted Old Yellow", "say The Gourgaz bellows, and is answered from the trees.", "arrive woodcutters"
    )
    site.trigger("Felled", "falls Old Yellow", "say It goes down across its own supper.", "inflict raiders weakened")
    return site.finished(
        "slay Old Yellow and free Tolly",
        "The burners are in the pen to the south-east. Kill the Gourgaz, and spend an act beside Tolly to free him. "
        "An unaware Giak sees thirty feet, and not behind it. One that notices you will shout on its next turn, "
        "unless it is dead by then.",
        DUSK,
        fog=True,
        round_limit=40,
    )


def fold() -> str:
    site = Site(
        "The Sheepfold",
        """
        .B.r.....f.......r..B.
        r....f..............f.
        ..f.......#######.....
        .........##_____##..*.
        ....r....#___'___#....
        .........#_______#....
        .........________#....
        .........#____'__#....
        .f.......##'____##....
        ..........#######...r.
        ......b......*........
        D..f.......l.....f...B
        ..r.B...f.......r..D..
        """,
    )
    site.region("road", site.band(1, (-1, 7), (5, 6.5), (9, 6.5)), site.band(0.9, (5, 6.5), (7, 2), (7.5, -1)))
    site.region("mud", site.patch(13.5, 6, 4, 3.3))
    site.region("snow", site.patch(0, 0, 4, 2), site.patch(21, 12.5, 5, 2), site.patch(20, 0, 3.5, 1.5))
    site.tints["Ground"] = "#e8b8b0"
    site.furnish(strewn=("tuft", "tuft", "pebbles"))
    site.wagon(1, 8)
    site.tent(18, 5)
    site.edge("door", (10, 6), (10, 7), name="Hurdle")
    site.zone("Fold", (10, 3, 7, 6))
    site.start("Road", (4, 5, 3, 3))
    site.figure("rusk", (14, 3), side="outlaws", orders="guard fold")
    site.figure("outcast", (8, 1), (9, 10), (12, 11), (11, 1), side="onlookers", orders="hold")
    site.figure("bandit_archer", (15, 10), (14, 0), name="Poacher", side="onlookers", orders="hold")
    site.trigger("Terms", "start", "say A voice comes over the wall: One of you. Shut the hurdle after you.")
    # Before "Matched", because the champion's one step sets off both.
    site.trigger("Second in", "opened hurdle", "set foul", test="flag matched", who="heroes")
    site.trigger(
        "Matched",
        "enter",
        "put who 11,6",
        "close hurdle",
        "set matched",
        "say Rusk: You, then. Till one of us has had enough.",
        at=(10, 3, 7, 6),
        who="heroes",
    )
    site.trigger(
        "Foul",
        "flag foul",
        "say Rusk: So that's what you are. Up, Tarnhow!",
        "order onlookers attack",
        "join onlookers outlaws",
        "order Rusk attack",
    )
    site.trigger("Enough", "hurt Rusk", "say Rusk: Enough. I've had enough.", "win heroes", test="not flag foul")
    site.usable("Give up the match", "sign", (8, 4), "say who: He has won. Let it stop.", "win outlaws")
    return site.finished(
        "rout",
        "Send in your best fighter, alone. Rusk yields at half his EP. If the hurdle is opened a second time, all his "
        "people will fight, and he will not forget it. To give up the match honestly, spend an act at the post.",
        neutral="onlookers",
    )
