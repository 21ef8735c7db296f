"""Writes fixtures.tar.xz by running release 0.1.0. README.md has the command; it is not to be run again."""

import importlib
import io
import json
import os
import random
import shlex
import shutil
import sys
import tarfile
from dataclasses import replace
from itertools import count
from pathlib import Path

import public

import tactics


def private(name):
    """A module of the release. These names are that commit's, and do not follow later renames."""
    return importlib.import_module(f"tactics.{name}")


Battle, LEVELS = private("battle").Battle, private("ai.levels").LEVELS
orders, overrides = private("model.commands"), private("model.overrides")
saves, maps, warbands = private("files.saves"), private("files.maps"), private("files.warbands")
export_script, open_script = private("files.export").export_script, private("files.scripts.runner").open_script

HERE = Path(__file__).resolve().parent
CHECKOUT = Path(tactics.__file__).resolve().parents[1]
ROOT = Path("/battles")  # saves hold their map's absolute path, so it must be a neutral one
SCRATCH = ROOT / "scratch"
# Each scenario, and where its mid-battle save stops.
STOPS = {
    "bridge": "seeded_die",
    "alehouse": "turn",
    "break_in": "turn",
    "ambush": "parting_blow",
    "siege": "real_die",
    "champion": "real_die",
    "mages": "counter",
    "ski_escape": "parting_blow",
}
EXACT_COMMANDS = """
odds bright_fox giak
odds border_ranger gourgaz --cover parapet --feet 150
odds border_ranger drakkar --cover low_wall
odds border_ranger giak --cover 0-3,head
odds "giak weapon=arbalest" giak --pack yard/pack.toml --cover none --feet 60
odds bright_fox giak --feet 20
odds crystal_star_brother vordak --spell lightning_hand --feet 60
odds giak sommlending_knight --allies 2
odds giak sommlending_knight --allies 9 --behind
odds "giak cs=17" "cs=15 ep=20 weapon=sword armour=chainmail,helmet"
odds abbot abbot --pack yard/pack.toml --pack yard/yard.pack.toml --allies 7
odds abbot giak --pack yard/pack.toml --spell spark --cover hedge --feet 45
odds bright_fox giak --feet 5000
odds nobody giak
duel giak bandit
duel bright_fox "giak cs=17 armour=helmet"
duel "cs=15 ep=10 weapon=sword" "cs=15 ep=10 weapon=sword"
duel "cs=10 ep=6 weapon=flail armour=brigandine" giak --pack yard/pack.toml
duel "cs=0 ep=5" "cs=0 ep=5 weapon=bow armour=chainmail"
duel giak
run yard/orders.battle refused.battle no_map.battle
show missing.save
"""


def record(name, value):
    path = ROOT / "records" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value), encoding="utf-8")


def play(battle, rng, until=lambda battle: False, after_each=lambda: None):
    """People play as the veteran would, but evade more often. Returns whether `until` was met."""
    while battle.awaited.figure:
        if until(battle):
            return True
        side = battle.side_awaited()
        if hasattr(battle.awaited, "purpose"):
            face = battle.next_face()
            battle.give(orders.Die(rng.randrange(10) if face is None else face), "person" if face is None else "dice")
        elif level := battle.computer_to_play():
            battle.follow(LEVELS[level](battle.view(side)), level)
        elif not (rng.random() < 0.1 and evade(battle)):
            battle.follow(replace(LEVELS["veteran"](battle.view(side)), reason=""), "person")
        after_each()
    return False


def evade(battle):
    figure, start = battle.awaited.figure, battle.cursor
    if orders.Run(figure) not in battle.offered() or not battle.give(orders.Run(figure))[0].evading:
        battle.go_to(start)
        battle.forget_future()
        return False
    x, y = battle.state.figures[figure].square
    for square in ((x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)):
        try:
            battle.give(orders.Move(figure, (square,)))
            break
        except tactics.Refused:
            continue
    return True


def stopped_at(stop):
    def test(battle):
        prompt = battle.awaited
        if stop.endswith("_die"):
            return battle.state.round >= 2 and getattr(prompt, "purpose", "") == "defence"
        if stop == "turn":
            return battle.state.round >= 4 and hasattr(prompt, "quarter") and not battle.computer_to_play()
        return getattr(prompt, "kind", "") == stop

    return test


def round_reached(number):
    return lambda b: b.state.round >= number and hasattr(b.awaited, "quarter") and not b.computer_to_play()


def foes(scenario, level):
    return {side: level for side in scenario.sides if side != scenario.home_side}


def record_save(name, lines=12):
    """What the release shows of a save; then, if the battle is not over, what comes of playing on."""
    game, rng = tactics.load(name), random.Random(name)
    found = {"shown": public.json_of("show", name), "position": public.position(game)}
    found |= {"events": public.events(game.events), "options": game.options(), "undone": public.undo_all(game)}
    game, found["played_on"] = tactics.load(name), []
    while game.awaited and len(found["played_on"]) < lines:
        line = "dice 7" if game.awaited.kind == "roll" else rng.choice(game.options()[:-1] or game.options())
        found["played_on"].append({"line": line, "events": public.events(game.do(line))})
    found["after_playing_on"] = public.position(game)
    battle = saves.load_battle(name)
    if battle.redo():
        while battle.redo():
            pass
        record(f"redo/{name}", private("files.summary").state_json(battle))
    record(f"saves/{name}", found)


def save(battle, name):
    saves.save_battle(battle, name)
    record_save(name)


def record_script(name):
    record(f"scripts/{name}", public.script_result(name, SCRATCH / "script.save"))


def export(battle, name):
    notes = export_script(battle, Path(name))
    assert not any("stops" in note for note in notes), notes
    record_script(name)


def write_scenario(name, stop):
    scenario, rng = maps.load_map(name).scenario, random.Random(name)
    battle = Battle(scenario, 1, foes(scenario, "master" if name == "champion" else "veteran"))
    play(battle, rng)
    save(battle, f"{name}/finished.save")
    export(battle, f"{name}/finished.battle")

    for seed in count(2):
        battle = Battle(scenario, seed, foes(scenario, "recruit") if stop in ("turn", "seeded_die") else {})
        for side in scenario.sides if stop == "real_die" else ():
            battle.give(overrides.SetDice(side, True))
        if play(battle, rng, stopped_at(stop)):
            break
    cursor = battle.cursor
    play(battle, rng, round_reached(battle.state.round + 1))
    battle.go_to(cursor)
    save(battle, f"{name}/{stop}.save")
    if name in ("bridge", "mages", "ski_escape"):
        export(battle, f"{name}/{stop}.battle")

    battle = Battle(scenario, 3, foes(scenario, "recruit"))
    keeper = saves.Autosaver(battle)
    play(battle, rng, round_reached(3), keeper.save)
    for step in (battle.undo, battle.undo, battle.undo, battle.redo):
        step()
        keeper.save()
    battle.give(orders.Done(battle.awaited.figure))
    play(battle, rng, round_reached(4), keeper.save)
    battle.undo()
    keeper.save()
    content = keeper.path.read_bytes()
    if name == "bridge":  # killed while writing its next command
        battle.do(orders.Done(battle.awaited.figure))
        keeper.save()
        content = keeper.path.read_bytes()[:-20]
    Path(f"{name}/auto.save").write_bytes(content)
    record_save(f"{name}/auto.save")

    sides = list(scenario.sides)
    record(f"recruits/{name}", {"sides": sides, "seed": 1} | public.recruits_battle(name, sides, 1))


def write_yard():
    """The game master's battle, and every order under packs."""
    for name in ("orders", "rulings"):
        record_script(f"yard/{name}.battle")
    scripted = open_script(Path("yard/orders.battle"))
    save(scripted, "yard/orders.save")
    battle = open_script(Path("yard/rulings.battle"))
    battle.seat({"raiders": "recruit"})
    battle.give(overrides.SetDice("heroes", True))
    battle.give(overrides.QueueDice((1, 2)))
    battle.give(overrides.QueueDice((), afresh=True))
    assert play(battle, random.Random(1), lambda b: stopped_at("real_die")(b) and b.side_awaited() == "heroes")
    save(battle, "yard/table.save")
    export(battle, "yard/table.battle")
    starts = {line.split()[0] for line in Path("yard/table.battle").read_text().splitlines() if line}
    assert starts >= {"gm", "waive", "exact"}

    rows = public.rule_rows(public.stored_scenario(tactics.load("yard/yard.tmx"), SCRATCH / "yard.save"))
    standard = public.rule_rows(public.stored_scenario(tactics.load("bridge"), SCRATCH / "bridge.save"))
    record("pack", {key: row for key, row in rows.items() if standard.get(key) != row})
    record("rule_ids", list(standard))
    return scripted


def write_skirmish():
    field = ROOT / "home/battlefields/River 7.tmx"
    private("files.battlefields").generate(field, 7, 16, 12, "river")
    bands = [warbands.load_warband(f"warbands/{name}.toml") for name in ("by_hand", "2_giak_raiders")]
    scenario = private("files.skirmish").Muster(maps.load_map(field).scenario, bands).scenario()
    battle = Battle(scenario, 4, foes(scenario, "recruit"))
    play(battle, random.Random(4), round_reached(6))
    save(battle, "skirmish/river.save")
    export(battle, "skirmish/river.battle")
    assert Path("skirmish/river.start.save").exists()
    return battle


def write_warbands(skirmish, yard):
    survivors = private("files.skirmish").survivors
    warbands.save_warband(warbands.load_warband("warbands/by_hand.toml"), "warbands/rewritten.toml")
    warbands.save_warband(survivors(skirmish.state, skirmish.scenario.home_side), "warbands/survivors.toml")
    warbands.save_warband(survivors(yard.state, "raiders"), "warbands/with_pack.toml")
    assert Path("warbands/with_pack.pack.toml").exists()
    assert all(word in Path("warbands/with_pack.toml").read_text() for word in ("wounds", "wp_spent", "wear"))
    plain = ["name", "profile", "character_class", "rank", "pronoun", "cs", "ep", "max_ep", "wp", "max_wp"]
    plain += ["movement", "holding", "carries", "shield", "mounted", "traits", "spells"]
    for path in warbands.warband_files(Path("warbands")):
        band = warbands.load_warband(path)
        members = [
            {key: getattr(each, key) for key in plain} | {"armour": {piece.id: piece.rating for piece in each.armour}}
            for each in band.members
        ]
        record(f"warbands/{path}", {"name": band.name, "members": members})


def write_home():
    """Settings with every key off its default, and a lesson as the game master's screen records it."""
    settings = private("files.settings")
    chosen = {key: not field.default for key, field in settings.Settings.model_fields.items()}
    chosen |= {"ui_scale": 1.25, "window_size": (1280, 720), "speed": "instant", "level": "master"}
    chosen |= {"audience_display": 2, "pixels_per_inch": 42.5, "audience_camera": "locked", "table_rotation": 3}
    settings.save_settings(settings.Settings(**chosen))
    record("settings", settings.load_settings()[0].model_dump(mode="json"))

    class NoWindow:
        def alert(self, *words):
            pass

    battle = Battle(maps.load_map("champion").scenario, 6)
    battle.give(overrides.Say("Watch who has the lead."))
    play(battle, random.Random(6), round_reached(4))
    battle.give(overrides.Say("That is how armour wears."))
    private("ui.table.recording").record_lesson(NoWindow(), battle, "A duel, recorded")
    record_script("home/lessons/A duel, recorded.battle")
    listed = private("files.lessons").lessons()
    record("lessons", [{"title": each.title, "summary": each.summary, "file": each.path.name} for each in listed])
    for path in sorted(Path("maps/lessons").glob("*.battle")):
        record_script(str(path))


def write_bundled():
    public.command("new", "kit")
    for source in (*STOPS, *(f"maps/{name}.tmx" for name in STOPS), "kit/starter.tmx", "yard/yard.tmx"):
        game = tactics.load(source, seed=1)
        scenario = public.stored_scenario(game, SCRATCH / "map.save")
        field = {key: scenario[key] for key in ("horses", "items", "bodies", "zones", "objectives", "options")}
        size = {key: value for key, value in public.json_of("check", source).items() if key in ("width", "height")}
        found = {"position": public.position(game), "options": game.options(), "field": field, "size": size}
        record(f"maps/{source}", found | {"board": public.board(scenario)})
    for path in sorted(Path("kit/tilesets").glob("*.tsx")):
        record(f"tilesets/{path.name}", public.tileset(path))
    record("templates", sorted(path.relative_to("kit").as_posix() for path in Path("kit").rglob("*.tx")))
    shutil.rmtree("kit/tilesets")
    Path("kit/battles.tiled-project").unlink()  # its commands name the Python that wrote it


def write_commands():
    Path("refused.battle").write_text("map bridge\nbright_fox move 6,12\nbright_fox move 6,3\nbright_fox done\n")
    Path("no_map.battle").write_text("map nowhere.tmx\n")
    results = {}
    for line in EXACT_COMMANDS.strip().splitlines():
        output = public.command(*shlex.split(line), "--json")
        results[line] = {"status": output.status, "objects": output.objects}
    record("commands", results)
    names = ["play", "gm", "replay", "run", "show", "new", "check", "import", "render", "print", "odds", "duel"]
    record("flags", {name: public.flags_of(name) for name in [*names, "simulate"]})


def check_coverage():
    """Every kind of command and event is in some save."""
    codec = private("files.saves.codec")
    journal = [entry for path in ROOT.glob("*/*.save") for entry in saves.load_battle(path).journal]
    seen = {type(each).__name__ for entry in journal for each in (entry.command, *entry.events)}
    assert not (missing := {*codec.EVENTS, *codec.COMMANDS} - seen), missing
    record("event_kinds", sorted(codec.EVENTS))


def pack():
    for folder in ("scratch", "assets", "home/saves", "home/battlefields"):
        shutil.rmtree(folder)
    with tarfile.open(HERE / "fixtures.tar.xz", "w:xz") as archive:
        for path in sorted(path for path in ROOT.rglob("*") if path.is_file()):
            content = path.read_bytes()
            assert not any(os.fsencode(place) in content for place in (CHECKOUT, HERE, sys.prefix)), path
            member = tarfile.TarInfo(path.relative_to(ROOT).as_posix())
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))


def main():
    shutil.copytree(HERE / "inputs", ROOT)  # fails if the folder is there already
    try:
        os.chdir(ROOT)
        os.environ["TACTICS_HOME"] = str(ROOT / "home")
        SCRATCH.mkdir()
        shutil.copytree(CHECKOUT / "maps", "maps")
        shutil.copytree(CHECKOUT / "assets/tilesets", "assets/tilesets")
        shutil.copytree(CHECKOUT / "assets/warbands", "warbands", dirs_exist_ok=True)
        yard = write_yard()
        write_warbands(write_skirmish(), yard)
        write_home()
        write_bundled()
        write_commands()
        for name, stop in STOPS.items():
            write_scenario(name, stop)
        check_coverage()
        pack()
    finally:
        shutil.rmtree(ROOT)


if __name__ == "__main__":
    main()
