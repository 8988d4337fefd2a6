import json
import socket
import sys
import tomllib
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import Request

import psutil
import pytest
from starlette.formparsers import MultiPartParser
from streamlit import config, net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from apriori_trace.data.limits import MAX_BYTES
from apriori_trace.errors import InputError
from apriori_trace.root import ROOT
from apriori_trace.ui import launch, safety
from tests.server import DIRECT, OURS, serving

STREAMLIT = [sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py"), "--server.port"]
CONFIG = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text("utf-8"))


def post(url, body, **headers):
    headers = {"content-type": "application/json", **headers}
    try:
        return 200, json.load(
            DIRECT.open(Request(url + "player/slides", json.dumps(body).encode(), headers))
        )
    except HTTPError as error:
        return error.code, None


def listening(process):
    """On Windows, the interpreter of a virtual environment starts the real one as its child."""
    parent = psutil.Process(process.pid)
    connections = [c for p in [parent, *parent.children()] for c in p.net_connections()]
    return {c.laddr.ip for c in connections if c.status == "LISTEN"}


@pytest.mark.parametrize("command", [OURS, STREAMLIT], ids=["apriori-trace", "streamlit run"])
def test_however_it_is_started_the_app_keeps_to_this_machine(command, tmp_path):
    with serving(command=command, cwd=tmp_path, env={"HOME": str(tmp_path)}) as server:
        assert listening(server) == {"127.0.0.1"}
        assert post(server.url, {"place": "step=c17"})[1][0]["step"] == "c17"
        assert post(server.url, {}, host="elsewhere.invalid")[0] == 400
        assert post(server.url, {}, **{"content-type": "text/plain"})[0] == 400
        for damaged in ([], {"batch": "x"}, {"lang": "../x"}, {"grain": 9}):
            assert post(server.url, damaged)[0] == 400
    assert list(tmp_path.iterdir()) == []


def test_streamlit_still_has_every_option_that_we_set():
    names = [
        f"{part}.{name}" for part, table in CONFIG.items() if part != "theme" for name in table
    ]
    assert set(names) <= set(config.get_config_options())
    assert CONFIG["browser"]["gatherUsageStats"] is False
    assert CONFIG["server"]["maxUploadSize"] * 2**20 == MAX_BYTES


def test_a_foreign_origin_is_refused_without_asking_anyone_and_uploads_stay_in_memory(monkeypatch):
    for name in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, name, lambda: pytest.fail("Streamlit would have asked"))
    monkeypatch.setattr(MultiPartParser, "spool_max_size", 1)
    safety.keep_to_this_machine()
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert MultiPartParser.spool_max_size > MAX_BYTES


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (net_util, "get_external_ip"),
        (net_util, "get_internal_ip"),
        (MultiPartParser, "spool_max_size"),
    ],
)
def test_the_app_does_not_start_if_a_guard_has_lost_its_hold(monkeypatch, owner, name):
    monkeypatch.delattr(owner, name)
    with pytest.raises(InputError, match=name):
        safety.keep_to_this_machine()


def test_the_address_to_join_comes_from_the_machines_interfaces(monkeypatch):
    entries = [
        (socket.AF_INET, "127.0.0.1"),
        (socket.AF_INET, "192.0.2.7"),
        (socket.AF_INET6, "::1"),
    ]
    interfaces = {"any": [SimpleNamespace(family=family, address=ip) for family, ip in entries]}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    assert launch.local_addresses() == ["192.0.2.7"]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_a_classroom_says_so_prints_its_address_and_answers_there():
    """A second loopback address stands in for the local network."""
    code = (
        "from apriori_trace.cli import main; from apriori_trace.ui import launch;"
        "launch.EVERY_INTERFACE = '127.0.0.2';"
        "launch.local_addresses = lambda: ['127.0.0.2']; main()"
    )
    command = [sys.executable, "-c", code, "--classroom", "--no-browser", "--port"]
    with serving(command=command, host="127.0.0.2") as server:
        said = [server.stdout.readline() for _ in range(3)]
        assert "anyone on the local network" in said[1]
        assert said[2] == f"Students join at {server.url}\n"
        assert post(server.url, {"place": "step=c2"})[1][0]["step"] == "c2"
        assert post(server.url, {}, host="elsewhere.invalid")[0] == 400
