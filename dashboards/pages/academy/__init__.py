"""The academy: five short lessons, each with something to move."""

import streamlit as st

from pokerlab.dashboards.pages.academy import bankroll, calling, players, position, rankings
from pokerlab.dashboards.switch import show_tabs

_LESSONS = {
    "Pot odds": calling.render,
    "Hand rankings": rankings.render,
    "More players": players.render,
    "Position": position.render,
    "Bankroll": bankroll.render,
}


def render() -> None:
    st.title("Academy")
    show_tabs("lesson", _LESSONS)
