"""Choosing what a page shows: by tabs, or by a row of buttons."""

from collections.abc import Callable, Mapping

import streamlit as st

from pokerlab.dashboards.guard import guarded


def show_tabs(key: str, parts: Mapping[str, Callable[[], None]]) -> None:
    """A tab for each part. Only the open one is computed, and the address names it under `key`."""
    tabs = st.tabs(list(parts), key=key, on_change="rerun", bind="query-params")
    for tab, show in zip(tabs, parts.values(), strict=True):
        if tab.open:
            with tab, guarded():
                show()


def show_chosen(label: str, key: str, views: Mapping[str, Callable[[], None]]) -> None:
    """Draw the view that the address names under `key`, or else the first."""
    first = next(iter(views))
    chosen = st.segmented_control(
        label,
        list(views),
        default=first,
        required=True,
        key=key,
        bind="query-params",
        label_visibility="collapsed",
    )
    # An empty value in the address clears the choice, though one is required.
    views[chosen or first]()
