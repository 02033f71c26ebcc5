"""Starting Streamlit, so that it listens where it is told and calls nobody."""
