"""Tables and challenges in the lesson view, on each screen: nothing needed is out of sight."""

from tests.browser.view import SCREENS

START = """
from domino import KOZEL, MUGGINS, TELEPHONE, Challenges, Practice, Round, Table, full_set
from domino.engine import Standing

def line(rules, seed):
    games = [Round.deal(rules, seed=seed)]
    while not games[-1].is_over:
        games.append(games[-1].play(games[-1].legal_moves[0]))
    return games

def turns(rules):
    '''Where the learner may lay a tile, in the longest of a few rounds.'''
    games = max((line(rules, seed) for seed in range(8)), key=lambda g: len(g[-1].layout.laid))
    return [game for game in games[:-1] if game.turn == 0 and game.legal_moves[0].tiles]

PAIRS = {"players": 4, "teams": True}
TILES = [str(tile) for tile in full_set(6) if str(tile) not in ("6-6", "6-1")]
LONG = Round.from_hands(MUGGINS, [" ".join(TILES[:21]), " ".join(TILES[21:])], table="6-6, 6-1")
LAST = Round.from_hands(MUGGINS.replace(target=20), ["2-0", "4-3 6-6 5-5"], table="6-2")
WAITING = Standing((0, 24), (7, 0), 16)
EGGS = Round.from_hands("courtyard kozel", ["2-0", "4-3 6-6"], table="6-2", totals=WAITING)
"""
# Each table, and what is pressed at it. It is looked at before and after each press.
TABLES = {
    "Table(turns(TELEPHONE)[1], pace=60)": ["pass", "drawer:options", "drawer:sheet"],
    "Table(turns(TELEPHONE)[-1], pace=60)": ["pass"],
    "Table(turns(TELEPHONE.replace(**PAIRS))[-1], pace=60, open_hands=True)": [],
    "Table(turns(MUGGINS.replace(players=4))[-1], pace=60)": [],
    "Table(LONG, pace=60)": ["tile:0-0", "tile:1-0"],
    "Table(LAST, pace=60)": ["tile:2-0", "claim:0"],
    "Table(line(KOZEL.replace(players=3), 1)[-1])": [],
    "Table(turns(KOZEL.replace(**PAIRS))[2], pace=60, show='odds')": [],
    "Table(EGGS, pace=60)": ["drawer:sheet", "tile:2-0"],
}
CHALLENGES = {
    "Challenges('03-classic', 'first-match', 'choose-an-end')": ["pass", "hint", "level:1"],
    "Challenges('06-telephone', 'two-doubles')": ["draw", "hint"],
    "Challenges('07-muggins', 'spot-the-greed')": ["spot", "hint"],
    "Challenges('01-the-tiles', 'count-the-pips')": ["choose:0", "hint", "solution", "choose:2"],
    "Practice('count', rules=TELEPHONE, seed=1)": ["answer", "hint"],
}
# The lesson view lets anything hide in a box that scrolls, and does not mind how small it is.
CRAMPED = """root => {
    const all = selector => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility());
    const faults = [];
    const [first] = ['.drawer', '.result', '.talk > :is(.notice, .card)'].flatMap(all);
    for (const [part, box] of [[first, '.talk'], [all('.triangles')[0], '.holders']]) {
        const [inner, outer] = [part, part?.closest(box)].map(e => e?.getBoundingClientRect());
        if (inner?.bottom > outer?.bottom + 2) faults.push(`${part.className} is cut`);
    }
    for (const label of all('.slot text')) {
        const size = label.getAttribute('font-size') * label.getScreenCTM().a;
        if (size < 9) faults.push(`the label ${label.textContent} has ${size.toFixed(1)} px`);
    }
    for (const [tiles, least] of [['.laid', 11], ['button.held', 21]]) {
        const boxes = all(tiles).map(tile => tile.getBoundingClientRect());
        const size = Math.min(...boxes.flatMap(box => [box.width, box.height]));
        if (size < least) faults.push(`${tiles} has ${size.toFixed(1)} px`);
    }
    return faults;
}"""


def faults_in(lab, steps, *, wide):
    first, *rest = steps
    view = lab.view_cells(f"{START}\n{first}", *rest, wide=wide, reduced_motion="reduce")
    faults = []
    for _step, (code, presses) in zip(view.steps(), steps.items(), strict=True):
        widget = view.widget()
        for press in ("", *presses):
            if press:
                view.act(widget, press)
            for screen, size in SCREENS.items():
                view.resize(size)
                if widget.locator("[data-narrow]").count():  # Python draws anew for a phone
                    widget.locator(f'[data-narrow="{str(screen == "phone").lower()}"]').wait_for()
                found = view.out_of_sight() + widget.evaluate(CRAMPED)
                faults += [f"{code}, {press}, {screen}: {fault}" for fault in found]
    return faults + view.errors()


def test_tables_fit_early_and_late_in_a_round(lab):
    faults = faults_in(lab, TABLES, wide=True)
    assert not faults, "\n".join(faults)


def test_challenges_fit_beside_prose(lab):
    faults = faults_in(lab, CHALLENGES, wide=False)
    assert not faults, "\n".join(faults)
