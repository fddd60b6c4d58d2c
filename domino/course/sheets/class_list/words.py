"""What a cell of a class list says: a name, a heading, a title, a total, a role."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

_PUPIL = (
    r"(?:pupil|student|learner|participant|classmate|kid)(?:'?s)?|child(?:ren|'?s)?"
    r"|учени(?:к|ца|цы|ка|ки|ков)|(?:обучающ|учащ)(?:ий|его|ие|их|ая)ся|ребен(?:ок|ка)|дети"
    r"|студент(?:а|ы)?|воспитанник(?:а|и)?|élèves?|alumn[oa]s?|estudiantes?|schüler(?:in)?"
)
_HEADING = re.compile(
    rf"(?:(?P<pupil>{_PUPIL})"
    r"|(?P<first>(?:first|given|christian|fore) ?names?|first|имя|vorname|prénom)"
    r"|(?P<last>(?:last|family|sur) ?names?|last|фамилия|nachname|apellidos?|nom de famille)"
    r"|(?P<name>names?|ф ?и(?: ?о)?|имена|\bnom(?:bres?|e)?\b|姓名|氏名|名前|이름|الاسم)"
    r"|full|legal|preferred|display|полное|отчество|\b(?:of|the|and|your|what is|и|y|et|und)\b| )+"
)
_STAFF = (
    r"(?:(?:class|form|head|co|non editing|editing|supply) ?)?(?:teacher|tutor)s?|staff|tas?"
    r"|(?:teaching )?assistants?|instructors?|organi[sz]er|owner|manager|observer|designer|admin"
    r"|aide|administrator|observing(?: .*)?"
    r"|(?:parent|guardian|carer|adult|helper)s?|mother|father"
    r"|учител[ья]|преподавател[ьи]|педагоги?|(?:кл|классный) руководитель|родител[ьияей]+|мать|отец"
)
_SUMS = (
    r"(?:(?:class|group|grand|overall|sub|section) ?)?(?:totals?|averages?|avg|median|sum|count)"
    r"|(?:class|group|overall) mean|(?:average|total|maximum|minimum|highest|lowest)"
    rf"(?: possible)? (?:marks?|scores?|points|grade|present|absent|number|in class|{_PUPIL})"
    rf"|(?:total )?number (?:of {_PUPIL}|on roll)|(?:points|marks) (?:possible|available)|out of"
    r"|range|mode|percentage|(?:boys|girls|(?:fe)?males|девочек|мальчиков) \d+"
    r"|maximum|minimum|highest|lowest|std ?dev|standard deviation|(?:due )?date|points|weight"
    r"|(?:итого?|всего|средн(?:ий балл|яя оценка|ее|ий по)|количество|кол во)(?: .*)?"
    r"|максимум|минимум|дата|успеваемость|качество знаний"
)
_TITLE = (
    r"(?:class|year|yr|grade|form|group|room|table|team|set|period|week|page|lesson|y|p) ?\d.*"
    r"|(?:class|group|table|team|set) (?:\w|one|two|three|four)|class (?:of|list) .*"
    r"|.*\b(?:class|group|table|team)"
    r"|.*\b(?:school|academy|college|primary|elementary|register|roster|gradebook|markbook"
    r"|club|pupils|students|attendance|semester|term|timetable|report|printed|exported|generated|confidential)\b.*"
    r"|(?:.* )?(?:class|pupil|student|name|reg|group) list\b.*|list of .*|(?:.* )?(?:19|20)\d\d\b.*"
    r"|(?:.* )?\d{1,2} ?[^\W\d]|\d{1,2}[^\W\d]{1,2}\b.*|boys|girls|absent|present|reception"
    r"|.*\b(?:класса?|список|журнал|школа|сош|[мг][бак]?оу|лицей|гимназия|четверть|группа)\b.*"
    r"|мальчики|девочки|(?:директор|завуч)\b.*"
)
# Words that head the other columns. No child has one for a name, but for those in `_NAMES_TOO`.
_COLUMN = re.compile(
    r"\b(?:id|nr|number|upn|e ?mail|address|phone|telephone|class|group|form|year|reg|section"
    r"|gender|sex|dob|birth(?:day)?|age|roles?|status|notes?|comments?|score|marks?|grades?|level"
    r"|total|average|result|test|quiz|homework|exam|attendance|house|team|table|username|login"
    r"|room|timestamp|maths?|english|science|reading|writing|spelling|name|contact|date|points"
    rf"|{_STAFF}|номер|пол|класс|группа|дата|телефон|адрес|почта|оценка|балл|отчество|роль|фио"
    r"|матери|отца|представителя|примечание)\b|^(?:no|n|#|п п)$"
)
_NAMES_TOO = re.compile(r"\b(?:marks?|grade|house|form|reading|english|date|reg|ta|age|пол)\b")
_PARTICLES = (
    r"\b(?:van|von|de[nrl]?|d[aiou]s?|della|l[ae]|bin|binti|ibn|al|el|ten|ter|y|оглы|кызы)\b"
)
_BULLET = re.compile(r"^(?:\d{1,3} ?[.)–-]\s*|\d{1,3}\s+|[-•*–·◦▪●☐□✓\uf0b7]\s+)(?=[^\W\d])")


class NameHeading(NamedTuple):
    """The heading of a column of names."""

    part: Literal["first", "last", "whole"]
    says_pupil: bool


@lru_cache(4096)
def plain(cell: str) -> str:
    """A cell as it is compared: `First_Name:` is `first name`."""
    text = cell[:120].lower().replace("’", "'").replace("ё", "е").replace("№", "#")
    return " ".join(re.sub(r"[^\w'#]|_", " ", text).split())


def unnumbered(cell: str) -> str:
    """A cell without the number or bullet before it."""
    return _BULLET.sub("", cell)


def heading(cell: str) -> NameHeading | None:
    """What a heading says of the names below it, if it is a heading of pupils' names."""
    found = _HEADING.fullmatch(plain(cell)[:60])
    if not found or not any(found.groups()):
        return None
    first, last, name = (bool(found[part]) for part in ("first", "last", "name"))
    if first == last or name:
        return NameHeading("whole", bool(found["pupil"]))
    return NameHeading("first" if first else "last", bool(found["pupil"]))


def heads_a_column(cell: str) -> bool:
    """Whether a cell has a word that headings have."""
    return bool(heading(cell) or _COLUMN.search(plain(cell)))


def heads_roles(cell: str) -> bool:
    """Whether a heading is that of a column that says who is a pupil and who a teacher."""
    return bool(re.fullmatch(r"(?:.* )?(?:roles?|роль|роли|должность)", plain(cell)))


def is_words(cell: str) -> bool:
    """Whether a cell could be a name, and not a number, a mark or an address."""
    letters = [each for each in cell if each.isalpha()]
    is_long = len(letters) > 1 or any(each.lower() == each.upper() for each in letters)
    return is_long and not re.search(r"[\d@]", cell)


@lru_cache(4096)
def is_name(cell: str) -> bool:
    """Whether a cell is written as names are, and has no word that only headings have."""
    words = re.sub(_PARTICLES + r"|\bd['’]|\(.*\)", " ", cell[:120]).split()
    return (
        is_words(cell)
        and not re.search(r"[:;/=?]|,.*,", cell)
        and not any(word[0].islower() for word in words)
        and not (heading(cell) or is_label(cell) or is_role(cell))
        and not _COLUMN.search(_NAMES_TOO.sub("x", plain(cell)))
    )


@lru_cache(4096)
def is_label(cell: str) -> bool:
    """Whether a cell is a title, a total or a made-up pupil."""
    if cell.endswith(":") or cell.startswith("#") or is_sum(cell) or is_made_up(cell):
        return True
    text = plain(cell)
    if re.fullmatch(r"[^\W\d]\D+ \d{1,2} ?[^\W\d]", text) and not _COLUMN.search(text):
        return False  # Ada Quill 4B
    return bool(re.fullmatch(_TITLE, text) or re.match(r"[^:]{2,40}: ", cell))


def is_made_up(cell: str) -> bool:
    """Whether a name is that of the pupil whom a school's system gives a teacher to try."""
    made_up = r"(?:test|demo|sample) (?:student|pupil|user)|(?:student|pupil) test|тестовый ученик"
    return bool(re.fullmatch(made_up, plain(cell)))


@lru_cache(4096)
def is_sum(cell: str) -> bool:
    """Whether a cell names a figure for the whole class, as "Total" and "Class average: 7" do."""
    figures = rf"(?: \d+)*(?:(?<=\d) (?:{_PUPIL}))?"
    return bool(re.fullmatch(rf"(?:{_SUMS}){figures}|\d+ (?:{_PUPIL})", plain(cell)))


def is_staff(cell: str) -> bool:
    """Whether a cell names an adult's part: "Teacher", "Parents", "Teacher, Manager"."""
    parts = rf"(?:{_STAFF})(?: (?:{_STAFF}|and|names?))*"
    return cell != "Ta" and bool(re.fullmatch(parts, plain(cell)))  # a surname, unlike "TA"


def is_pupil(cell: str) -> bool:
    """Whether a cell names a pupil's part."""
    return bool(re.fullmatch(rf"{_PUPIL}|member|attendee", plain(cell)))


def is_role(cell: str) -> bool:
    """Whether a cell says what somebody is, and not who."""
    return is_staff(cell) or is_pupil(cell)


def has_left(cell: str) -> bool:
    """Whether a cell says that somebody is no longer in the class."""
    left = r"left|leaver|withdrawn|dropped|inactive|off roll|(?:выбыл|отчислен)а?"
    return bool(re.fullmatch(rf"(?:{left})(?: \d+)*", plain(cell)))


def is_adult(name: str) -> bool:
    """Whether a name has an adult's title before it, or an adult's part after it."""
    after = re.search(r"(?:\(|, | [-–—] )([^(),]+)\)?$", name[:120])
    if after and is_staff(after[1]):
        return True
    return bool(re.match(r"(?:mrs?|ms|mx|miss|dr|prof)\b\.? \w", name, flags=re.IGNORECASE))
