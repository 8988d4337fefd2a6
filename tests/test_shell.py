import shlex
import shutil
import subprocess

import pytest

from apriori_trace import shell

WORDS = ["a.csv", "my shop", "it's", "3-8,10", ",;", "", "*", "~", "=a", "C:\\a b\\c", "购物 篮"]
WORDS += ["-Dfile.encoding=UTF-8", "$HOME", '5" nail', "a`b`", "hi!", "\\\\host\\a", "a\\", "%a%"]


@pytest.mark.skipif(shell.IS_WINDOWS or not shutil.which("sh"), reason="needs sh")
def test_sh_and_the_line_for_flags_get_each_word_back():
    line = shell.command_line(WORDS)
    printed = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {line}"], encoding="utf-8")
    assert printed.splitlines() == shlex.split(line) == WORDS


@pytest.mark.parametrize("is_windows", [False, True])
def test_usual_words_are_quoted_alike_on_every_system(monkeypatch, is_windows):
    monkeypatch.setattr(shell, "IS_WINDOWS", is_windows)
    words = ["-C", -0.1, "a/b.csv", "Ann's shop", ",;", "C:\\my data\\a.csv", "-Da.b=c"]
    wanted = '''-C -0.1 a/b.csv "Ann's shop" ",;" "C:\\my data\\a.csv" "-Da.b=c"'''
    assert shell.command_line(words) == wanted


@pytest.mark.parametrize(
    ("word", "wanted"),
    [("Ann's $5", "'Ann''s $5'"), ("\\\\host\\a b", '"\\\\host\\a b"'), ("hi!", '"hi!"')],
)
def test_windows_gets_single_quotes_only_where_powershell_needs_them(monkeypatch, word, wanted):
    monkeypatch.setattr(shell, "IS_WINDOWS", True)
    assert shell.quoted(word) == wanted
