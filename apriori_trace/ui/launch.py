"""Starting the server: for this machine alone, or for a classroom."""

import ipaddress
import os
import socket
import threading
import time
import webbrowser

import psutil
from streamlit.web import cli

from apriori_trace.errors import InputError
from apriori_trace.root import ROOT
from apriori_trace.state.settings import Settings
from apriori_trace.text import Message, say
from apriori_trace.ui.safety import keep_to_this_machine
from apriori_trace.ui.tab import Tab

THIS_MACHINE = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
USUAL_PORTS = range(8501, 8601)


def launch(
    start: Settings, port: int | None, opens_browser: bool, classroom: bool, lang: str
) -> None:
    keep_to_this_machine()  # so that a refusal is one line, and not Streamlit's traceback
    Tab.opening = start
    address = EVERY_INTERFACE if classroom else THIS_MACHINE
    port = free_port(address, port)
    url = f"http://{THIS_MACHINE}:{port}/"
    news = [Message("cli.running", url=url)]
    flags = [f"--server.address={address}", f"--server.port={port}"]
    if classroom:
        own = local_addresses()
        name = socket.gethostname().lower()
        hosts = ["localhost", THIS_MACHINE, *own, name, f"{name}.local"]
        flags += [f"--server.allowedHosts={host}" for host in hosts]
        news.append(Message("cli.classroom" if own else "cli.no_network"))
        news += [Message("cli.join", url=f"http://{host}:{port}/") for host in own]

    def announce() -> None:
        wait_for(THIS_MACHINE if address == "0.0.0.0" else address, port)
        print("\n".join(say(line, lang) for line in news), flush=True)
        if opens_browser:
            webbrowser.open(url)

    threading.Thread(target=announce, daemon=True).start()
    cli.main(["run", str(ROOT / "app.py"), "--logger.level=warning", *flags], prog_name="streamlit")


def local_addresses() -> list[str]:
    """From the machine's interfaces, so that nothing outside is asked."""
    return [
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
        and not (address := ipaddress.ip_address(entry.address)).is_loopback
        and not address.is_link_local
    ]


def free_port(address: str, asked: int | None) -> int:
    for port in USUAL_PORTS if asked is None else [asked]:
        with socket.socket() as probe:
            # A port that a stopped server has just left is free. On Windows the option means more.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
            try:
                probe.bind((address, port))
            except (OSError, OverflowError):
                continue
            return int(probe.getsockname()[1])
    raise InputError("cli.port_taken", port=USUAL_PORTS[0] if asked is None else asked)


def wait_for(address: str, port: int) -> None:
    while True:
        with socket.socket() as probe:
            if probe.connect_ex((address, port)) == 0:
                return
        time.sleep(0.1)
