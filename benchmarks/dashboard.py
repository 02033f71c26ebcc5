"""`python -m benchmarks.dashboard STORE`: from a click to the new figure, in Chromium.

The store needs the studies preflop, matchups, flops, omaha, video-poker and let-it-ride. To time
the pages beside a writer, start a run on it first.
"""

import shutil
import sys
import time
from collections.abc import Callable, Sequence
from statistics import median

from playwright.sync_api import Locator, Page, sync_playwright

from pokerlab.pipeline.commands.output import print_rows
from tests.dashboards.browsing import QUIET, serving, settle, visiting

# Timed inside the page, so that Playwright's own polling does not count.
CLICK_AND_WATCH = """(target, [watched, toEnd]) => new Promise(done => {
    const all = (root) => [...root.querySelectorAll("*")].flatMap(
        (node) => node.shadowRoot ? [node, ...all(node.shadowRoot)] : [node]);
    const text = () => all(document).find((node) => node.matches(watched))?.textContent;
    const app = document.querySelector("[data-testid=stApp]");
    const before = text(), start = performance.now();
    const look = () => text() && text() !== before
        && (!toEnd || app.dataset.testScriptState === "notRunning")
        ? done(performance.now() - start) : setTimeout(look, 20);
    target.dispatchEvent(new MouseEvent("pointerdown", {bubbles: true, composed: true}));
    target.click();
    look();
})"""

CARDS = ("2c", "9d", "Jh", "4s", "7c")
TABS = {
    "video-poker": ("Paytables", "Strategies", "Sessions", "Bankroll", "Holds"),
    "let-it-ride": ("Odds", "Strategies", "Bonus", "Sessions", "Bankroll"),
    "academy": ("Hand rankings", "More players", "Position", "Bankroll", "Pot odds"),
}
MAIN = "[data-testid=stMain]"


def timed(
    page: Page, path: str, targets: Callable[[], Sequence[Locator]], watched: str
) -> dict[str, object]:
    """The second time through, when kernels are loaded."""
    for _ in range(2):
        page.goto(path)
        seconds = []
        for target in targets():
            target.wait_for()
            settle(page)
            time.sleep(0.3)
            seconds.append(target.evaluate(CLICK_AND_WATCH, [watched, watched == MAIN]) / 1000)
    return {"page": path, "median": f"{median(seconds):.2f} s", "worst": f"{max(seconds):.2f} s"}


def measure(page: Page) -> list[dict[str, object]]:
    def each(selector: str, values: Sequence[str]) -> Callable[[], list[Locator]]:
        return lambda: [page.locator(selector.format(value)).first for value in values]

    hands = each(".st-key-hands [data-hand='{}']", ("JTs", "72o", "QQ", "A5s", "KQo"))
    views = each(f"{MAIN} button:has-text('{{}}')", ("Compare", "Flops", "Omaha", "Starting"))
    rows = [timed(page, "/tables", hands, MAIN), timed(page, "/tables?view=", views, MAIN)]
    for path, tabs in TABS.items():
        rows.append(timed(page, f"/{path}", each("[role=tab]:has-text('{}')", tabs), MAIN))
    for spot in ("hero=AsKs&vs=QhQd", "hero=AsKs&vs=TT%2B,AQ%2B"):
        cards = each("[data-pick='{}']", CARDS)
        rows.append(timed(page, f"/calculator?{spot}", cards, "[data-seat=You] .share"))
    return rows


def main() -> None:
    with sync_playwright() as playwright, serving(sys.argv[1]) as address:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        with visiting(browser, address) as page:
            print_rows(measure(page))


if __name__ == "__main__":
    main()
