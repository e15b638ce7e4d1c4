"""Times the web page in Chromium, and prints a line of JSON.

usage: page.py PAGE TITLE FILE TIMEOUT

`opening` runs from the start of loading until a tap has been answered. `seconds` runs from the
choice of the file until its answer is drawn.
"""

import json
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# A browser reserves too much address space for the usual cap. This one is 2 GiB.
MEMORY_CAP = "--js-flags=--wasm-max-mem-pages=32768"
HELPERS = """
    window.found = async (selector) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return document.querySelector(selector);
    };
    addEventListener("change", (event) => {
        window.chosen = performance.now();
        setTimeout(() => document.querySelector(".switch button:last-child").click());
    });
"""
OPENING = """async () => {
    (await found(".square")).click();
    await found(".square.head");
    return performance.now() / 1000;
}"""
SOLVING = """async () => {
    await found("main[data-view=answer] h2");
    return (performance.now() - chosen) / 1000;
}"""


def main(path: str, title: str, file: str, timeout: str) -> None:
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium, args=[MEMORY_CAP]).new_page()
        page.set_default_timeout(1000 * float(timeout))
        page.add_init_script(HELPERS)
        page.goto(Path(path).resolve().as_uri(), wait_until="commit")
        # Unlike `evaluate`, this has a time limit.
        opening = page.wait_for_function(OPENING).json_value()
        page.get_by_role("button", name=title, exact=True).click()
        page.get_by_role("button", name="Enter your own").click()
        page.set_input_files("input[type=file]", file)
        seconds = page.wait_for_function(SOLVING).json_value()
        headline = page.inner_text("h2")
        print(json.dumps({"opening": opening, "seconds": seconds, "headline": headline}))


if __name__ == "__main__":
    main(*sys.argv[1:])
