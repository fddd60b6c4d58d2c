"""What is said about the history of dominoes, how well each claim stands, and who says it."""

from typing import NamedTuple

from domino.text import N_

SIGNS = {"evidence": "●", "uncertain": "◆", "legend": "○"}  # by kind
KINDS = {  # by standing
    N_("established"): "evidence",
    N_("well attested"): "evidence",
    N_("uncertain"): "uncertain",
    N_("a story"): "legend",
    N_("legend"): "legend",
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

    @property
    def sign(self) -> str:
        """What marks its kind without colour."""
        return SIGNS[self.kind]


CLAIMS = {
    "china": Claim(
        N_("Dominoes come from China."),
        "established",
        N_("Zhou Mi (1232–1298) wrote of tiles that pedlars sold in 1162–1189."),
        N_("There is a written record, and we know who wrote it and when he lived."),
        N_("Wikipedia, “Chinese dominoes”"),
    ),
    "emperor": Claim(
        N_("An official presented the game to Emperor Huizong."),
        "legend",
        N_("It was told centuries later. The year is given as 1112, or as 1120."),
        N_("It was told long afterwards, and the tellers do not agree on the year."),
        N_(
            "Wikipedia, “Chinese dominoes”; Stewart Culin, Chinese Games with Dice and Dominoes "
            "(1893)"
        ),
    ),
    "dice": Claim(
        N_("Tiles are throws of two dice."),
        "established",
        N_("The Chinese set has every one of the 21 throws, and no blanks."),
        N_("Anybody can check it against the tiles."),
        N_("Victoria and Albert Museum; h2g2"),
    ),
    "india": Claim(
        N_("Tiles began in India, in magic rites, and the Chinese made a game of them."),
        "a story",
        N_("One popular account gives it as another version. We found no evidence."),
        N_("Somebody tells it, but we found nothing to back it up."),
        N_("Lenta.ru"),
    ),
    "polo": Claim(
        N_("Marco Polo brought dominoes to Europe."),
        "legend",
        N_("He died in 1324. The game shows up in Europe four centuries later."),
        N_("Nothing confirms it, and it leaves four centuries to explain."),
        N_("Lenta.ru"),
    ),
    "europe": Claim(
        N_("Europe played dominoes in the 18th century."),
        "established",
        N_(
            "The sources place it in Italy by mid-century, and in England by the end of the "
            "century."
        ),
        N_("People dispute how the game got there, but not that it was there."),
        N_("Victoria and Albert Museum; Lenta.ru"),
    ),
    "name": Claim(
        N_("The name is French."),
        "established",
        N_("The French word is on record in 1401, in 1665 and, for the game, in 1771."),
        N_("Each meaning of the word has a date that can be looked up."),
        N_("CNRTL"),
    ),
    "friars": Claim(
        N_("The name recalls the Dominicans' black and white habit, or the Latin for “master”."),
        "uncertain",
        N_(
            "Dictionaries offer a black hood, or “master”. Those we read do not mention Dominicans."
        ),
        N_("There is more than one explanation, and nothing settles it."),
        N_("CNRTL; Duden; Lenta.ru"),
    ),
    "bone": Claim(
        N_("Tiles went from cattle bone to plastic."),
        "established",
        N_("Tiles are known in bone, in ivory, in bone on ebony, in Bakelite and in plastic."),
        N_("A tile shows what it is made of."),
        N_("Victoria and Albert Museum; domino-games.com"),
    ),
    "yard": Claim(
        N_("Dominoes were the Soviet courtyard game."),
        "well attested",
        N_("Two accounts tell of it. It was played on plank tables in nearly every yard."),
        N_("More than one source reports it, and people still play."),
        N_("Lenta.ru; utro.ru, 22 April 2003"),
    ),
}


class Event(NamedTuple):
    """A stop on the timeline. `years` places its mark, and is None if we have no date for it."""

    when: str
    years: tuple[int, int] | None
    title: str
    claim: Claim


STORIES = {
    Event(N_("10th–12th c."), (900, 1200), N_("Finds in China"), CLAIMS["china"]): N_(
        "Dominoes come from China. The popular account in Lenta.ru dates finds of tiles to these "
        "centuries. For the oldest confirmed mention, go on to Zhou Mi."
    ),
    Event(N_("1112 or 1120"), (1112, 1120), N_("A gift for the emperor"), CLAIMS["emperor"]): N_(
        "An official is said to have presented the game to Emperor Huizong. "
        "The tale was told centuries later."
    ),
    Event(N_("1162–1189"), (1162, 1189), N_("Pedlars sell tiles"), CLAIMS["china"]): N_(
        "Pedlars sold tiles in these years. We know it from Zhou Mi."
    ),
    Event(N_("1232–1298"), (1232, 1298), N_("Zhou Mi writes it down"), CLAIMS["china"]): N_(
        "These are the years of Zhou Mi's life. His is the oldest confirmed mention of dominoes."
    ),
    Event(N_("died 1324"), (1324, 1324), N_("Marco Polo brings them?"), CLAIMS["polo"]): N_(
        "He is said to have brought dominoes to Europe. Nothing confirms it. "
        "Look how far away the mark for Italy is: four centuries."
    ),
    Event(N_("1401"), (1401, 1401), N_("A domino is a hood"), CLAIMS["name"]): N_(
        "In French, domino means a priest's hood."
    ),
    Event(N_("1665"), (1665, 1665), N_("A domino is a costume"), CLAIMS["name"]): N_(
        "Now the word also means a costume for a ball."
    ),
    Event(N_("mid-18th c."), (1750, 1750), N_("Played in Italy"), CLAIMS["europe"]): N_(
        "The game is in Italy by now. Was it brought in, or invented afresh? That is disputed."
    ),
    Event(N_("1771"), (1771, 1771), N_("A domino is a game"), CLAIMS["name"]): N_(
        "The Dictionnaire de Trévoux gives the word as the name of the game."
    ),
    Event(N_("end of 18th c."), (1800, 1800), N_("Played in England"), CLAIMS["europe"]): N_(
        "The game has reached England by the end of the century."
    ),
    Event(N_("by 1840"), (1840, 1840), N_("Bone on ebony"), CLAIMS["bone"]): N_(
        "Tiles were made of bone and of ivory. By now, bone is being pinned to ebony."
    ),
    Event(N_("until the 1950s"), (1950, 1959), N_("Bakelite, then plastic"), CLAIMS["bone"]): N_(
        "Tiles are made of Bakelite until the 1950s. Today they are plastic."
    ),
    Event(N_("Soviet times"), None, N_("The courtyard game"), CLAIMS["yard"]): N_(
        "Nearly every yard had players at a plank table. "
        "People still play on trains, in parks and on beaches."
    ),
    Event(N_("no date"), None, N_("Two dice make a tile"), CLAIMS["dice"]): N_(
        "Each Chinese tile is a throw of two dice. There are 21 throws, and 11 come twice."
    ),
    Event(N_("no date"), None, N_("Why that name?"), CLAIMS["friars"]): N_(
        "After the Dominicans' black and white habit? Or from dominus, “master”, said of the "
        "winner? The dictionaries that we read offer the black hood or “master”, not Dominicans."
    ),
    Event(N_("no date"), None, N_("Magic in India?"), CLAIMS["india"]): N_(
        "One version says that tiles began in India, in magic rites, and that the Chinese made a "
        "game of them. We found no evidence for it."
    ),
}
EVENTS = tuple(STORIES)
