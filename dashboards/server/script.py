"""The file that Streamlit runs. Beside `pages/`, it would have Streamlit run those as scripts."""

from pokerlab.dashboards.app import main

main()
