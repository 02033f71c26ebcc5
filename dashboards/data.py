"""The store, as pages see it. Answers are remembered until a run commits."""

from collections.abc import Mapping, Sequence

import duckdb
import pandas as pd
import streamlit as st

from pokerlab.dashboards.runs import offer_run
from pokerlab.pipeline.store.layout import store_folder
from pokerlab.pipeline.store.reader import Store

Params = Sequence[object] | Mapping[str, object] | None


def store() -> Store:
    """The store being served, which need not exist yet."""
    return Store(store_folder(None))


def query(sql: str, params: Params = None) -> pd.DataFrame:
    """Rows of the views. Users' text goes in `params`, for `?` or `$name`."""
    return _answer(store().revision(), sql, params)


def needs(study: str, for_what: str) -> None:
    """Say that a bundled study supplies what is missing, and offer to run it.

    `for_what` is a noun phrase, such as "the table of flops".
    """
    with st.container(border=True):
        st.markdown(f"This store lacks {for_what}. The **{study}** study supplies that.")
        offer_run(store(), study, for_what)


@st.cache_data(max_entries=256, show_spinner=False)
def _answer(revision: str, sql: str, params: Params) -> pd.DataFrame:
    with _views(revision).cursor() as cursor:
        return cursor.execute(sql, params).df()


@st.cache_resource(max_entries=2, show_spinner=False)
def _views(revision: str) -> duckdb.DuckDBPyConnection:
    return store().connect()
