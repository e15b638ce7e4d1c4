"""Times the web page in Chromium, and prints a line of JSON.

usage: page.py PAGE TITLE FILE TIMEOUT

`opening` runs from the start of loading until a tap has been answered. `seconds` runs from the press
of Solve until the answer is drawn, and so includes reading the instance.
"""

import json
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# A browser reserves too much address space for the usual cap. This one is 2 GiB.
MEMORY_CAP = "--js-flags=--wasm-max-mem-pages=32768"
TIME_UNTIL = """async ([tapped, awaited]) => {
    const found = async (selector) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return document.querySelector(selector);
    };
    const button = await found(tapped);
    const start = performance.now();
    button.click();
    await found(awaited);
    return [start / 1000, performance.now() / 1000];
}"""
PLAY, SOLVE = ".switch button:first-child", ".switch button:last-child"


def main(path: str, title: str, file: str, timeout: str) -> None:
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium, args=[MEMORY_CAP]).new_page()
        page.set_default_timeout(1000 * float(timeout))

        def time_until(tapped: str, awaited: str) -> list[float]:
            # Unlike `evaluate`, this has a time limit.
            return page.wait_for_function(TIME_UNTIL, arg=[tapped, awaited]).json_value()

        page.goto(Path(path).resolve().as_uri(), wait_until="commit")
        _, opening = time_until(".square", ".square.head")
        page.get_by_role("button", name=title, exact=True).click()
        page.get_by_role("button", name="Enter your own").click()
        page.set_input_files("input[type=file]", file)
        page.wait_for_selector("main:not([data-view=edit])")
        # A reload gives an engine that has kept no answer and is not warmed up.
        time_until(PLAY, "main[data-view=play][data-busy=false]")
        page.reload()
        page.wait_for_selector(".status")
        start, end = time_until(SOLVE, "main[data-view=answer] h2")
        headline = page.inner_text("h2")
        print(json.dumps({"opening": opening, "seconds": end - start, "headline": headline}))


if __name__ == "__main__":
    main(*sys.argv[1:])
