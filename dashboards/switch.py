"""A row of buttons that chooses what a page shows."""

from collections.abc import Callable, Mapping

import streamlit as st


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
