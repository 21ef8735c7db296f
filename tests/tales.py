"""Small adventures, written as real files."""

import json
from pathlib import Path

from tactics.files.scripts.runner import run_script
from tactics.files.state_json import run_json
from tests.arena import foe, hero
from tests.story_map import trigger, write_story

COMPANY = """
[[figures]]
name = "Ash"
cs = 20
ep = 20
weapon = "sword"
armour = "chainmail"
rank = "player"

[[figures]]
name = "Bryn"
cs = 10
ep = 10
carries = "laumspur"
rank = "player"
"""
PACK = '[items.rope]\n[profiles.guide]\nname = "Old Tam"\ncs = 12\nep = 14\nside = "heroes"\n'
FIGHT = """
:: Start
@party company.toml
The bridge is held.
[[Fight for it->Bridge]]
@if has rope: [[Swing across->Far bank]]

:: Bridge
@battle map.tmx
[[won->Far bank]]
[[lost->Taken]]

:: Far bank
[[Again->Bridge]]
[[Home]]

:: Home
@end won

:: Taken
[[Escape->Bridge]]
"""
WIN = "skip 1 combat; dice 5 5; ash attack g chest"


def write_tale(folder, twee, things=(), **rest):
    """Ash takes F's place beside G, and Bryn takes A's."""
    figures = {"F": hero(rank="player"), "A": hero(rank="player"), "G": foe(ep=5, carries="rope", armour="helmet")}
    things = *things, trigger("falls g", "set Bridge Taken")
    write_story(folder, "F G .\nA . .", *things, pack=PACK, **figures | rest)
    Path(folder, "company.toml").write_text(COMPANY, encoding="utf-8")
    Path(folder, "tale.twee").write_bytes(twee.encode())
    return Path(folder, "tale.twee")


def played(folder, twee, script="", **rest):
    """The result of a script, whose lines are split by semicolons."""
    write_tale(folder, twee, **rest)
    Path(folder, "run.battle").write_text("\n".join(["adventure tale.twee", *script.split(";")]), encoding="utf-8")
    return run_script(Path(folder, "run.battle"))


def state_after(folder, twee, script="", **rest):
    result = played(folder, twee, script, **rest)
    assert result.run, result.refused
    return json.loads(json.dumps(run_json(result.run, result.refused)))
