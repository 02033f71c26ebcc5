"""The academy: five short lessons, each with something to move."""

import streamlit as st

from pokerlab.dashboards.pages.academy import bankroll, calling, players, position, rankings

_LESSONS = {
    "Pot odds": calling.render,
    "Hand rankings": rankings.render,
    "More players": players.render,
    "Position": position.render,
    "Bankroll": bankroll.render,
}


def render() -> None:
    st.title("Academy")
    tabs = st.tabs(list(_LESSONS), key="lesson", on_change="rerun", bind="query-params")
    for tab, lesson in zip(tabs, _LESSONS.values(), strict=True):
        if tab.open:
            with tab:
                lesson()
