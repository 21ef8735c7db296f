"""What is seen on the board of the things that triggers do."""

from tactics.grid.geometry import centre
from tactics.model import events as e
from tactics.picture.sprites import props
from tactics.story.language.grammar import capital, side_name
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.flashes import draw_pulse, draw_rising_text
from tactics.ui.board.scene import Effect, Scene, smooth
from tactics.ui.board.sprite_drawing import draw_sprite
from tactics.ui.toolkit.canvas import Canvas

StoryEvent = e.DoorSet | e.TriggerUsed | e.Hurt | e.Freed | e.Joined | e.ItemGiven | e.ItemTaken
_DOOR_WORDS = {"lock": "Locked", "unlock": "Unlocked"}


def draw_story_effect(ui: Canvas, camera: Camera, scene: Scene, event: StoryEvent, effect: Effect) -> None:
    progress, state = effect.progress, scene.view.state
    if isinstance(event, e.DoorSet):
        draw_pulse(ui, camera, centre(event.places[0]), marks.GOLD, progress)
        if word := _DOOR_WORDS.get(event.change):
            draw_rising_text(ui, camera, centre(event.places[0]), word, marks.GOLD, progress)
        return
    figure = state.figures.get(event.figure) or effect.before.figures.get(event.figure)
    if figure is None or figure.arrives:
        return
    x, y = point = centre(figure.square)
    match event:
        case e.TriggerUsed(worked=False):
            draw_rising_text(ui, camera, point, "Nothing happens", marks.WHITE, progress)
        case e.Hurt(_, lost):
            draw_pulse(ui, camera, point, marks.RED, progress)
            draw_rising_text(ui, camera, point, f"−{lost}", marks.RED, progress, 1.5)
        case e.Freed() | e.Joined():
            words = f"Joins {side_name(event.side)}" if isinstance(event, e.Joined) else "Free!"
            draw_pulse(ui, camera, point, marks.GOLD, progress)
            draw_rising_text(ui, camera, point, words, marks.GOLD, progress, 1.2)
        case e.ItemGiven(_, item) | e.ItemTaken(_, item):
            given = isinstance(event, e.ItemGiven)
            near = smooth(progress * 2 - 0.6)
            out = 1 - near if given else near
            alpha = 1 - smooth(progress * 4 - 3)
            draw_sprite(ui, camera, lambda scale: props.item(item, scale), (x, y - 0.9 * out), alpha)
            words = f"{'+' if given else '−'} {capital(state.ruleset.name_of(item))}"
            draw_rising_text(ui, camera, point, words, marks.GOLD if given else marks.WHITE, progress, down=True)
