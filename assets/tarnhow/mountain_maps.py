"""The battles on the way over the pass, and under it."""

from assets.tarnhow.lowland_maps import NIGHT
from assets.tarnhow.site import Site

PINES = ("snowy_pine",)


def halfway() -> str:
    site = Site(
        "The Halfway House",
        """
        T.T...........T..T..T.T.
        ..._v_H___c_c....r.....T
        T..o_________..........r
        ..._==__n_t__..l..B.....
        ..._n_______o..ll.......
        .r._________x.........T.
        ......i..i..............
        T.......................
        ...............W....r...
        ..h'...............i....
        ..hh'...................
        T.......u...............
        ....r.........x.o.....B.
        .T.....B...............T
        T..T.....T..r...T..T..T.
        """,
        "snowfield",
    )
    site.region("road", site.patch(10, 8.8, 7, 2.7), site.band(1, (12, 9), (19, 10.5), (25, 10)))
    site.region("cobbles", site.patch(8, 7, 3.5, 1.5))
    site.floor("planks", (3, 1, 10, 5))
    site.furnish(PINES)
    site.edge("wall", (3, 1), (13, 1), (13, 6), (3, 6), (3, 1))
    site.edge("door", (7, 6), (8, 6), open=True)
    site.edge("door", (8, 6), (9, 6), open=True)
    for window in (((4, 6), (5, 6)), ((10, 6), (11, 6)), ((13, 2), (13, 3))):
        site.edge("window", *window)
    site.edge("low_wall", (2, 7), (2, 12), (8, 12))
    site.edge("low_wall", (11, 12), (18, 12))
    site.edge("low_wall", (13, 6), (18, 6), (18, 8))
    site.wagon(3, 8)
    site.start("Porch", (6, 7, 4, 2))
    site.figure("ames", (17, 9))
    site.figure("watchman", (18, 10), (17, 11), (19, 8))
    site.figure("doomwolf", (20, 1), (23, 6), (12, 14), (15, 0), (7, 14), (0, 6), side="wolves", ep=20)
    site.figure("doomwolf", (0, 9), side="wolves", group="leader", arrives=3, name="Pack leader", cs=19, ep=26)
    site.figure("doomwolf", (5, 14), (23, 11), side="wolves", group="pack")
    site.trigger(
        "Guests", "flag nib_sent", "join watch heroes", "arrive pack", "say Ames: Watch! Stand with the carters!"
    )
    site.trigger("Duty", "start", "say Ames: Never mind the dogs. Get the girl.", test="not flag nib_sent")
    site.trigger(
        "Leader", "round 3", "say A bellow from the stalls. One has come round behind the hay.", "arrive leader"
    )
    site.trigger(
        "Truce",
        "hurt Ames",
        "say Ames: Hold! Hold. He never said there would be wolves. Watch, stand with them!",
        "join watch heroes",
        test="not flag nib_sent, standing Ames",
    )
    return site.finished(
        "rout",
        "Doomwolves are coming over the wall. If you have refused the Watch, there are three sides, and the wolves "
        "do not care whom they eat. Corporal Ames will call a truce at half his EP. He is worth more to you alive.",
        NIGHT,
    )


def tarn() -> str:
    site = Site(
        "The Black Tarn",
        """
        T.T.T..B..T...B.T...T..B..T.T.T.
        .T..r..........................T
        T....e.........................T
        ..r..........................r..
        ...e............................
        ...................B.r..........
        ..................r.D...........
        ...................r............
        ................................
        ...e..........................B.
        T...........................e...
        ..B..e.........................T
        .T...........................T..
        T..T.B..T...r..B...T..r..T.B..T.
        """,
        "snowfield",
    )
    island = site.patch(20, 6.5, 2.8, 2.2)
    site.region("water", site.band(5.4, (9, 7), (16, 6.8), (24, 7)).clip(None, -island), layer="Ice")
    site.set_opacity("Ice", 0.42)
    site.hidden("open", (0, 0, 32, 14), layer="Ice bears")
    holes = site.patch(12, 3, 2.2, 1.5), site.patch(13, 11, 2.4, 1.4), site.patch(24.5, 11, 2, 1.3)
    site.region("water", *holes, layer="Open water")
    # Snow hides the tileset's earthen banks.
    site.region("snow", *(0.5 - abs(hole + 0.35) for hole in holes), layer="Rime")
    site.furnish(PINES)
    site.wash("mist", (8, 10), 6)
    site.wash("mist", (26, 3), 6)
    site.start("Near shore", (5, 5, 3, 4))
    site.zone("Far shore", (30, 4, 2, 5))
    site.zone("Crack", (12, 4, 1, 6))
    site.zone("Thin ice", (24, 6, 2, 3))
    site.figure("marrit", (3, 6), facing="east", armour="chainmail, helmet")
    site.figure("giak_archer", (20, 5), orders="hold")
    site.figure("giak", (18, 7), (18, 4), (21, 7))
    site.figure("doomwolf", (0, 5), (0, 7), group="hunt", arrives=2)
    site.figure("doomwolf", (0, 6), (0, 8), group="stragglers", arrives=5)
    site.usable(
        "Cracked ice",
        "cracks",
        (14, 7),
        "say One blow does it. The crack runs both ways, and black water opens behind you.",
        "paint crack gap",
    )
    site.trigger("Walk", "start", "say Marrit: I have the ropes. Keep them off me, and don't bunch.")
    site.trigger("One ox", "flag one_ox", "inflict Marrit hauling", "say Marrit: Pull, Duke. You're all there is.")
    site.trigger("Hunt", "round 2", "say Claws, on the ice behind you.", "arrive hunt")
    site.trigger("Stragglers", "round 5", "arrive stragglers")
    site.trigger(
        "Thin ice",
        "enter",
        "say The ice tips, and lets go.",
        "hurt who 3",
        "paint thin ice gap",
        at=(24, 6, 2, 3),
        who="heroes",
        test="not flag sounded",
    )
    return site.finished(
        "reach far shore with Marrit; protect Marrit",
        "Marrit leads the sledge: get her to the far shore, in the east. Giaks hold the island, and wolves are close "
        "behind. When everyone is past the cracked ice, an act spent on it will open the water at your backs.",
        "#d4dcf4",
    )


def gorge() -> str:
    site = Site(
        "The Toll Bridge",
        """
        T.T..T.B........#######.T.
        .T..r...........#v___c#...
        T...............____t_#..T
        ...B............#_____#...
        .......r........#o__i_#.r.
        .T..............#######...
        ......l.........._x#......
        ................___.......
        ................___.......
        ...r.............i_#......
        .......B.........__#..*...
        T................o_#......
        ..T..r...........__#......
        T...T..B.........__#.T...T
        """,
        "snowfield",
    )
    site.region("cobbles", site.band(1, (-1, 9), (5, 8), (27, 8)), site.patch(18, 8.5, 2, 3))
    site.region("chasm", site.band(2.1, (12.5, -2), (13, 4), (13, 9), (14, 16)))
    site.floor("flagstones", (16, 0, 7, 6))
    site.tile_object("Scenery", "scenery", "stone_bridge", (13, 8))
    site.tile_object("Scenery", "scenery", "plank_bridge", (13, 2.5))
    site.hidden("open", (10, 7, 6, 2))
    site.hidden("open", (10, 2, 6, 1))
    site.furnish(PINES)
    site.tent(23, 10)
    for row in (7, 9):
        site.edge("low_wall", (10, row), (16, row), cover="parapet")
    site.edge("door", (16, 2), (16, 3), name="Tower door")
    site.gate("Portcullis", (19, 7))
    site.gate("Portcullis", (19, 8))
    site.start("Bend", (1, 6, 3, 3))
    site.zone("Tarnhow road", (24, 6, 2, 4))
    site.zone("Tower", (17, 1, 5, 4))
    site.figure("drakkar", (15, 7), (16, 8), alert=False, facing="east")
    site.figure("drakkar_crossbowman", (17, 8), (17, 10), alert=False, facing="east")
    site.figure("drakkar", (19, 2), name="Tollkeeper", alert=False, facing="east", orders="guard tower")
    site.figure("giak", (22, 9), (21, 11), alert=False, facing="south")
    site.usable("Winch", "lever", (21, 3), "say The portcullis goes up, shedding icicles.", "open portcullis")
    site.trigger("Seen", "start", "say A horn sounds from the tower.", "alert raiders", test="not flag crept")
    site.trigger("Unseen", "flag crept", "say Nobody is watching the road. They are all looking at the brazier.")
    site.trigger("Cloak", "falls Tollkeeper", "say Under the blue cloak of the Watch there is black iron.")
    site.trigger("Sally", "round 7", "say The portcullis lifts from the far side.", "open portcullis", "alert raiders")
    return site.finished(
        "reach Tarnhow road with 2",
        "Get two of the party through the portcullis and on to the road beyond, or beat the garrison. The winch is in "
        "the tower, across the plank. The parapet will stop a good many bolts.",
        "#f0e4e4",
    )


def mine() -> str:
    site = Site(
        "Number Four Level",
        """
        #########################
        ####:..x#####..%.r##c..'#
        ###..*...###.......#....#
        ###o.....:...P...P.#.%..#
        ####..t..###.......##.###
        #####.######r...........#
        #####.#######..=...P...i#
        ..:...:######..=........#
        .......i..###r.....:...v#
        .r..:......####.######.##
        ####..r...........####.##
        #####............:..r...#
        ######:.......r.......:S#
        #######r.....####x...o###
        #########################
        """,
    )
    site.region("mud", site.patch(12, 7, 40, 40))
    site.region("road", site.band(0.8, (-1, 8.5), (6, 9), (9, 11.5), (22, 11.8)), site.patch(17, 5.5, 5, 3))
    site.region("snow", site.patch(-0.5, 8.5, 2.6, 2.4))
    site.region("water", site.patch(10.5, 13.6, 2.4, 1.4))
    site.tile_object("Carpets", "scenery", "circle", (17.5, 6), 4.5)
    site.tints["Walls"] = "#5c5a70"
    site.furnish()
    site.wash("witchlight", (17.5, 6), 7)
    site.wash("witchlight", (22, 2.5), 4)
    site.edge("door", (21, 4), (22, 4), name="Cell door")
    site.start("Adit", (0, 7, 3, 3))
    site.zone("Workings", (1, 1, 23, 13))
    site.path("Level", (10, 11), (19, 11))
    site.figure("col", (22, 2), captive=True)
    site.figure("vordak", (17, 5), name="The Reader", rank="named", cs=18, ep=28, alert=False, facing="east")
    site.figure("drakkar", (13, 11), name="Sentry", alert=False, orders="patrol level", facing="east")
    site.figure("drakkar", (21, 6), name="Gaoler", alert=False, facing="north")
    site.figure("giak", (4, 2), (6, 2), alert=False, facing="north")
    site.figure("drakkar", (22, 12), group="night shift")
    site.figure("giak", (21, 11), (20, 12), group="night shift")
    site.usable("Pay chest", "chest", (8, 2), "give who alether", "give who laumspur", "say Two stoppered flasks.")
    site.figure("drakkar_crossbowman", (14, 5), group="extra guard", alert=False, facing="west")
    site.trigger("Expected", "start", "arrive extra guard", test="not flag believed")
    site.trigger("Map", "flag lit", "reveal workings", "say By the lantern you can read the miners' chalk marks.")
    site.trigger(
        "Prop",
        "enter",
        "say A cord pulls a prop away, and the roof comes in.",
        "strike who with warhammer at 17",
        at=(15, 9, 1, 1),
        who="heroes",
        test="not flag lit",
    )
    site.trigger(
        "Roused",
        "alerted The Reader",
        "say The Reader: He has told us about his mother. He has not told us about you.",
        "arrive night shift",
    )
    site.trigger("In the cell", "opened cell door", "say Col: I've told you all of it. There isn't any more.")
    return site.finished(
        "free Col and reach adit with Col; protect Col",
        "Col Dunnock is in a cell at the north-east end of the level. Free him and bring him back to the adit, or "
        "leave nobody standing to stop you. The guards are unaware, and two ways lead in.",
        "#c0b8cc",
        fog=True,
        environment="underground",
        round_limit=45,
    )
