"""Make a set from seven emoji or images of your own, and play with it."""

import unicodedata
from collections.abc import Iterable

from domino.drawing import Still, render
from domino.drawing import own_pictures as images
from domino.engine import Picture
from domino.errors import DominoError
from domino.text import N_, _, either, listed
from domino.widgets.activities.pictures import PictureGame, lines_of
from domino.widgets.table.sitting.state import Sitting

NEEDED = 7
_PALETTE = (  # by their names in Unicode
    (N_("fox face"), N_("octopus"), N_("owl"), N_("turtle"), N_("spouting whale")),
    (N_("butterfly"), N_("snail"), N_("sauropod"), N_("unicorn face"), N_("penguin")),
    (N_("rainbow"), N_("sunflower"), N_("crescent moon"), N_("white medium star")),
    (N_("snowman without snow"), N_("balloon"), N_("wrapped present"), N_("soccer ball")),
    (N_("drum with drumsticks"), N_("crown"), N_("soft ice cream"), N_("slice of pizza")),
    (N_("teddy bear"), N_("house building")),
)


class OwnPictures(PictureGame):
    """Choose seven pictures by pressing, typing or uploading them; then play."""

    has_themes = False

    def __init__(self, *, seed: int | None = None, pace: float = 2) -> None:
        self.chosen: list[Picture] = []
        self.choosing = True
        self.refusals: list[str] = []
        self.typings = 0  # a new number empties the text box
        super().__init__(seed=seed, pace=pace)

    def on_pick(self, at: str) -> None:
        """Add an emoji from the palette, or take it out again."""
        picture, self.refusals = _palette()[int(at)], []
        if same := [each for each in self.chosen if each.art == picture.art]:
            self.chosen.remove(*same)
        else:
            self._add([picture])

    def on_type(self, _value: str) -> None:
        """Add the emoji, letters or words in the text box."""
        typed, self.refusals = self.fields.get("typed", ""), []
        if not typed.strip():
            raise DominoError("Type or paste an emoji, a letter or a short word first.")
        self._add(images.typed_pictures(typed))
        self.typings += 1

    def on_upload(self, name: str) -> None:
        """Add an image file. Files that were chosen together come one by one."""
        if self.fields.get("batch", "0") == "0":
            self.refusals = []
        try:
            self._add([images.told_apart(images.from_image(self.upload, name), self.chosen)])
        except DominoError as error:
            self._refuse(str(error))

    def on_remove(self, at: str) -> None:
        """Take a picture out."""
        del self.chosen[int(at) : int(at) + 1]
        self.refusals = []

    def on_play(self, _value: str) -> None:
        """Deal a game with the pictures."""
        self.deal_with(self.game.rules.replace(pictures=self.chosen))

    def travel(self, sitting: Sitting) -> None:
        """A game that is dealt, returned to or carried on brings its own pictures."""
        super().travel(sitting)
        self.chosen, self.choosing, self.refusals = list(self.game.rules.pictures), False, []

    def on_choose(self, _value: str) -> None:
        """Go back to choosing."""
        self.choosing = True

    def _add(self, new: Iterable[Picture]) -> None:
        spare = []
        for picture in new:
            if any(picture.art == each.art for each in self.chosen):
                words = N_("You have that picture already ({name}). All must differ.")
                self._refuse(_(words, name=picture.name))
            elif len(self.chosen) == NEEDED:
                spare.append(picture.name)
            else:
                self.chosen.append(picture)
                words = N_("{name} is picture {number} of 7.")
                self.announce(_(words, name=picture.name, number=len(self.chosen)))
        if spare:
            words = N_("There is no room for {names}. Press a picture to take it out.")
            self._refuse(_(words, names=listed(spare)))

    def _refuse(self, words: str) -> None:
        self.refusals.append(words)
        self.announce(words)

    def pause(self) -> float | None:
        """The robot waits while pictures are being chosen."""
        return None if self.choosing else super().pause()

    def body(self) -> str:
        """Seven places and three ways to fill them; or the game."""
        if not self.choosing:
            return super().body()
        return render(
            "widgets/activities/own_pictures.html",
            it=self,
            left=NEEDED - len(self.chosen),
            palette=_palette(),
            images=images,
            formats=either(images.FORMATS),
        )

    def still(self) -> Still:
        """A set that somebody might make."""
        return lines_of([_palette()[:NEEDED]], _("Any seven pictures make a set."))


def _palette() -> list[Picture]:
    """Emoji to press. Each becomes the learner's own, with a label in their language."""
    return [Picture(_(name), unicodedata.lookup(name)) for row in _PALETTE for name in row]
