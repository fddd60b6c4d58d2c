"""Babel's way into `lessons/course.toml`."""

import tomllib


def titles(file, keywords, comment_tags, options):
    """An extractor, named in babel.cfg: the titles of the tracks and lessons."""
    for track in tomllib.load(file)["track"]:
        for each in (track, *track["lessons"]):
            yield 1, "_", each["title"], []
