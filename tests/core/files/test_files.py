import pytest

from core.files import Row, UnreadableFile, decode_text, read_table, table_of

TEXT = "4 Zoë\u2019s Gift\n2 Deny\n"


def has_name(columns):
    return "card_name" in columns


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding, ending):
    assert decode_text(TEXT.replace("\n", ending).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_full_of_symbols_is_still_text(encoding):
    text = "4\u00d7 Øx\n3\u00d7 Éowyn\n{2}{R};+1/+1;;;\n"
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Target creature gets \u22122/\u22122 until end of turn.\n", "utf-8"),
        ("Bell™\n", "utf-8"),
        ("Bell™\n", "cp1252"),
        ("2 Éowyn\n", "cp1252"),
        ("4x Deny \u2013 2\n", "cp1252"),
        ("", "utf-8"),
    ],
)
@pytest.mark.parametrize("plain_lines", [0, 30_000])
def test_one_sign_is_enough_to_tell_the_encoding_wherever_it_stands(text, encoding, plain_lines):
    text = "3 Kiln Hound\n" * plain_lines + text
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04abc", "spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (TEXT.encode("utf-16")[:-1], "not text"),
        (b"x" * 101, "at most 100 bytes"),
    ],
)
def test_what_is_not_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(UnreadableFile, match=cause):
        decode_text(data, most_bytes=100)


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
def test_a_table_is_found_under_its_title_and_keeps_its_line_numbers(separator):
    text = 'sep=|\n"My deck\n\nCARD NAME| Count|\n"A, b"|4|\n||\n"Two\nlines"|1\n Deny \n'
    table = read_table(text.replace("|", separator), has_name)
    assert (table.header_line, table.columns) == (4, ("card_name", "count"))
    assert table.rows == [
        Row(5, {"card_name": "A, b", "count": "4"}),
        Row(7, {"card_name": "Two\nlines", "count": "1"}),
        Row(9, {"card_name": "Deny", "count": ""}),
    ]


def test_cells_under_no_heading_are_kept_apart():
    assert read_table("card_name\nOrla, the Bold", has_name).rows[0].overflow == ("the Bold",)


def test_text_with_no_header_is_no_table():
    assert read_table("4 Deny\n", has_name) is None


def test_a_spreadsheets_rows_read_like_csv():
    table = table_of(enumerate([["Title"], ["Card-Name"], [""], ["Deny"]], 1), has_name)
    assert table.rows == [Row(4, {"card_name": "Deny"})]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('card_name\nA\n"B\nC\n', "Line 3: A cell that opens with a quote"),
        ("card_name,Card Name\n", "Line 1: Two columns are named card_name"),
        ("card_name\nA\nB\nC\n", "Line 4: A table may have at most 2 rows"),
        ("card_name\n" + "x" * 200_000, "Line 2: A cell may hold at most"),
        (",".join(["card_name", *map(str, range(200))]), "at most 200 columns"),
    ],
    ids=["quote", "header", "rows", "cell", "columns"],
)
def test_a_broken_table_is_refused_by_line(text, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read_table(text, has_name, most_rows=2)
