"""Loads a language's catalogues: `domino` for the package, and one named after each notebook.

A wheel and the site carry `.mo` files. A checkout has the `.po`, and compiles each when it is
first needed or has changed, as Python does with its modules.
"""

import contextlib
import functools
import io
import os
import struct
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from domino.locale.languages import FOLDER

PACKAGE = "domino"


def source(code: str, domain: str) -> Path:
    """Where a catalogue's `.po` file belongs."""
    return FOLDER / code / "LC_MESSAGES" / f"{domain}.po"


@functools.cache
def catalogue(code: str, domain: str = PACKAGE) -> NullTranslations:
    """Where there is no such catalogue, one that leaves all in English."""
    po = source(code, domain)
    mo = po.with_suffix(".mo")
    with contextlib.suppress(OSError, ValueError, struct.error):
        if not po.exists() or mo.stat().st_mtime >= po.stat().st_mtime:
            return GNUTranslations(io.BytesIO(mo.read_bytes()))
    if not po.exists():
        return NullTranslations()
    content, draft = compiled(po), mo.with_suffix(f".{os.getpid()}.mo")
    with contextlib.suppress(OSError):  # a checkout may be read-only
        draft.write_bytes(content)
        draft.replace(mo)
    return GNUTranslations(io.BytesIO(content))


def compiled(po: Path) -> bytes:
    """The `.mo` file for a `.po` file."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    content = io.BytesIO()
    with po.open("rb") as file:
        write_mo(content, read_po(file))
    return content.getvalue()
