"""The `site` command, with a stand-in for Pyodide. tests/browser/test_site.py has the real one."""

import hashlib
import io
import tarfile
from unittest.mock import ANY

import pytest

from apriori_trace.errors import InputError
from apriori_trace.handouts.site import folder, runtime
from apriori_trace.handouts.site.folder import RECORD, site_files, write_site
from apriori_trace.handouts.site.packages import LIBRARIES


@pytest.fixture
def archive(tmp_path, monkeypatch):
    path = tmp_path / "pyodide.tgz"
    with tarfile.open(path, "w:gz") as tar:
        for name in runtime.FILES:
            tar.addfile(tarfile.TarInfo(f"package/{name}"), io.BytesIO())
    monkeypatch.setattr(runtime, "SHA_256", hashlib.sha256(path.read_bytes()).hexdigest())
    return path


def contents(site):
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


def test_an_archive_with_another_hash_is_refused(archive):
    archive.write_bytes(archive.read_bytes() + b" ")
    with pytest.raises(InputError, match="its hash differs"):
        site_files(archive)


def test_with_neither_npm_nor_an_archive_it_says_what_to_do(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match=r"Install Node\.js.*npm pack pyodide@.*--pyodide"):
        site_files(None)


def test_every_third_party_has_its_licence(archive):
    files = site_files(archive)
    for name in *LIBRARIES, "plotly", "pyodide", "python":
        assert len(files[f"licences/{name}.txt"]) > 500


def test_the_same_program_gives_the_same_site_and_another_shares_no_changed_name(
    archive, monkeypatch
):
    old = site_files(archive)
    assert site_files(archive) == old
    monkeypatch.setattr(folder, "python_archive", lambda: b"the next version")
    new = site_files(archive)
    assert [name for name in old.keys() & new.keys() if old[name] != new[name]] == ["index.html"]


def test_publishing_again_replaces_our_files_and_leaves_all_others(tmp_path):
    write_site(tmp_path, {"app-1/a.js": b"1", "app-0/a.js": b"0", "index.html": b"1"})
    (tmp_path / "CNAME").write_bytes(b"theirs")
    (tmp_path / "app-1/notes.txt").write_bytes(b"theirs")
    write_site(tmp_path, {"app-2/a.js": b"2", "index.html": b"2"})
    assert contents(tmp_path) == {
        **{"app-2/a.js": b"2", "index.html": b"2", RECORD: ANY},
        **{"CNAME": b"theirs", "app-1/notes.txt": b"theirs"},
    }
    assert not (tmp_path / "app-0").exists()


def test_a_page_that_we_did_not_write_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"theirs")
    with pytest.raises(InputError, match="did not write it"):
        write_site(tmp_path, {"app-1/a.js": b"1", "index.html": b"1"})
    assert contents(tmp_path) == {"index.html": b"theirs"}


def test_a_page_that_its_owner_has_since_replaced_is_theirs(tmp_path):
    write_site(tmp_path, {"app-1/a.js": b"1", "index.html": b"1"})
    (tmp_path / "index.html").write_bytes(b"theirs")
    with pytest.raises(InputError, match="did not write it"):
        write_site(tmp_path, {"app-2/a.js": b"2", "index.html": b"2"})
    assert (tmp_path / "index.html").read_bytes() == b"theirs"


def test_nothing_outside_the_folder_is_deleted_whatever_the_record_says(tmp_path):
    write_site(site := tmp_path / "site", {"../thesis.tex": b"theirs", "index.html": b"1"})
    write_site(site, {"index.html": b"2"})
    assert (tmp_path / "thesis.tex").exists()
