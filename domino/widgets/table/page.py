"""What the table's page says: the scores, the prompt, and what is told of each move."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from markupsafe import Markup

from domino.drawing import CONTROLS, Macros
from domino.engine import Match, Rules, sheet_words, wording
from domino.text import _, pgettext
from domino.widgets.table.aids.aid import Aid
from domino.widgets.table.bare import BareTable
from domino.widgets.tabletop import commentary
from domino.widgets.tabletop.felt import move_buttons

MOVES_TOLD = 3
_HTML = Macros("widgets/table/page.html")


def page(table: BareTable, aids: Collection[Aid]) -> Markup:
    game, match = table.game, table.match
    arrow = next(filter(None, (aid.arrow() for aid in aids)), None)
    if game.rules.pictures and table.can_move and not game.layout.laid:
        arrow = game.legal_moves[0]  # a child cannot be asked to work out who opens
    if is_claiming := table.waiting == "claim":
        controls = _HTML.claiming(_claims(game.rules))
    else:
        moves = move_buttons(game, table.picking if table.can_move else None, arrow)
        controls = _HTML.controls(table, match.is_over, moves)
    felt = table.felt(
        seat=table.front,
        shown=table.shown,
        count=not table.hides_count,
        tags=[] if table.seats.is_shared else _tags(game.rules, table.seat),
        arrow=arrow,
        controls=controls,
        over=table.is_settled,
        waits_for=table.front if is_claiming else None,
    )
    picking = commentary.picking_html(table.picking)
    prompt = "" if picking else " ".join(_prompt(table))
    said = [picking, *_remarks(table, match)]
    places = ("first", "beside", "buttons", "below", "settings")
    added = {place: Markup().join(aid.html(place) for aid in aids) for place in places}
    has_more = any(added[place] for place in ("first", "beside", "below"))
    told = _told(table, is_quiet=bool(picking or table.remark[0] or table.is_settled or has_more))
    number = _("Round {number}.", number=table.sitting.number + 1)
    aim = f"{number} {sheet_words.standing(match.sheet, match.names)}" if game.rules.target else ""
    head, sheet = _head(table, match, aim), _sheet(table) if game.rules.has_points else []
    over_sheet = " ".join([aim, *sheet_words.unwritten(match.sheet, match.names)])
    return _HTML.whole(table, head, felt, prompt, said, told, added, sheet, over_sheet)


def _tags(rules: Rules, learner: int) -> list[str]:
    tags = dict.fromkeys(rules.seats(rules.side(learner)), _("partner"))
    tags[learner] = pgettext("seat", "you")
    return [tags.get(seat, _("bot")) for seat in range(rules.players)]


def _head(table: BareTable, match: Match, aim: str) -> Markup:
    rules, sheet, sides = match.rules, match.sheet, wording.side_names(match.rules, match.names)
    if not table.is_settled:  # this round's points, without a settlement that is not yet shown
        sheet = sheet.after(table.game.view(table.front).scores, None)
    shares = (min(100, 100 * total // (rules.target or 10**9)) for total in sheet.totals)
    scores = [*zip(sides, sheet.totals, sheet.remembered, shares, strict=True)]
    return _HTML.head(table, wording.game_name(rules), aim, scores * rules.has_points, sheet.eggs)


def _sheet(table: BareTable) -> list[Sequence[str]]:
    """Its headings, and a row for each round as it was played, whichever position is in sight."""
    branch, game = table.sitting.branch, table.game
    rows: list[Sequence[str]] = [[_("Round"), *wording.side_names(game.rules, game.names)]]
    for at, (before, after) in enumerate(pairwise(branch.sheets)):
        opener = _HTML.round_cell(at, at == table.sitting.number)
        entries = (sheet_words.entry(before, after, side) for side in range(game.rules.sides))
        rows.append([opener, *map(_HTML.score_cell, after.totals, entries)])
    return rows


def _claims(rules: Rules) -> list[int]:
    """All that a count could score: at most, it has the highest doubles at all ends."""
    most = sum(2 * max(0, rules.highest - end) for end in range(4 if rules.house else 2))
    return sorted({*map(rules.scorer.points, range(most + 1))} - {0}) if rules.scorer else []


def _prompt(table: BareTable) -> Iterator[str]:
    """What happens next, when nothing else is being said."""
    game, name, is_shared = table.game, table.game.names[table.game.turn], table.seats.is_shared
    reminder = [_(game.rules.scorer.reminder)] if game.rules.scorer else []
    if table.waiting == "claim":
        yield from (_("Add up the open ends, and claim what they score."), *reminder)
    elif table.callers:
        yield _("{player} claimed nothing.", player=game.names[game.history[-1].seat])
        yield from (*reminder, _('Do the ends score? Then call "Muggins!"'))
        turn = _("If not, it is {player}'s turn.", player=name)
        turn = turn if is_shared else _("If not, take your turn.")
        yield _("If not, go on.") if table.waiting else turn
    elif game.is_over:
        return
    elif not table.sitting.is_live:
        yield _("This is an earlier move. Go to a later one, or play on from here in another way.")
    elif not table.shown:
        yield _("It is {player}'s turn. Everybody else, look away!", player=name)
    elif table.can_move:
        yield _("{player}'s turn.", player=name) if is_shared else _("Your turn.")
        if game.layout.laid:
            yield _("Pick a tile, or drag it to an end.")
        elif game.view(game.turn).opener:
            yield _("You hold the tile that opens. Which is it?")
        else:
            yield _("Open with any tile.")
    elif not table.stuck:
        yield _("{player} is thinking…", player=name)


def _remarks(table: BareTable, match: Match) -> Iterator[Markup]:
    yield CONTROLS.notice(*table.remark)
    if table.was_seen:
        yield _HTML.were_seen()
    if table.is_settled and (result := table.game.result):
        if match.is_over and match.rules.target:
            yield _HTML.finale(
                sheet_words.standing(match.sheet, match.names), match.goat is not None
            )
        totals = [sheet_words.totals(match)] if match.rules.has_points else []
        yield commentary.result_html(
            result, *totals, *sheet_words.next_opener(match.sheet, match.names)
        )


def _told(table: BareTable, is_quiet: bool) -> list[Markup]:
    line, now = table.sitting.line, table.sitting.at
    return [
        commentary.move_html(
            line[at - 1],
            line[at],
            count=at < now or not table.hides_count,
            latest=at == now and not is_quiet,
        )
        for at in range(now, max(0, now - (1 if is_quiet else MOVES_TOLD)), -1)
    ]
