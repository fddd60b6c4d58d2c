"""Rules for picture dominoes, from a theme or from a learner's own emoji and image files."""

import base64
import io
import os
import re
import unicodedata
import warnings
from collections.abc import Iterable, Mapping
from itertools import count
from typing import TYPE_CHECKING

from domino.engine import PICTURES, THEMES, Picture, Rules
from domino.errors import FileError, RulesError
from domino.storage.files import PathLike, as_path, read_bytes
from domino.text import N_, figure, quote

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_IMAGE = 40_000_000  # bytes
LONGEST_TEXT = 10_000
MOST_PIXELS = 60_000_000
SIDE = 96  # an image is shrunk to this many pixels, so that games stay small enough to save
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")

_ROUGH = 16 * SIDE  # a larger image is first thinned out to this, before any copy is made of it
_PHONES = re.compile(rb"....ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avi[fs])", flags=re.DOTALL)

# One emoji: a flag, or a character with its modifiers and whatever is joined on to it.
_MODIFIERS = "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.{_MODIFIERS}(?:\u200d.{_MODIFIERS})*")


def pictures(given: str | Iterable[PathLike] | Mapping[str, PathLike] = "animals") -> Rules:
    """Picture dominoes with a theme, or seven emoji or image files; a mapping gives them labels.

    >>> [picture.label for picture in pictures("🦊 🐙 🦉 🐢 🐳 🦋 🐌").pictures][:3]
    ['fox face', 'octopus', 'owl']
    """
    if isinstance(given, str) and re.fullmatch(r"[^\W\d]*", given.strip()):
        return PICTURES.replace(pictures=given)
    if isinstance(given, str):
        given = _split(given)
    if isinstance(given, Mapping):
        chosen = [_picture(art, label) for label, art in given.items()]
    elif isinstance(given, Iterable):
        chosen = []
        for art in given:
            chosen.append(told_apart(_picture(art), chosen))
    else:
        words = N_("Give a theme's name or a list of seven pictures, not {given}.")
        raise RulesError(words, given=quote(given))
    if len(chosen) != len(PICTURES.pictures):
        raise RulesError("A set needs 7 pictures, not {count}.", count=len(chosen))
    return PICTURES.replace(pictures=chosen)


def typed_pictures(text: str) -> list[Picture]:
    """The emoji, letters or words in some text. None of it is taken for the name of a file."""
    return [Picture(_name(art), art) for art in _split(text)]


def told_apart(picture: Picture, others: Iterable[Picture]) -> Picture:
    """An image with a label that no other picture has: phones call every photo `image.jpg`."""
    taken = {each.label.casefold() for each in others if each.art != picture.art}
    if not picture.is_image or picture.label.casefold() not in taken:
        return picture
    labels = (f"{picture.label} {number}" for number in count(2))
    return Picture(next(each for each in labels if each.casefold() not in taken), picture.art)


def _split(text: str) -> list[str]:
    """The words of some text, and its emoji one by one even with no spaces between them."""
    if len(text) > LONGEST_TEXT:
        words = N_("That is too much text: the limit is {most} characters.")
        raise RulesError(words, most=figure(LONGEST_TEXT))
    return [
        each
        for word in re.split(r"[\s,;]+", text)
        for each in ([word] if any(map(str.isalpha, word)) else _EMOJI.findall(word))
    ]


def _picture(art: PathLike | Picture, label: str | None = None) -> Picture:
    if isinstance(art, Picture):
        return art
    if isinstance(art, os.PathLike) or (isinstance(art, str) and re.search(r"\.\w{2,5}$", art)):
        file = as_path(art)
        return from_image(read_bytes(file, LARGEST_IMAGE), file.name, label)
    if not isinstance(art, str) or not art.strip():
        words = N_("A picture is an emoji or the name of an image file, not {given}.")
        raise RulesError(words, given=quote(art))
    return Picture(label or _name(art.strip()), art)


def _name(art: str) -> str:
    """What to call an emoji. A word is called by itself."""
    known = {picture.art: picture.label for theme in THEMES.values() for picture in theme}
    if art in known:
        return known[art]
    plain = art.rstrip("\ufe0f")
    return unicodedata.name(plain, art).lower() if len(plain) == 1 and not art.isalnum() else art


def from_image(data: bytes | None, name: str, label: str | None = None) -> Picture:
    """A picture from an image file's bytes, or None if too many to send. Only pixels are kept."""
    from PIL import Image

    if data is None or len(data) > LARGEST_IMAGE:
        megabytes = LARGEST_IMAGE // 1_000_000
        raise FileError("{file} is too large: the limit is {most} MB.", file=name, most=megabytes)
    if _PHONES.match(data):
        words = N_("{file} is a HEIC or AVIF photo, which cannot be read. Export it as JPEG.")
        raise FileError(words, file=name)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            small = _shrunk(image, is_deep=image.format == "PNG" and data[24] == 16)
    except Image.DecompressionBombError:
        words = N_("{file} is too large: the limit is {most} pixels.")
        raise FileError(words, file=name, most=figure(MOST_PIXELS)) from None
    except (OSError, ValueError, SyntaxError):
        words = N_("{file} is damaged, or is not one of these images: {kinds}.")
        raise FileError(words, file=name, kinds=", ".join(FORMATS)) from None
    small.info.clear()
    stream = io.BytesIO()
    small.quantize(128).save(stream, "PNG", optimize=True)
    art = "data:image/png;base64," + base64.b64encode(stream.getvalue()).decode()
    return Picture(label or name.rpartition(".")[0].replace("_", " ")[:40].strip() or name, art)


def _shrunk(image: "Image", is_deep: bool) -> "Image":
    """An image made small and upright, with 8 bits to a channel where it may have had 16."""
    from PIL import Image, ImageOps

    image.draft(None, (2 * SIDE, 2 * SIDE))  # a JPEG is then decoded at as little as 1/8 size
    image.thumbnail((_ROUGH, _ROUGH), Image.Resampling.NEAREST, reducing_gap=None)
    image.getexif()  # read now, and then dropped: Pillow cannot write every camera's notes back
    image.info.pop("exif", None)
    image, clear = ImageOps.exif_transpose(image), image.info.get("transparency")
    if image.mode.startswith("I"):  # Pillow would clip these greys, not scale them
        greys, levels = image.convert("I"), range(2**16)
        image = greys.point([level >> 8 for level in levels], "L")
        image.putalpha(greys.point([255 * (level != clear) for level in levels], "L"))
    elif is_deep and clear:
        image.info["transparency"] = tuple(level >> 8 for level in clear)
    small = image.convert("RGBA")
    small.thumbnail((SIDE, SIDE))
    return small
