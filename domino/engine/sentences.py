"""What the judge's verdicts say, by the id of the rule that decided. `wording` fills the gaps."""

from domino.text import N_

VERDICTS = {
    # Legal moves.
    "opens": N_("{the_tile} opens: {opening}."),
    "opens-freely": N_("{the_tile} opens: any tile may open this round."),
    "matches": N_("{the_tile} fits: its {number} matches the {number} at the {end} end."),
    "several-doubles": N_(
        "With the house down, {tiles} may go together: each matches its own end."
    ),
    "draws": N_("No tile in hand has {numbers}, so one is drawn from the boneyard."),
    "passes": N_("No tile in hand has {numbers} and there is nothing to draw, so the turn passes."),
    # Mistakes.
    "wrong-opening": N_("{the_tile} cannot open this round. That falls to {opener}: {opening}."),
    "no-ends-yet": N_("The table is empty, so it has no ends yet, and {tile} needs none."),
    "no-match": N_("{the_tile} has no {number}, and the {end} end shows {number}."),
    "no-match/anywhere": N_("{the_tile} has no {numbers}, so it fits none of the ends."),
    "which-end": N_("{the_tile} fits more than one end, and it matters which. Choose {fits}."),
    "not-in-hand": N_("{the_tile} is not in {player}'s hand, and it is {player}'s turn."),
    "no-such-tile": N_("There is no {tile} in this set: its highest tile is {highest}."),
    "no-such-end": N_(
        "This game is played in a line, so there is no {end} end: only left and right."
    ),
    "arm-not-open": N_("The {end} arm is not open yet: cover both flanks of the house first."),
    "arm-not-open/no-house": N_(
        "The {end} arm is not open yet: no double is down to be the house."
    ),
    "draw-while-tile-fits": N_("You may draw only when you have no tile to lay."),
    "pass-while-tile-fits": N_("You may not pass while you have a tile to lay."),
    "must-draw": N_("You may not pass while the boneyard still has tiles."),
    "boneyard-empty": N_("The boneyard is empty, so there is nothing to draw."),
    "no-drawing": N_("Nobody draws in this game: the tiles that were not dealt stay out of play."),
    "one-tile-a-turn": N_("This game allows only one tile a turn."),
    "only-doubles": N_("Only doubles may be laid together, and {tile} is not a double."),
    "no-house-yet": N_("Doubles may be laid together only once the house is on the table."),
    "same-tile-twice": N_("There is only one {tile}, so it can go on only one end."),
    "not-your-turn": N_("It is {player}'s turn. Wait for yours."),
    "round-over": N_(
        "The round is over, so no more moves can be made. Deal a new round to play on."
    ),
    "no-calls": N_('Points need no claiming in this game, so nobody calls "Muggins!".'),
    "nothing-to-call": N_("There is nothing to take: the last move left no points unclaimed."),
    "own-points": N_('Only an opponent may call "Muggins!" and take those points.'),
}

# A legal move, told to the whole table.
TOLD = {
    "opens": N_("{player} opens with {tile}: {opening}."),
    "opens-freely": N_("{player} opens with {tile}: any tile may open this round."),
    "matches": N_("{player} lays {tile}: its {number} matches the {number} at the {end} end."),
    "several-doubles": N_("{player} lays {tiles} together: each double matches its own end."),
    "draws": N_("{player} draws, having no {numbers}."),
    "passes": N_("{player} passes, having no {numbers} and nothing to draw."),
}

ADVICE = {
    "open": N_("Open with {tiles}."),
    "open-freely": N_("Open with any one of your tiles."),
    "elsewhere": N_("It would fit the {fits} end."),
    "lay": N_("Your {tiles} would fit."),
    "lay/one": N_("Lay one tile on its own: {tiles}."),
    "draw": N_("None of your tiles fits, so draw one."),
    "pass": N_("None of your tiles fits, so pass."),
}

OPENINGS = {
    "lowest-double": N_("it is the lowest double that anybody holds (the blank comes last)"),
    "lowest-double/first": N_("it is first in the order of opening"),
    "lowest-double/blank": N_("it is the only double that anybody holds"),
    "lowest-double/none": N_(
        "nobody holds a double, and it comes first when tiles go by lower half"
    ),
    "highest-double": N_("it is the highest double that anybody holds"),
    "highest-double/none": N_("nobody holds a double, and it is the heaviest tile held"),
    "tile": N_("it is the tile that opens whenever somebody holds it"),
    "tile/missing": N_("nobody holds {named}, and {reason}"),
    "tile/missing/none": N_("nobody holds {named}, {reason}"),
    "pictures": N_("of the twins that anybody holds, it is first in the row of pictures"),
    "pictures/none": N_("nobody holds twins, and it is first in the row of pictures"),
}
