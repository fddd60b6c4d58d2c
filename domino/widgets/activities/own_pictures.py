"""Make a set from seven emoji or images of your own, and play with it."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from domino.drawing import svg
from domino.drawing.own_pictures import (
    FORMATS,
    LARGEST_IMAGE,
    MOST_PIXELS,
    from_image,
    typed_pictures,
)
from domino.drawing.picture import Still
from domino.engine.pictures import Picture
from domino.errors import DominoError
from domino.text import either, listed
from domino.widgets.activities.pictures import PictureGame, lines_of
from domino.widgets.panel.controls import button, notice
from domino.widgets.table.sitting.state import Sitting

NEEDED = 7
_MEGABYTES = LARGEST_IMAGE // 1_000_000
_PALETTE = typed_pictures("🦊🐙🦉🐢🐳🦋🐌🦕🦄🐧🌈🌻🌙⭐⛄🎈🎁⚽🥁👑🍦🍕🧸🏠")


class OwnPictures(PictureGame):
    """Choose seven pictures by pressing, typing or uploading them; then play."""

    def __init__(self, *, seed: int | None = None, pace: float = 2) -> None:
        self.chosen: list[Picture] = []
        self.choosing = True
        self.refusals: list[str] = []
        self._typings = 0  # a new number empties the text box
        super().__init__(seed=seed, pace=pace)

    def on_pick(self, at: str) -> None:
        """Add an emoji from the palette, or take it out again."""
        picture, self.refusals = _PALETTE[int(at)], []
        if picture in self.chosen:
            self.chosen.remove(picture)
        else:
            self._add([picture])

    def on_type(self, _: str) -> None:
        """Add the emoji, letters or words in the text box."""
        typed, self.refusals = self.fields.get("typed", ""), []
        if not typed.strip():
            raise DominoError("Type or paste an emoji, a letter or a short word first.")
        self._add(typed_pictures(typed))
        self._typings += 1

    def on_upload(self, name: str) -> None:
        """Add an image file. Files that were chosen together come one by one."""
        if self.fields.get("batch", "0") == "0":
            self.refusals = []
        try:
            if self.upload is None:
                raise DominoError(f"{name} is too large: the limit is {_MEGABYTES} MB.")
            self._add([from_image(self.upload, name)])
        except DominoError as error:
            self._refuse(str(error))

    def on_remove(self, at: str) -> None:
        """Take a picture out."""
        del self.chosen[int(at) : int(at) + 1]
        self.refusals = []

    def on_play(self, _: str) -> None:
        """Deal a game with the pictures."""
        self.deal_with(self.game.rules.replace(pictures=self.chosen))

    def travel(self, sitting: Sitting) -> None:
        """A game that is dealt, returned to or carried on brings its own pictures."""
        super().travel(sitting)
        self.chosen, self.choosing, self.refusals = list(self.game.rules.pictures), False, []

    def on_choose(self, _: str) -> None:
        """Go back to choosing."""
        self.choosing = True

    def _add(self, new: Iterable[Picture]) -> None:
        spare = []
        for picture in new:
            if any(picture.art == each.art for each in self.chosen):
                self._refuse(f"You have that picture already ({picture.label}). All must differ.")
            elif len(self.chosen) == NEEDED:
                spare.append(picture.label)
            else:
                self.chosen.append(picture)
                self.announce(f"{picture.label} is picture {len(self.chosen)} of {NEEDED}.")
        if spare:
            self._refuse(f"There is no room for {listed(spare)}. Press a picture to take it out.")

    def _refuse(self, words: str) -> None:
        self.refusals.append(words)
        self.announce(words)

    def pause(self) -> float | None:
        """The robot waits while pictures are being chosen."""
        return None if self.choosing else super().pause()

    def chooser(self) -> str:
        """The way back from the game."""
        return f'<div class="bar">{button("✏️ Change the pictures", "choose")}</div>'

    def body(self) -> str:
        """Seven places and three ways to fill them; or the game."""
        if not self.choosing:
            return super().body()
        chosen, left = self.chosen, NEEDED - len(self.chosen)
        places = "".join(
            button(
                "",
                f"remove:{n}",
                icon=svg.half_icon(n, pictures=chosen),
                name=f"Take out {p.label}",
            )
            for n, p in enumerate(chosen)
        )
        places += '<span class="blank" aria-hidden="true">?</span>' * left
        label = f"Choose {left} more" if left else "▶ Play"
        play = button(label, "play", kind="primary due" * (not left), enabled=not left)
        palette = "".join(
            button(each.art, f"pick:{at}", name=each.label, pressed=each in chosen)
            for at, each in enumerate(_PALETTE)
        )
        kinds = escape(",".join(f"image/{kind.lower()}" for kind in FORMATS))
        refusals = notice(" ".join(dict.fromkeys(self.refusals)), "bad")
        return (
            f'<div class="maker stack"><div class="felt stack"><div class="keys" data-group>'
            f'{places}</div><div class="bar middle">{play}</div></div>'
            f'<div data-key="refusals">{refusals}</div>'
            f'<div class="bar palette" data-group>{palette}</div>'
            f'<div class="bar"><label class="field">Or type your own <input size="12" '
            f'data-key="{self._typings}" data-field="typed" data-submit="type" maxlength="200">'
            f"</label>{button('Add', 'type')}</div>"
            f'<label class="field">Or use your photos and drawings <input type="file" multiple '
            f'accept="{kinds}" data-upload="upload" data-limit="{LARGEST_IMAGE}"></label>'
            f'<p class="soft">{either(FORMATS)}; up to {_MEGABYTES} MB and '
            f"{MOST_PIXELS // 1_000_000} million pixels each. A file’s name is its label.</p></div>"
        )

    def still(self) -> Still:
        """A set that somebody might make."""
        return lines_of([_PALETTE[:NEEDED]], "Any seven pictures make a set.")
