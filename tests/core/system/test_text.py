import codecs
import gzip
import unicodedata

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from netdrill.core import settings
from netdrill.core.system.text import decode, one_line, printable

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
LAYOUTS = [
    "cases:\n- scenario: simple_bgp\n  problem: link_down # {}\n",
    "brief: {}\nrouters: [r1, r2]\n",
    "#" * 70 + '\nLAB_AUTHOR="{}"\nr1[0]=A\n',
    "A={}",
]
# Statistical detectors misread "Acme™" in UTF-8. In Windows-1252, "ß“" and "é\xa0»" happen to be valid UTF-8.
WESTERN = ["plain", "café", "“it’s down”", "© 2024 Acme™", "5 € ± 1", "„groß“", "«\xa0coupé\xa0»", "Åse Ødegård"]


@given(st.text(st.characters() | st.sampled_from("\x1b[]0;m\x07\r\x9b")))
def test_printable_text_has_no_control_but_newline(text):
    assert not [c for c in printable(text) if unicodedata.category(c) in ("Cc", "Cs") and c != "\n"]
    assert "\n" not in one_line(text, 20)
    assert len(one_line(text, 20)) <= 20


def test_colour_codes_go_and_brackets_stay():
    assert printable("\x1b[31mB>* [110/20]\x1b[0m\r\n\x1b]0;title\x07") == "B>* [110/20]\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    assert decode("a: é\r\nb: 2\r\n".encode(encoding)) == "a: é\nb: 2\n"


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_short_unicode_files_are_read_with_or_without_a_byte_order_mark(encoding, mark, layout):
    for words in (*WESTERN, "r1 → r2 ✓", "сеть", "网络中断", "🔥", "\x1b[31mred\x1b[0m"):
        assert decode((mark + layout.format(words)).encode(encoding)) == layout.format(words)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_short_windows_files_are_read(layout):
    for words in WESTERN:
        assert decode(layout.format(words).encode("cp1252")) == layout.format(words)


def test_a_file_from_the_windows_console_is_read():
    assert decode("brief: Zürich\r\n".encode("cp850")) == "brief: Zürich\n"


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE])
def test_an_empty_file_is_read_without_a_warning(data, caplog):
    assert (decode(data), caplog.text) == ("", "")


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_a_stray_byte_leaves_a_files_keys_readable(mark):
    text = decode(mark + "seed: 1 # “café” ".encode() + b"\x92\nsuite: a\n")
    assert yaml.safe_load(text) == {"seed": 1, "suite": "a"}


def test_a_binary_file_keeps_the_nul_by_which_importers_know_it():
    assert "\0" in decode(gzip.compress(b"hostname r1\n", mtime=0))


def test_the_environment_beats_dotenv_and_our_prefix_beats_nikas(home, monkeypatch):
    (home / ".env").write_bytes("NIKA_MODEL=file-nika\r\nNETDRILL_MAX_STEPS=\r\n".encode("utf-16"))
    assert (settings.setting("MODEL"), settings.setting("MAX_STEPS")) == ("file-nika", None)
    (home / ".env").write_text("NIKA_MODEL=file-nika\nexport NETDRILL_MODEL='file-ours'  # note\n")
    assert settings.setting("MODEL") == "file-ours"
    for name in ("NIKA_MODEL", "NETDRILL_MODEL"):
        monkeypatch.setenv(name, name)
        assert settings.setting("MODEL") == name
