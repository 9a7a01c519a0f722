import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netdrill.core import settings
from netdrill.core.system.text import decode, one_line, printable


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


def test_the_environment_beats_dotenv_and_our_prefix_beats_nikas(home, monkeypatch):
    (home / ".env").write_bytes("NIKA_MODEL=file-nika\r\nNETDRILL_MAX_STEPS=\r\n".encode("utf-16"))
    assert (settings.setting("MODEL"), settings.setting("MAX_STEPS")) == ("file-nika", None)
    (home / ".env").write_text("NIKA_MODEL=file-nika\nexport NETDRILL_MODEL='file-ours'  # note\n")
    assert settings.setting("MODEL") == "file-ours"
    for name in ("NIKA_MODEL", "NETDRILL_MODEL"):
        monkeypatch.setenv(name, name)
        assert settings.setting("MODEL") == name
