"""Names in old code pages come out right, or not at all."""

import random

import pytest

from domino import FileError
from domino.storage.encodings import sure_text
from domino.storage.files import as_text

RUSSIAN = "Лесова_Анна Речкин_Борис Полева_Вера Горин_Глеб Щукин_Пётр Юдина_Юлия Ким_Фёдор"
WESTERN = "Zoë_O’Brien José_Muñoz Hélène_Lefèvre Jürgen_Größ João_Simões Søren_Kjær Anaïs_García"
CENTRAL = "Łukasz_Wałęsa Jiří_Dvořák Eva_Kučera Ana_Jurić Ida_Jasiński Ernő_Szűcs Mădălina_Pop"
OTHERS = [
    *((RUSSIAN, page) for page in ("cp866", "koi8-r", "mac-cyrillic", "iso8859-5")),
    (RUSSIAN.upper(), "koi8-r"),
    (WESTERN, "mac-roman"),
    (WESTERN.replace("’", "'"), "cp850"),
    *((CENTRAL, page) for page in ("cp1250", "iso8859-2", "cp852")),
    ("Μαρία_Παππά Νικος_Λαμπρου Ελένη_Βλάχου Γιώργος_Νικολάου Σοφία_Δήμου", "cp1253"),
    ("Ayşe_Yılmaz Çağla_Şahin İpek_Doğan Barış_Aydın", "cp1254"),
    ("נועה_כהן דוד_לוי תמר_מזרחי אורי_פרץ", "cp1255"),
    ("محمد_علي فاطمة_حسن نور_خالد ليلى_سعيد", "cp1256"),
    ("Eglė_Žukaitė Jānis_Bērziņš Rūta_Šimkus Līga_Kalniņa", "cp1257"),
    *(("山田_太郎 佐藤_花子 鈴木_さくら 田中_ケン", page) for page in ("shift-jis", "euc-jp")),
    *(("王芳 李明 林小文 周天", page) for page in ("gbk", "big5")),
    ("김민준 이서연 박지호 최수아", "cp949"),
    ("สมชาย_ใจดี มาลี_สุข นิด_แสง", "cp874"),
]


def classes(names):
    rng = random.Random(1)
    for _ in range(30):
        chosen = rng.sample(names.split(), rng.randint(2, len(names.split())))
        yield "\n".join([*chosen, *["Ada Quill"] * rng.randint(0, 1)]).replace("_", " ")


@pytest.mark.parametrize(("names", "page"), OTHERS, ids=[page for _, page in OTHERS])
def test_another_code_page_gets_advice(names, page):
    for text in classes(names):
        with pytest.raises(FileError, match=r"encoding of 4B is not certain.* UTF-8"):
            sure_text(text.encode(page), "4B")


@pytest.mark.parametrize(
    ("names", "page"), [(RUSSIAN, "Windows-1251"), (WESTERN, "Windows-1252")], ids=["ru", "west"]
)
def test_the_two_usual_code_pages_are_read_and_named(names, page):
    text = names.replace(" ", "\n").replace("_", " ")
    assert sure_text(text.replace("\n", "\r\n").encode(page), "4B") == (text, page)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_always_sure(encoding):
    text = f"Ada {CENTRAL} {RUSSIAN} 王芳"
    assert sure_text(text.encode(encoding), "4B") == (text, None)


def test_stored_files_are_not_held_to_this():
    data = "Þóra".encode("cp1252")
    assert as_text(data, "game.toml") == "Þóra"
    with pytest.raises(FileError):
        sure_text(data, "4B")
