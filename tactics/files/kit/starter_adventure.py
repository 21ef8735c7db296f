"""The adventure in a new project. It is short, plays at once, and uses each kind of line."""

from uuid import uuid4

ADVENTURE, PARTY = "tale.twee", "company.toml"

_TWEE = """\
:: StoryTitle
The Cottage by the Pond

:: StorySubtitle
A short adventure, to copy and make your own.

:: StoryData
{{"ifid": "{ifid}", "start": "Start"}}

:: Start
@party company.toml
@gold 6
A shepherd stops you on the road. Giaks have broken into her cottage, and her winter's savings are under the hearth.
[[Go straight there->Cottage]]
[[Creep round by the pond first->Pond]]
[[Call at the pedlar's cart->Pedlar]]

:: Pedlar
@shop laumspur 3, helmet 6
The pedlar has heard the Giaks too, and is packing up. He will spare you a minute.
[[On to the cottage->Cottage]]

:: Pond
The reeds are dry, and they rattle at a touch.
@if has camouflage: @roll 2
@roll 5
[[passed->Reeds]]
[[failed->Cottage]]

:: Reeds
Nobody sees you. A Giak has left its pack by the water, with something good in it.
@give laumspur
@set unseen
[[On to the cottage->Cottage]]

:: Cottage
@if flag unseen: You come at the door from the side that nobody is watching.
@if not flag unseen: A shout goes up as you come in sight.
@battle starter.tmx
[[won->Hearth]]
[[lost->Road]]

:: Hearth
The shepherd lifts the hearthstone, and insists that you take a share. You sleep under her roof.
@gold 10
@camp
@advance
[[Go on your way->Morning]]

:: Morning
By noon the cottage is out of sight behind you, with smoke rising from its chimney.
@end won

:: Road
You wake in a ditch, with empty pockets. The cottage is burning.
@end lost
"""

_PARTY = """\
name = "The Company"

[[figures]]
profile = "bright_fox"

[[figures]]
profile = "border_ranger"
"""


def adventure_files() -> dict[str, str]:
    # Twine tells stories apart by this id, so each project has its own.
    return {ADVENTURE: _TWEE.format(ifid=str(uuid4()).upper()), PARTY: _PARTY}
