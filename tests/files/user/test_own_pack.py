from dataclasses import replace

import pytest

from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.packs.loading import load_ruleset, standard_ruleset
from tactics.files.user import home, own_pack
from tactics.files.user.inventions import Invention, invention_in
from tactics.files.user.own_pack import keep_figure, keep_invention, own_pack_path, own_ruleset
from tactics.files.user.warbands import load_warband, save_warband
from tactics.model.warband import Warband, with_member

STANDARD = standard_ruleset()
GIAK = STANDARD.profiles["giak"]
HELM = Invention("item", "Silver Helm", attack=2, defence=2)


def band_with(path, **changes):
    figure = replace(GIAK, **changes)
    save_warband(with_member(Warband("Band", (), own_pack.with_own_rows_for(STANDARD, figure)), figure), path)
    return load_warband(path)


@pytest.mark.parametrize(
    "made",
    [
        HELM,
        Invention("item", 'Rendalim’s Elixir, "strong"; 2', heals=6),
        Invention("item", "Кольцо силы", damage=-1, when="missile"),
        Invention("weapon", "Sommerswerd", attack=8, defence=8, damage=6, when="melee"),
        Invention("weapon", "Silver Bow of Duadon", attack=3, damage=5, like="bow"),
        Invention("weapon", "Not", damage=0, like="quarterstaff"),
        Invention("trait", "Psi-surge", attack=4, movement=1, regain=2),
        Invention("trait", "Divination"),
    ],
)
def test_an_invention_reads_back_as_it_was_typed(made):
    row_id = keep_invention(made, STANDARD)
    assert invention_in(load_ruleset([own_pack_path()]), made.kind, row_id) == made
    assert own_pack.fits_the_form(made.kind, row_id)
    field = "traits" if made.kind == "trait" else "carries"
    assert getattr(band_with(home.warbands() / "a.toml", **{field: (row_id,)}).members[0], field) == (row_id,)
    assert sorted(path.name for path in home.warbands().iterdir()) == ["a.toml", "pack.toml"]


@pytest.mark.parametrize("name", ["Sword", "short sword", "Shield", "lamed", "Silver-helm", "?!", "None", "Handgun"])
def test_a_name_that_is_taken_or_empty_is_refused(name):
    keep_invention(HELM, STANDARD)
    before = own_pack_path().read_bytes()
    with pytest.raises(InputError, match="name"):
        keep_invention(Invention("trait", name), STANDARD)
    assert own_pack_path().read_bytes() == before


def test_a_change_reaches_the_warbands_and_a_thing_in_use_is_not_deleted():
    row_id, path = keep_invention(HELM, STANDARD), home.warbands() / "a.toml"
    band_with(path, carries=(row_id,))
    keep_invention(replace(HELM, name="Gold Helm", defence=0), STANDARD, row_id)
    with pytest.raises(InputError, match="Band still needs it"):
        own_pack.remove_invention("item", row_id)
    assert invention_in(load_warband(path).ruleset, "item", row_id) == replace(HELM, name="Gold Helm", defence=0)
    path.unlink()
    own_pack.remove_invention("item", row_id)
    assert own_ruleset() == STANDARD


def test_a_warband_in_another_folder_takes_along_only_what_it_uses(tmp_path):
    helm, ring, _ = (keep_invention(replace(HELM, name=name), STANDARD) for name in ("Helm", "Ring", "Cloak"))
    first = band_with(tmp_path / "a.toml", carries=(helm,))
    figure = replace(GIAK, carries=(helm, ring))
    save_warband(Warband("Band", (figure,), own_pack.with_own_rows_for(first.ruleset, figure)), tmp_path / "a.toml")
    added = load_warband(tmp_path / "a.toml").ruleset.modifiers.keys() - STANDARD.modifiers.keys()
    assert added == {"helm", "helm_defence", "ring", "ring_defence"}


def test_a_kept_figure_brings_its_things_and_displaces_no_stock_one(tmp_path):
    pack = '[items.brew]\ngives = "wild"\n[conditions.wild]\nattack = 3\n[items.other]\n'
    (tmp_path / "pack.toml").write_text(pack, encoding="utf-8")
    row_id = keep_figure(replace(GIAK, cs=19, ep=1, carries=("brew",)), load_ruleset([tmp_path / "pack.toml"]))
    own, kept = own_ruleset(), own_ruleset().profiles[row_id]
    assert (kept.name, kept.cs, kept.ep, own.profiles["giak"]) == ("Giak", 19, GIAK.ep, GIAK)
    assert own.profile_powers[row_id] == ("swarm",)
    assert (own_pack.own_ids("pack_items"), own_pack.own_ids("conditions")) == (["brew"], ["wild"])


def test_a_pack_typed_by_hand_keeps_its_meaning_and_a_copy():
    typed = "# Mine\n[Traits.Burglar]\nlocks = 3\n[weapons.sword]\ndamage = 9\n"
    write_atomically(own_pack_path(), typed)
    keep_invention(HELM, STANDARD)
    keep_invention(Invention("trait", "Brave"), STANDARD)
    assert (own_ruleset().weapons["sword"].damage, own_pack.own_ids("traits")) == (9, ["burglar", "brave"])
    assert [path.read_text(encoding="utf-8") for path in home.warbands().glob("*.bak")] == [typed]
    assert not own_pack.fits_the_form("trait", "burglar")


def test_a_broken_pack_offers_nothing_and_is_not_written_over():
    write_atomically(own_pack_path(), "[weapons.pike]\ndamage = lots\n")
    assert own_pack.with_own_rows(STANDARD) is STANDARD
    with pytest.raises(InputError, match=r"pack\.toml"):
        keep_invention(HELM, STANDARD)
    assert "lots" in own_pack_path().read_text(encoding="utf-8")
