"""The examples of the README and the manual work, and print what they show. See `reader.py`."""

import pytest

from tests.docs.pages import PAGES, Page
from tests.docs.reader import follow
from tests.docs.terminal import in_process, in_shell

WITH_BLOCKS = [name for name, page in PAGES.items() if page.blocks]
WITH_SLOW_BLOCKS = [name for name in PAGES if any(b.tag == "slow" for b in PAGES[name].blocks)]


@pytest.mark.parametrize("name", WITH_BLOCKS)
def test_a_page(name):
    follow(PAGES[name], in_process)


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_SLOW_BLOCKS)
def test_a_whole_page_in_a_real_shell(name):
    follow(PAGES[name], in_shell, slow=True)


CALL = "```console\n$ pokerlab pot-odds --pot 100 --bet 50\n{}\n```"


@pytest.mark.parametrize(
    ("markdown", "complaint"),
    [
        (CALL.format("... breaks even at 26.000% equity."), "but the output is"),
        (CALL.format("Pot odds are 3 to 1"), "but the output is"),
        (CALL.format("...") + "\nIt breaks even at 25.01%.", "prints 25.01"),
        ("```sh\npokerlab range AKx9\n```", "status 2"),
        ("```sh not-run\npokerlab dashboard\n```", "Say why"),
        ("```sh not-run\n# Needs a browser\npokerlab dashboard --prot 1\n```", "No such option"),
        ("```sh slow\npokerlab run flops --dry\n```", "No such option"),
        ("```yaml slow\n# a.yaml\ngrids: [{kind: equity, hnds: AA}]\n```", "hnds"),
        ("```pycon\n>>> 1 + 1\n3\n```", "Expected"),
        ("```python\nprint(2)\n```\n\n```text\n3\n```", "but the output is"),
        ("```bash\npokerlab list\n```", "No way to run"),
    ],
)
def test_a_wrong_page_fails(markdown, complaint, tmp_path):
    (tmp_path / "page.md").write_text(markdown)
    with pytest.raises(Exception, match=complaint):
        follow(Page(tmp_path / "page.md"), in_process)
