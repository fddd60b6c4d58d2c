"""Where a keeper keeps its matches: a file each, in the hidden folder beside the stars."""

import hashlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from domino.arguments import whole_number
from domino.engine import Hand, Rules, seat_names
from domino.errors import FileError, cause_of
from domino.storage.fields import Fields, field, list_of, only, parse_json, within
from domino.storage.files import read_text, write_whole
from domino.storage.options import newest_version, read_rules, rules_table, version_for
from domino.text import N_, _, quote
from domino.widgets.keeper.ending import LONGEST_BOX, Counted, Reckoning, RoundEnd
from domino.widgets.keeper.pad import PadRound, Scored, ScorePad, scoring_counts
from domino.widgets.table.sitting.shelf import (
    discard,
    kept_folder,
    make_folder,
    new_mark,
    newest_first,
)
from domino.widgets.table.sitting.stored import LARGEST

FORMAT = "domino-scores"
MATCHES_KEPT = 20
SAMPLE_NAMES = N_("Anya"), N_("Boris")  # lesson 17's players have one sheet in every language


class PadFile:
    """The file of the match in hand. Keepers that were given the same game and names share files.

    It is read again before every change, so nothing is written over what this keeper has not seen.
    """

    def __init__(self, rules: Rules | None, names: tuple[str, ...]) -> None:
        game = rules and [rules.name, {key: rules_table(rules).get(key) for key in rules.changes}]
        is_sample = names == tuple(map(_, SAMPLE_NAMES))
        self._prefixes = [_prefix(game, each) for each in [SAMPLE_NAMES] * is_sample + [names]]
        self._folder = kept_folder()
        self.trouble = ""
        self.begin()
        self.turn_to(next(iter(self._files()), self.path))

    def begin(self) -> None:
        """Go on in a new file."""
        self.turn_to(self._folder / f"{self._prefixes[0]}{new_mark()}.json")

    def turn_to(self, path: Path) -> None:
        """Go on in a file that has not been looked at."""
        self.path = path
        self._text: str | None = None

    def look(self) -> ScorePad | None:
        """The match in the file, if it has changed. A bad file is left for a new one."""
        try:
            if os.path.exists(self.path) and (text := read_text(self.path, LARGEST)) != self._text:
                pad, self._text = loads(text, self.path.name), text
                return pad
        except FileError as error:
            self.begin()
            words = N_("A sheet that was kept cannot be read, and is left as it is. {cause}")
            raise FileError(words, cause=error) from error
        return None

    def keep(self, pad: ScorePad) -> None:
        """Write a match. If that fails, `trouble` says so."""
        is_new, text = not os.path.exists(self.path), dumps(pad)
        try:
            make_folder(self._folder)
            write_whole(self.path, text)
        except OSError as error:
            cause = cause_of(error)
            words = N_("This sheet cannot be kept ({cause}). A reload would lose its last entries.")
            self.trouble = _(words, cause=cause)
            return
        self._text, self.trouble = text, ""
        if is_new:
            discard([path for path, _pad in self.others()][MATCHES_KEPT - 1 :])

    def others(self) -> Iterator[tuple[Path, ScorePad]]:
        """The other matches that can be read, the newest first."""
        for path in self._files():
            try:
                if path != self.path:
                    yield path, loads(read_text(path, LARGEST), path.name)
            except FileError:
                continue

    def _files(self) -> list[Path]:
        return newest_first(
            {f for each in self._prefixes for f in self._folder.glob(f"{each}*.json")}
        )


def _prefix(game: object, names: tuple[str, ...]) -> str:
    place = hashlib.sha256(json.dumps([game, names], sort_keys=True).encode()).hexdigest()
    return f"scores-{place[:12]}_"


def dumps(pad: ScorePad) -> str:
    """A match's entries as JSON. Whatever is blank is left out."""
    rules = rules_table(pad.rules)
    file = {"format": FORMAT, "version": version_for(rules), "rules": rules, "names": pad.names}
    file["rounds"] = [_table(each, end=each.end and _end_table(each.end)) for each in pad.rounds]
    if pad.draft:
        file["draft"] = {"round": pad.draft[0], "end": _end_table(pad.draft[1])}
    return json.dumps(file)


def _end_table(end: RoundEnd) -> Fields:
    hands = [_table(hand, tiles=str(hand.tiles) or ()) for hand in end.hands]
    return _table(end, hands=hands)


def _table(entry: Any, **written: object) -> Fields:
    blank = entry._field_defaults
    values = entry._asdict() | written
    return {key: each for key, each in values.items() if key not in blank or each != blank[key]}


def loads(text: str, name: str) -> ScorePad:
    """The match that `dumps` wrote in a file, once each entry is known to be possible."""
    with within(name):
        file = parse_json(text, FORMAT, newest_version(), _("it is not a score sheet."))
        only(file, ("format", "version", "rules", "names", "rounds", "draft"))
        rules = read_rules(field(file, "rules", dict))
        names, rounds = seat_names(field(file, "names", list), rules.players), []
        for number, table in enumerate(list_of(file, "rounds", dict), 1):
            with within(_("round {number}", number=number)):
                rounds.append(entries := _round(table, rules))
                if it := entries.end and Reckoning(rules, names, entries.end):
                    if it.question():
                        raise FileError("its pips may or may not stand for a lone tile.")
                    it.result()
        if not (draft := field(file, "draft", dict, {})):
            return ScorePad(rules, names, tuple(rounds))
        at = whole_number(field(draft, "round", int), "round", 0, len(rounds))
        return ScorePad(rules, names, tuple(rounds), (at, _end(field(draft, "end", dict), rules)))


def _round(table: Fields, rules: Rules) -> PadRound:
    only(table, PadRound._fields)
    plays = list_of(table, "plays", list, [])
    for play in (list_of({"plays": play}, "plays", int) for play in plays):
        if len(play) != 2 or not 0 <= play[0] < rules.sides or play[1] not in scoring_counts(rules):
            raise FileError("{play} is not a side and the points of a move.", play=quote(play))
    end = _end(field(table, "end", dict), rules) if "end" in table else None
    return PadRound(tuple(Scored(*play) for play in plays), end, _seat(table, "opened_by", rules))


def _end(table: Fields, rules: Rules) -> RoundEnd:
    only(table, RoundEnd._fields)
    hands = tuple(map(_hand, list_of(table, "hands", dict)))
    if "out" not in table or len(hands) != len(RoundEnd.blank(None, rules).hands):
        raise FileError("an ending does not fit the players.")
    out, last = _seat(table, "out", rules), _seat(table, "last", rules)
    with_points = field(table, "with_points", bool) if "with_points" in table else None
    return RoundEnd(out, hands, field(table, "together", bool, False), last, with_points)


def _hand(table: Fields) -> Counted:
    only(table, Counted._fields)
    pips, size = (field(table, key, str, "")[:LONGEST_BOX] for key in ("pips", "size"))
    tiles = Hand(field(table, "tiles", str, ""))
    return Counted(tiles, pips, size, field(table, "is_sure", bool, False))


def _seat(table: Fields, key: str, rules: Rules) -> int | None:
    return None if table.get(key) is None else rules.seat(table[key])
