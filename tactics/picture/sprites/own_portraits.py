"""A user's own picture, fitted to a token's frame."""

from PIL import Image, ImageChops

from tactics.files.portraits import embedded_image, is_embedded, our_portraits

_PIXEL_ART = 64  # up to this many pixels a side, a picture is enlarged without blurring


def shown_face(portrait: str) -> str:
    """The portrait, unless it names a picture that this version lacks."""
    return portrait if not portrait or is_embedded(portrait) or portrait in our_portraits() else ""


def fitted(portrait: str, window: Image.Image) -> Image.Image:
    """As large as `window`, the mask of the frame's opening. A solid picture fills it, and a cut-out stands in it."""
    picture = embedded_image(portrait)
    left, top, right, bottom = window.getbbox() or (0, 0, *window.size)
    solid = picture.getchannel("A").getextrema() == (255, 255)
    side = round(max(right - left, bottom - top) * (1 if solid else 0.94))
    if picture.width <= _PIXEL_ART:
        picture = picture.resize((picture.width * -(-side // picture.width),) * 2, Image.Resampling.NEAREST)
    image = Image.new("RGBA", window.size)
    corner = (left + right - side) // 2, (top + bottom - side) // 2
    image.paste(picture.resize((side, side), Image.Resampling.LANCZOS), corner)
    if solid:
        image.putalpha(ImageChops.multiply(image.getchannel("A"), window))
    return image
