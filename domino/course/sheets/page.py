"""Pages as HTML that any browser prints. A page fits inside both A4 and Letter."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from importlib import resources

from domino.drawing.cards import unbroken

PAPERS = {"either": "auto", "a4": "A4", "letter": "letter"}


def document(title: str, pages: Iterable[str], paper: str, advice: str = "") -> str:
    """A whole file, which needs no other. The button and the advice show only on a screen."""
    style = resources.files(__package__).joinpath("sheets.css").read_text(encoding="utf-8")
    bar = f'<nav><button onclick="print()">Print</button> {escape(advice)}</nav>' if advice else ""
    return (
        '<!doctype html>\n<html lang="en-GB">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>{escape(title)}</title>\n"
        f"<style>\n@page {{ size: {PAPERS[paper]}; margin: 11mm; }}\n{style}</style>\n"
        f"{bar}\n<main>\n" + "\n".join(pages) + "\n</main>\n</html>\n"
    )


def page(body: str, foot: str = "", *, flows: bool = False) -> str:
    """One side of paper; or, if it `flows`, as many as it takes."""
    footer = f"<footer>{escape(foot)}</footer>" if foot else ""
    return f'<section class="page{" flows" * flows}">{body}{footer}</section>'


def heading(title: str, beside: str = "", below: str = "") -> str:
    """A page's title, with some HTML `beside` it and a line of text `below`."""
    note = f"<p>{escape(below)}</p>" if below else ""
    return f"<header><div><h1>{escape(title)}</h1>{beside}</div>{note}</header>"


def blank(label: str, filled: str = "") -> str:
    """A label and a line to write on."""
    return f'<span class="blank">{escape(label)}<bdi>{escape(filled)}</bdi></span>'


def table(head: Sequence[str], rows: Iterable[Sequence[str]], kind: str) -> str:
    """A table of text, in which the first cell names each row."""
    top = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in head)
    body = "".join(
        f'<tr><th scope="row">{escape(first)}</th>'
        + "".join(f"<td>{unbroken(cell)}</td>" for cell in cells)
        + "</tr>"
        for first, *cells in rows
    )
    return f'<table class="{kind}"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'
