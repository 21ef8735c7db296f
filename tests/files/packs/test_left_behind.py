import pytest

from tactics.errors import InputError
from tactics.files.maps import load_map

MAP = """<map width="2" height="1" tilewidth="8" tileheight="8"><objectgroup name="figures">
<object id="1" type="figure" x="4" y="4"><properties><property name="profile" value="Bucaneer"/></properties><point/>
</object></objectgroup></map>"""


def complaint(tmp_path, pack, content, text=MAP):
    (tmp_path / "coast").mkdir()
    (tmp_path / "coast" / "cove.tmx").write_text(text, encoding="utf-8")
    (tmp_path / pack).write_text(content, encoding="utf-8")
    with pytest.raises(InputError) as raised:
        load_map(tmp_path / "coast" / "cove.tmx")
    return str(raised.value)


@pytest.mark.parametrize(
    ("pack", "wanted"),
    [("pack.toml", "pack.toml"), ("cove.pack.toml", "cove.pack.toml"), ("coast/bay.pack.toml", "cove.pack.toml")],
)
def test_a_pack_that_a_moved_or_renamed_map_left_behind_is_named(tmp_path, pack, wanted):
    told = complaint(tmp_path, pack, "[profiles.bucaneer]\ncs = 9\nep = 9")
    assert told.endswith(f"copy it beside cove.tmx, as {wanted}") and "did you mean" not in told


@pytest.mark.parametrize("content", ["[profiles.other]\ncs = 9\nep = 9", "[weapons.bucaneer]", "profiles = 3", "[["])
def test_a_pack_without_the_id_is_not_blamed(tmp_path, content):
    assert complaint(tmp_path, "pack.toml", content).endswith("did you mean 'buccaneer'?")


def test_a_left_behind_pack_is_named_for_an_item_of_its_own(tmp_path):
    text = MAP.replace('"figure"', '"item"').replace('"profile" value="Bucaneer"', '"item" value="sea chart"')
    assert complaint(tmp_path, "pack.toml", "[items.sea_chart]", text).endswith("beside cove.tmx, as pack.toml")
