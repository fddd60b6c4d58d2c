"""An explorer's results as a CSV file, which can be pasted back."""

import csv
import io

from domino.chance.distribution import Experiment
from domino.chance.tallies.labels import derived_headings
from domino.engine import Tile
from domino.storage.rows import as_text
from domino.text import pgettext


def as_csv(experiment: Experiment, *, semicolons: bool = False) -> str:
    """The results for a spreadsheet, with the byte-order mark by which Excel knows UTF-8.

    Excel would turn 7/18 and 1-1 into dates, so a fraction takes two columns and a tile is [1|1].
    Where decimals are written with a comma, Excel expects `semicolons` between the columns.
    """
    exact, text, point = experiment.exact, io.StringIO(), "," if semicolons else "."
    writer = csv.writer(text, delimiter=";" if semicolons else ",")
    writer.writerow(
        [as_text(exact.question.title), pgettext("tally", "Count"), *derived_headings()]
    )
    for value, chance in exact.items():
        shares = (f"{float(p):.6g}".replace(".", point) for p in (experiment.share(value), chance))
        ways = int(chance * exact.total)
        writer.writerow(
            [_cell(value, point), experiment.tally.get(value, 0), *shares, ways, exact.total]
        )
    return "\ufeff" + text.getvalue()


def _cell(result: object, point: str) -> str:
    """A result of a learner's own function may be any text."""
    if isinstance(result, Tile):
        return f"[{result.high}|{result.low}]"
    if isinstance(result, int | float):
        return str(result).replace(".", point)
    return as_text(str(result))
