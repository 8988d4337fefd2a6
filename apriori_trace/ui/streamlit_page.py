"""The one Streamlit page: the player, with the settings beside it."""

from functools import cache
from pathlib import Path

import streamlit as st
from starlette.requests import Request as HttpRequest
from starlette.responses import HTMLResponse
from streamlit.components.v2.types import ComponentRenderer

from apriori_trace.render.assets import browser_check, bundle, player_file, player_style
from apriori_trace.render.painter import Painter
from apriori_trace.state.session import PlayerStatus
from apriori_trace.state.settings import SETTINGS_FIELDS
from apriori_trace.text import LANGUAGES, Voice
from apriori_trace.ui.hooks import HOOKS, with_hooks
from apriori_trace.ui.sidebar import sidebar
from apriori_trace.ui.tab import Tab

HERE = Path(__file__).parent
STYLE = with_hooks((HERE / "host.css").read_text("utf-8"))


def main() -> None:
    st.set_page_config("apriori-trace", HERE / "icon.svg", "wide", "collapsed")
    st.html(Painter(Voice()).page("style.html", style=STYLE))
    session = Tab.current()
    is_first_run = "player" not in st.session_state

    def hear() -> None:
        if status := st.session_state.player["status"]:
            session.hear(PlayerStatus(**status))

    run = session.run_with_progress()
    player = _player()(
        key="player",
        data={
            "hooks": HOOKS,
            "token": session.uploads.token,
            "opening": Tab.opening.query,
            "settingsFields": SETTINGS_FIELDS,
            "languages": list(LANGUAGES),
            "done": session.status.done,
            "commands": session.commands,
        },
        on_status_change=hear,
    )
    # After a restart, the session begins from the link that the page was first opened with. The
    # player has sent newer settings, but Streamlit calls no callback in a first run.
    if is_first_run and player.status:
        hear()
        st.rerun()
    with st.sidebar, st.container(key="settings"):
        sidebar(session, run)


async def index_page(request: HttpRequest) -> HTMLResponse:
    """Streamlit's own HTML, with what an old browser must get before Streamlit's script runs."""
    html = (Path(st.__file__).parent / "static" / "index.html").read_text("utf-8")
    ours = Painter(Voice()).page(
        "before_streamlit.html", browser_check=browser_check(), script=player_file("polyfills.js")
    )
    page = html.replace("<body>", "<body>" + ours)
    return HTMLResponse(page, headers={"cache-control": "no-cache"})


@cache
def _player() -> ComponentRenderer:
    # In a shadow root, Plotly misplaces its layers.
    return st.components.v2.component(
        "player",
        html='<div class="player-box"><div class="player"></div></div>',
        # The page has host.css too, for its progress bar, but may get it after the player.
        css=player_style() + STYLE,
        js=bundle(HERE / "host.js"),
        isolate_styles=False,
    )
