"""Kinds of question in which the sheet matters: what is written, and the race to an exact score."""

from random import Random

from domino.challenges.generators.games import asked, played
from domino.challenges.generators.question import Question, Span, need, written
from domino.challenges.language import joined, work_out
from domino.challenges.scene import Scene
from domino.drawing import figures
from domino.engine import Rules, Sheet, Standing, sheet_words, wording
from domino.engine.presets import COURTYARD_KOZEL, FIVES_AND_THREES, PARTNERSHIP
from domino.text import N_, _, listed


def entry(rng: Random, rules: Rules) -> Question:
    """What a loser writes, with something already on the sheet, remembered or waiting."""
    least, most = max(rules.open_at, 1), (rules.target or 101) - 1
    has_opened = least <= most and rng.random() < (0.25 if rules.open_at else 0.75)
    total = rng.randint(least, most) if has_opened else 0
    held = rng.randrange(least) if rules.remember and not total and rng.random() < 0.7 else 0
    eggs = 2 * rng.randint(1, 9) if rules.eggs and rng.random() < 0.4 else 0
    side, sides = rng.randrange(rules.sides), range(rules.sides)
    totals, remembered = (tuple(n * (each == side) for each in sides) for n in (total, held))
    game = played(rng, rules, before=Standing(totals, remembered, eggs))
    result, scene = need(game.result), Scene.of(game, 0)
    need(side not in result.leaders and result.winner is not None)
    need(sum(map(len, game.hands)) <= 2 + 2 * rules.players)
    need(result.points[side] < rules.open_at or not rules.open_at or rng.random() < 0.2)
    so_far = N_("The total for {side} was {total}.")
    said = sheet_words.unwritten(scene.before, scene.names)
    said.append(_(so_far, side=scene.side_name(side), total=total))
    task = joined(*said, _("How much does this round add to it?"))
    ask = f"written of {'abcd'[side]}"
    return asked(task, ask, scene, *figures.hands(game)).on(total, held, eggs, result.points)


def points(rng: Random, rules: Rules) -> Question:
    """What the move just made scores; with an exact finish, sometimes close to the target."""
    target = rules.target if rules.exact and rng.random() < 0.4 else None
    totals = (
        [max(0, target - rng.randint(1, 6)) for _side in range(rules.sides)] if target else None
    )
    to_the_end = rules.out_bonus and rng.random() < 0.25
    game = played(rng, rules, 100 if to_the_end else rng.randint(1, 6), totals)
    need(game.history[-1].move.placements and (game.count.points or rng.random() < 0.25))
    last, view = game.history[-1], game.positions()[-2].view(game.history[-1].seat)
    said = []
    if target:
        total = view.totals[rules.side(last.seat)]
        said.append(_("You had {total}, and exactly {target} wins.", total=total, target=target))
    need(target or not view.gain(last.move).is_too_much)
    need(game.hands[last.seat] or view.goes_out(last.move))
    laid = (
        N_("You have just laid {tiles}.")
        if game.hands[last.seat]
        else N_("You go out with {tiles}.")
    )
    task = joined(*said, _(laid, tiles=listed(last.move.tiles)), _("What does the move score?"))
    scene = Scene(
        rules, game.names, game, last.seat
    )  # the task tells all that matters of the sheet
    return asked(task, "points", scene, figures.table(game)).on(game.count.total, bool(target))


def losses(rng: Random, rounds: Span = (3, 3), *, wins: bool = False) -> Question:
    """One player's column under thirteen to open, with a win among the losses if asked."""
    rules, lost = COURTYARD_KOZEL, [rng.randint(2, 9) for _round in range(rng.randint(*rounds))]
    if wins:
        lost[rng.randint(1, len(lost) - 2)] = 0
    sheet, totals, steps = Sheet.empty(rules), [], []
    for loss in lost:
        sheet = sheet.after((0, loss), won_by=0 if loss else 1)
        totals.append(sheet.totals[1])
        step = N_("{total} ({held} remembered)") if sheet.remembered[1] else "{total}"
        steps.append(_(step, total=sheet.totals[1], held=sheet.remembered[1]))
    need(totals[-1] and not totals[1])
    told = ", ".join(_("loses {n}", n=loss) if loss else _("wins") for loss in lost)
    task = _("On an empty sheet, B {rounds}. What is B’s total after each round?", rounds=told)
    return written(task, ", ".join(map(str, totals)), f"{'; '.join(steps)}.")


def eggs(rng: Random, *, opens: bool = True) -> Question:
    """A tied fish and then a loss, which together reach thirteen or fall short."""
    rules, each, loss = COURTYARD_KOZEL, rng.randint(2, 12), rng.randint(1, 12)
    tied = Sheet.empty(rules).after((0, 0), None, eggs=2 * each)
    after = tied.after((0, loss), won_by=0)
    need(bool(after.totals[1]) == opens)
    task = _(
        "The sheet is empty. A fish is tied, {each} against {each}. In the next round B loses "
        "{loss}. How many eggs were waiting? What is written for B?",
        each=each,
        loss=loss,
    )
    working = joined(f"{wording.added([each, each])}.", *sheet_words.written(tied, after, "AB"))
    return written(task, {_("Eggs"): tied.eggs, _("Written"): after.totals[1]}, working)


def hidden_tie(rng: Random) -> Question:
    """The hands of a tied fish, from what the next loser wrote."""
    each, loss, held = rng.randint(4, 15), rng.randint(1, 12), rng.randint(1, 12)
    before = Sheet.empty(COURTYARD_KOZEL, Standing((0, 0), (0, held)))
    total = need(before.after((0, 0), None, eggs=2 * each).after((0, loss), won_by=0).totals[1])
    task = _(
        "B has {held} remembered. Then comes a tied fish. In the next round B loses {loss}, and "
        "{total} is written. What was each hand worth in the fish?",
        held=held,
        loss=loss,
        total=total,
    )
    return written(task, each, f"{total} − {held} − {loss} = {2 * each}; {2 * each} ÷ 2 = {each}.")


def two_islands(rng: Random) -> Question:
    """One Partnership fish, settled by the lighter pair and by the lightest hand."""
    game = played(rng, PARTNERSHIP)
    need(need(game.result).blocked and sum(map(len, game.hands)) <= 8)
    scene, asks = Scene.of(game), ("winner", "winner under blocked_by=lightest-hand")
    usual, lightest = (work_out(ask, scene) for ask in asks)
    need(usual.value and lightest.value and (usual.value != lightest.value or rng.random() < 0.1))
    task = _(
        "Partnership: fish! A and C play against B and D. Who wins if the lighter pair wins? "
        "Who if the lightest single hand does?"
    )
    hands = [hand.pips for hand in game.hands]
    working = _("The hands hold {pips} pips.", pips=listed(hands))
    answers = {_("Pair"): usual.said(scene), _("Hand"): lightest.said(scene)}
    return written(task, answers, working, *figures.hands(game))


def counts_for(rng: Random) -> Question:
    """The counts that would end a game of Fives and Threes, from how near the target is."""
    rules, room = FIVES_AND_THREES, rng.choice([1, 2, 3, 4, 6, 8])
    scores, target = need(rules.scorer).points, need(rules.target)
    found = [count for count in range(1, 21) if scores(count) == room]
    task = _(
        "Fives and Threes: you have {total}, and are not going out. "
        "Which counts up to 20 make exactly {target}?",
        total=target - room,
        target=target,
    )
    working = _(
        "{sum}, so the move must score {room}.",
        sum=f"{target} − {target - room} = {room}",
        room=room,
    )
    return written(task, listed(found), working)
