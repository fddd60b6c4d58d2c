"""Small challenges for tests."""

from pathlib import Path

from domino.challenges.reader import read_challenge, split

SAMPLE = Path(__file__).parents[1] / "samples" / "challenges-1.toml"
HEAD = 'format = "domino-challenges"\nversion = 1\n'


def text_of(body, kind="number"):
    """A file of one challenge, whose `body` begins on line 7."""
    return f'{HEAD}[[challenge]]\nid = "x"\nkind = "{kind}"\ntask = "Do it."\n{body}\n'


def make(body, kind="number"):
    """A challenge from lines of TOML, which may be parted by ` | `."""
    text = text_of(body.replace(" | ", "\n"), kind)
    return read_challenge(split(text, "x.toml")[1][0])
