import pytest

from tactics.ui.menus.title_screen import TitleScreen
from tests.ui.menus.tour import tour


@pytest.mark.parametrize("size", [(1024, 768), (1200, 700)])
def test_nothing_is_clipped_and_escape_leads_back_to_the_title(title_screen, monkeypatch, size):
    monkeypatch.setattr("tactics.ui.menus.common.map_preview.MapPreview.request", lambda *_, **__: None)
    title_screen.app.window.native.size = size
    for name in tour(title_screen):
        title_screen.screen.update(1.0)
        title_screen.screen.update(0.0)
        frame = title_screen.frame
        assert frame.overflows == [], name
        assert all(spot.focusable for spot in frame.hotspots if spot.click), name
        if name != "victory":
            for _ in range(4):
                if len(title_screen.app.window.screens) > 1:
                    title_screen.press("escape")
            assert isinstance(title_screen.screen, TitleScreen), name
