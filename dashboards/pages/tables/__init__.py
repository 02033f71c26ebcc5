"""Equity tables: stored answers, to look at and to download."""

import streamlit as st

from pokerlab.dashboards.pages.tables import compare, flops, omaha, starting_hands

VIEWS = {
    "Starting hands": starting_hands.render,
    "Compare": compare.render,
    "Flops": flops.render,
    "Omaha": omaha.render,
}


def render() -> None:
    st.title("Equity tables")
    st.caption("Equity is the share of the pot that a hand takes on average, if nobody folds.")
    view = st.segmented_control(
        "Table",
        list(VIEWS),
        default="Starting hands",
        required=True,
        key="view",
        bind="query-params",
        label_visibility="collapsed",
    )
    VIEWS[view]()
