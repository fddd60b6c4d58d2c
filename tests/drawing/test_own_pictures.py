import base64
import io
import struct
import zlib

import pytest
from PIL import Image

import domino
from domino import DominoError, Round, pictures

SIX = ["🦊", "🐙", "🦉", "🐢", "🐳", "🦋"]


def shown(rules):
    data = base64.b64decode(rules.pictures[6].art.partition(",")[2])
    return Image.open(io.BytesIO(data)).convert("RGBA")


def png16(width, height, colour_type, row, clear=None):
    """A PNG with 16 bits to a channel, which Pillow cannot write in colour."""
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 16, colour_type, 0, 0, 0),
        **({b"tRNS": clear} if clear else {}),
        b"IDAT": zlib.compress((b"\0" + row) * height),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )


@pytest.mark.parametrize("theme", ["animals", "Transport", "FRUIT", "vegetables", "furniture"])
def test_each_theme_has_seven_pictures_and_a_fish_goes_to_the_fewest_tiles(theme):
    rules = pictures(theme)
    assert (len({each.art for each in rules.pictures}), rules.blocked_by) == (7, "tiles")


@pytest.mark.parametrize("between", ["", " ", ", "])
def test_emoji_made_of_several_characters_stay_whole(between):
    emoji = ["👩‍🚀", "🇫🇷", "👍🏽", "❤️", "1️⃣", "🐙", "🦉"]
    assert [each.art for each in pictures(between.join(emoji)).pictures] == emoji


@pytest.mark.parametrize("suffix", ["png", "JPG", "gif", "webp", "bmp"])
def test_an_image_file_is_shrunk_and_travels_with_a_saved_game(tmp_path, suffix):
    file = tmp_path / f"my_cat.{suffix}"
    Image.new("RGB", (800, 400), "red").save(file)
    rules = pictures([*SIX, str(file)])
    assert (rules.pictures[6].label, shown(rules).size) == ("my cat", (96, 48))
    Round.deal(rules, 1).save(tmp_path / "game.toml")
    assert domino.load(tmp_path / "game.toml").rules == rules


@pytest.mark.parametrize("width", [8, 400, 2000])
@pytest.mark.parametrize(
    ("colour_type", "left", "right", "seen"),
    [
        (0, [0x2800], [0xC8FF], (200, 200, 200, 255)),
        (4, [0x2800, 0], [0xC800, 0xFFFF], (200, 200, 200, 255)),
        (2, [0x2800, 0x2900, 0x2A00], [0xC800, 0x6400, 0x0A00], (200, 100, 10, 255)),
        (6, [0x2800, 0, 0, 0], [0xC800, 0x6400, 0x0A00, 0xFFFF], (200, 100, 10, 255)),
    ],
)
def test_a_16_bit_png_keeps_its_shades_and_its_clear_half(
    tmp_path, width, colour_type, left, right, seen
):
    left, right = (struct.pack(f">{len(pixel)}H", *pixel) for pixel in (left, right))
    row, clear = left * (width // 2) + right * (width // 2), left if colour_type < 4 else None
    (tmp_path / "scan.png").write_bytes(png16(width, 40, colour_type, row, clear))
    small = shown(pictures([*SIX, tmp_path / "scan.png"]))
    assert small.getpixel((0, 0))[3] == 0
    assert small.getpixel((small.width - 1, 0)) == pytest.approx(seen, abs=4)


def test_a_phone_photo_of_50_million_pixels_is_taken_and_stood_upright(tmp_path):
    photo, exif = Image.new("L", (8160, 6144), 200), Image.Exif()
    exif[0x0112] = 6  # the phone was held upright
    photo.save(tmp_path / "photo.jpg", exif=exif)
    with (tmp_path / "photo.jpg").open("ab") as stream:
        stream.write(bytes(25_000_000))  # where phones put a short film
    assert shown(pictures([*SIX, tmp_path / "photo.jpg"])).size == (72, 96)


def test_seven_files_of_one_name_get_seven_labels(tmp_path):
    files = [tmp_path / str(number) / "image.jpg" for number in range(7)]
    for number, file in enumerate(files):
        file.parent.mkdir()
        Image.new("L", (9, 9), 40 * number).save(file)
    labels = [each.label for each in pictures(files).pictures]
    assert labels == ["image", *(f"image {number}" for number in range(2, 8))]


def test_what_cannot_be_a_set_of_pictures_is_refused_with_the_reason(tmp_path):
    (tmp_path / "drawing.svg").write_text("<svg onload='x()'/>")
    (tmp_path / "heavy.png").write_bytes(bytes(40_000_001))
    for name, brand in [("a.heic", b"heic"), ("b.jpg", b"mif1"), ("c.avif", b"avif")]:
        (tmp_path / name).write_bytes(b"\0\0\0\x18ftyp" + brand + bytes(99))
    (tmp_path / "bomb.png").write_bytes(png16(100_000, 100_000, 0, b""))
    Image.new("1", (8000, 8000)).save(tmp_path / "wide.png")
    for given, cause in [
        (SIX, "needs 7 pictures, not 6"),
        ([], "needs 7 pictures, not 0"),
        ([*SIX, "🦊"], "there twice"),
        ([*SIX, 7], "not 7"),
        ([*SIX, tmp_path / "none.png"], "no file"),
        ([*SIX, tmp_path / "drawing.svg"], "not one of these images"),
        ([*SIX, tmp_path / "heavy.png"], "limit is 40 MB"),
        ([*SIX, tmp_path / "wide.png"], "60,000,000 pixels"),
        ([*SIX, tmp_path / "bomb.png"], "60,000,000 pixels"),
        ([*SIX, tmp_path / "a.heic"], "a.heic is a HEIC .* Export it as JPEG"),
        ([*SIX, tmp_path / "b.jpg"], "Export it as JPEG"),
        ([*SIX, tmp_path / "c.avif"], "Export it as JPEG"),
        ("planets", "no theme"),
    ]:
        with pytest.raises(DominoError, match=cause):
            pictures(given)
