"""What is said about the history of dominoes, how well each claim stands, and who says it."""

from typing import NamedTuple

EVIDENCE, UNCERTAIN, LEGEND = "evidence", "uncertain", "legend"
SIGNS = {EVIDENCE: "●", UNCERTAIN: "◆", LEGEND: "○"}
KINDS = {
    "established": EVIDENCE,
    "well attested": EVIDENCE,
    "uncertain": UNCERTAIN,
    "a story": LEGEND,
    "legend": LEGEND,
}


class Claim(NamedTuple):
    """Something that people say, what is `known` about it, and `why` that gives its `standing`."""

    says: str
    standing: str
    known: str
    why: str
    source: str

    @property
    def kind(self) -> str:
        """Evidence, uncertain or legend."""
        return KINDS[self.standing]


CLAIMS = {
    "china": Claim(
        "Dominoes come from China.",
        "established",
        "Zhou Mi (1232–1298) wrote of tiles that pedlars sold in 1162–1189.",
        "There is a written record, and we know who wrote it and when he lived.",
        "Wikipedia, “Chinese dominoes”",
    ),
    "emperor": Claim(
        "An official presented the game to Emperor Huizong.",
        "legend",
        "It was told centuries later. The year is given as 1112, or as 1120.",
        "It was told long afterwards, and the tellers do not agree on the year.",
        "Wikipedia, “Chinese dominoes”; Stewart Culin, Chinese Games with Dice and Dominoes (1893)",
    ),
    "dice": Claim(
        "Tiles are throws of two dice.",
        "established",
        "The Chinese set has every one of the 21 throws, and no blanks.",
        "Anybody can check it against the tiles.",
        "Victoria and Albert Museum; h2g2",
    ),
    "india": Claim(
        "Tiles began in India, in magic rites, and the Chinese made a game of them.",
        "a story",
        "One popular account gives it as another version. We found no evidence.",
        "Somebody tells it, but we found nothing to back it up.",
        "Lenta.ru",
    ),
    "polo": Claim(
        "Marco Polo brought dominoes to Europe.",
        "legend",
        "He died in 1324. The game shows up in Europe four centuries later.",
        "Nothing confirms it, and it leaves four centuries to explain.",
        "Lenta.ru",
    ),
    "europe": Claim(
        "Europe played dominoes in the 18th century.",
        "established",
        "The sources place it in Italy by mid-century, and in England by the end of the century.",
        "People dispute how the game got there, but not that it was there.",
        "Victoria and Albert Museum; Lenta.ru",
    ),
    "name": Claim(
        "The name is French.",
        "established",
        "The French word is on record in 1401, in 1665 and, for the game, in 1771.",
        "Each meaning of the word has a date that can be looked up.",
        "CNRTL",
    ),
    "friars": Claim(
        "The name recalls the Dominicans' black and white habit, or the Latin for “master”.",
        "uncertain",
        "Dictionaries offer a black hood, or “master”. Those we read do not mention Dominicans.",
        "There is more than one explanation, and nothing settles it.",
        "CNRTL; Duden; Lenta.ru",
    ),
    "bone": Claim(
        "Tiles went from cattle bone to plastic.",
        "established",
        "Tiles are known in bone, in ivory, in bone on ebony, in Bakelite and in plastic.",
        "A tile shows what it is made of.",
        "Victoria and Albert Museum; domino-games.com",
    ),
    "yard": Claim(
        "Dominoes were the Soviet courtyard game.",
        "well attested",
        "Two accounts tell of it. It was played on plank tables in nearly every yard.",
        "More than one source reports it, and people still play.",
        "Lenta.ru; utro.ru, 22 April 2003",
    ),
}


class Event(NamedTuple):
    """A stop on the timeline. `years` places its mark, and is None if we have no date for it."""

    when: str
    years: tuple[int, int] | None
    title: str
    story: str
    claim: Claim


def _event(when: str, years: tuple[int, int] | None, claim: str, title: str, story: str) -> Event:
    return Event(when, years, title, story, CLAIMS[claim])


EVENTS = (
    _event(
        *("10th–12th c.", (900, 1200), "china", "Finds in China"),
        "Dominoes come from China. The popular account in Lenta.ru dates finds of tiles to these "
        "centuries. For the oldest confirmed mention, go on to Zhou Mi.",
    ),
    _event(
        *("1112 or 1120", (1112, 1120), "emperor", "A gift for the emperor"),
        "An official is said to have presented the game to Emperor Huizong. "
        "The tale was told centuries later.",
    ),
    _event(
        *("1162–1189", (1162, 1189), "china", "Pedlars sell tiles"),
        "Pedlars sold tiles in these years. We know it from Zhou Mi.",
    ),
    _event(
        *("1232–1298", (1232, 1298), "china", "Zhou Mi writes it down"),
        "These are the years of Zhou Mi's life. His is the oldest confirmed mention of dominoes.",
    ),
    _event(
        *("died 1324", (1324, 1324), "polo", "Marco Polo brings them?"),
        "He is said to have brought dominoes to Europe. Nothing confirms it. "
        "Look how far away the mark for Italy is: four centuries.",
    ),
    _event(
        *("1401", (1401, 1401), "name", "A domino is a hood"),
        "In French, domino means a priest's hood.",
    ),
    _event(
        *("1665", (1665, 1665), "name", "A domino is a costume"),
        "Now the word also means a costume for a ball.",
    ),
    _event(
        *("mid-18th c.", (1750, 1750), "europe", "Played in Italy"),
        "The game is in Italy by now. Was it brought in, or invented afresh? That is disputed.",
    ),
    _event(
        *("1771", (1771, 1771), "name", "A domino is a game"),
        "The Dictionnaire de Trévoux gives the word as the name of the game.",
    ),
    _event(
        *("end of 18th c.", (1800, 1800), "europe", "Played in England"),
        "The game has reached England by the end of the century.",
    ),
    _event(
        *("by 1840", (1840, 1840), "bone", "Bone on ebony"),
        "Tiles were made of bone and of ivory. By now, bone is being pinned to ebony.",
    ),
    _event(
        *("until the 1950s", (1950, 1959), "bone", "Bakelite, then plastic"),
        "Tiles are made of Bakelite until the 1950s. Today they are plastic.",
    ),
    _event(
        *("Soviet times", None, "yard", "The courtyard game"),
        "Nearly every yard had players at a plank table. "
        "People still play on trains, in parks and on beaches.",
    ),
    _event(
        *("no date", None, "dice", "Two dice make a tile"),
        "Each Chinese tile is a throw of two dice. There are 21 throws, and 11 come twice.",
    ),
    _event(
        *("no date", None, "friars", "Why that name?"),
        "After the Dominicans' black and white habit? Or from dominus, “master”, said of the "
        "winner? The dictionaries that we read offer the black hood or “master”, not Dominicans.",
    ),
    _event(
        *("no date", None, "india", "Magic in India?"),
        "One version says that tiles began in India, in magic rites, and that the Chinese made a "
        "game of them. We found no evidence for it.",
    ),
)
