"""Where the course's own lessons and challenges are."""

from pathlib import Path


def shipped_lessons() -> Path:
    """The folder of lessons: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "lessons"
    return inside if inside.is_dir() else package.parent / "lessons"
