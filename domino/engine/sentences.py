"""Every sentence that explains a game, whole, ready to be translated. `wording` fills them in."""

VERDICTS = {
    # Legal moves.
    "opens": "{tile} opens: {opening}.",
    "opens-freely": "{tile} opens: any tile may open this round.",
    "matches": "{tile} fits: its {number} matches the {number} at the {end} end.",
    "several-doubles": "With the house down, {tiles} may go together: each matches its own end.",
    "draws": "No tile in hand has {numbers}, so one is drawn from the boneyard.",
    "passes": "No tile in hand has {numbers} and there is nothing to draw, so the turn passes.",
    # Mistakes.
    "wrong-opening": "{tile} cannot open this round. That falls to {opener}: {opening}.",
    "no-ends-yet": "The table is empty, so it has no ends yet, and {tile} needs none.",
    "no-match": "{tile} has no {number}, and the {end} end shows {number}.",
    "no-match/anywhere": "{tile} has no {numbers}, so it fits none of the ends.",
    "which-end": "{tile} fits more than one end, and it matters which. Choose {fits}.",
    "not-in-hand": "{tile} is not in {player}'s hand, and it is {player}'s turn.",
    "no-such-tile": "There is no {tile} in this set: its highest tile is {highest}.",
    "no-such-end": "This game is played in a line, so there is no {end} end: only left and right.",
    "arm-not-open": "The {end} arm is not open yet: cover both sides of the house first.",
    "arm-not-open/no-house": "The {end} arm is not open yet: no double is down to be the house.",
    "draw-while-tile-fits": "You may draw only when you have no tile to lay.",
    "pass-while-tile-fits": "You may not pass while you have a tile to lay.",
    "must-draw": "You may not pass while the boneyard still has tiles.",
    "boneyard-empty": "The boneyard is empty, so there is nothing to draw.",
    "no-drawing": "Nobody draws in this game: the tiles that were not dealt stay out of play.",
    "one-tile-a-turn": "This game allows only one tile a turn.",
    "only-doubles": "Only doubles may be laid together, and {tile} is not a double.",
    "no-house-yet": "Doubles may be laid together only once the house is on the table.",
    "same-tile-twice": "There is only one {tile}, so it can go on only one end.",
    "not-your-turn": "It is {player}'s turn. Wait for yours.",
    "round-over": "The round is over, so no more moves can be made. Deal a new round to play on.",
    "no-calls": 'Points need no claiming in this game, so nobody calls "Muggins!".',
    "nothing-to-call": "There is nothing to take: the last move left no points unclaimed.",
    "own-points": 'Only an opponent may call "Muggins!" and take those points.',
}

# A legal move, told to the whole table.
TOLD = {
    "opens": "{player} opens with {tile}: {opening}.",
    "opens-freely": "{player} opens with {tile}: any tile may open this round.",
    "matches": "{player} lays {tile}: its {number} matches the {number} at the {end} end.",
    "several-doubles": "{player} lays {tiles} together: each double matches its own end.",
    "draws": "{player} draws, having no {numbers}.",
    "passes": "{player} passes, having no {numbers} and nothing to draw.",
}

ADVICE = {
    "open": "Open with {tiles}.",
    "open-freely": "Open with any one of your tiles.",
    "elsewhere": "It would fit the {fits} end.",
    "lay": "Your {tiles} would fit.",
    "lay/one": "Lay one tile on its own: {tiles}.",
    "draw": "None of your tiles fits, so draw one.",
    "pass": "None of your tiles fits, so pass.",
}

OPENINGS = {
    "lowest-double": "it is the lowest double that anybody holds (the blank comes last)",
    "lowest-double/first": "it is first in the order of opening",
    "lowest-double/blank": "it is the only double that anybody holds",
    "lowest-double/none": "nobody holds a double, and it comes first when tiles go by lower half",
    "highest-double": "it is the highest double that anybody holds",
    "highest-double/none": "nobody holds a double, and it is the heaviest tile held",
    "pictures": "of the twins that anybody holds, it is first in the row of pictures",
    "pictures/none": "nobody holds twins, and it is first in the row of pictures",
}

STEPS = {
    "opens": "{player} opens with {tiles}.",
    "lays": "{player} lays {tiles}.",
    "draw": "{player} draws.",
    "pass": "{player} passes.",
    "scores": "{player} scores {points}.",
    "claims": "{player} claims {points} points.",
    "unclaimed": "{player} did not claim the {points} points.",
    "called": '{caller} calls "Muggins!" and takes the {points} points that {player} left.',
}

COUNTS = {
    "empty": "Nothing is on the table, so there is nothing to count.",
    "double": "{sum} (a double counts both halves)",
    "house": "{sum} (the house counts both halves until both sides are covered)",
    "another": "{sum} (another double)",
}

CLAIMS = {
    "right": "Right: {count}",
    "wrong": "That is not {claimed} points: {count}",
    "missed": "There were points to claim: {count}",
    "false-call": "There is nothing to take: {count}",
}

RESULTS = {
    "out": "{player} lays the last tile and wins the round.",
    "out/pair": "{player} lays the last tile and wins the round for {side}.",
    "fish": "Fish! Nobody can lay a tile.",
    "weights/pips": "Pips left: {weights}.",
    "weights/tiles": "Tiles left: {weights}.",
    "fewest": "The fewest wins, so the round goes to {side}.",
    "tie": "That is a tie for fewest, so nobody wins the round.",
    "hand": "{player} is left with {tiles}: {sum}.",
    "lone-blank": "{player} is left with only 0-0, which on its own counts {value}.",
    "together": "Together: {sum}.",
    "nearest": "{pips} rounds to the nearest five, {points}.",
    "up": "{pips} rounds up to {points}.",
    "muggins": "Below ten a sum rounds up, so {pips} makes {points}.",
    "exact": "{pips} needs no rounding.",
    "adds": "{side} adds {points}.",
    "adds/pair": "{side} add {points}.",
    "nothing": "Nobody adds anything.",
}

MATCHES = {
    "totals": "{game}, {rounds}: {totals}.",
    "new-totals": "The totals are now: {totals}.",
    "rounds/0": "no rounds yet",
    "rounds/1": "after one round",
    "rounds": "after {number} rounds",
    "to-win": "The highest total of {target} or more wins.",
    "to-lose": "Whoever reaches {target} is the Goat.",
    "one-round": "One round decides it.",
    "tied": "There is a tie at the top, so another round is played.",
    "winner": "The match goes to {side}.",
    "goat": "{side} is the Goat!",
    "goat/pair": "{side} are the Goat!",
    "drawn": "Nobody wins this match.",
}

POSITIONS = {
    "empty": "{game}. The table is empty. {player} opens.",
    "playing": "{game}. On the table: {tiles}. The ends show {ends}. {player} is to play.",
    "over": "{game}. On the table: {tiles}. {result}",
}

PICTURE_TILE = "The tile {}"  # in place of a picture tile's bare name at the start of a sentence
