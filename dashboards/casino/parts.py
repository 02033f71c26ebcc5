"""The furniture of a casino page."""

from collections.abc import Callable, Mapping

import streamlit as st

from pokerlab.dashboards.guard import guarded


def show_parts(parts: Mapping[str, Callable[[], None]]) -> None:
    """A tab for each part. Only the open one is computed, and the address names it."""
    tabs = st.tabs(list(parts), key="part", on_change="rerun", bind="query-params")
    for tab, show in zip(tabs, parts.values(), strict=True):
        if tab.open:
            with tab, guarded():
                show()


def show_figures(figures: Mapping[str, str]) -> None:
    """Headline numbers by their labels, in a row that wraps on a phone."""
    with st.container(horizontal=True, gap="medium"):
        for label, value in figures.items():
            st.metric(label, value, width="content")
