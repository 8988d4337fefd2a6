"""The app. `apriori-trace` starts it, and so does `streamlit run app.py`."""

import streamlit as st

from apriori_trace.ui import routes, safety, streamlit_page

safety.keep_to_this_machine()
routes.favour_short_requests()
app = st.App(
    streamlit_page.main,
    routes=routes.player_routes(),
    middleware=safety.middleware(),
    lifespan=safety.stop_at_once,
)
