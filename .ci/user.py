"""Uses the web page as a person would: by what its controls are called."""

import base64
import json
import subprocess

from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# The page draws at the next frame, and is busy until the engine has answered.
SETTLED = """
    const done = arguments[0];
    const wait = (frames) => {
        const isIdle = document.querySelector("main[data-busy=false]");
        if (isIdle && frames === 0) done();
        else requestAnimationFrame(() => wait(isIdle ? frames - 1 : 2));
    };
    wait(2);
"""
PASTE = """
    const clipboardData = {getData: () => arguments[0]};
    dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
"""

TITLES = {
    "snake": "Snake",
    "snake-cube": "Snake Cube",
    "instant-insanity": "Instant Insanity",
    "cube-stack": "Cube stack",
    "card-flip": "Cards",
}
ROWS = """return [...document.querySelectorAll(".cases tbody tr")].map((row) => row.cells[1].innerText)"""


def program(*arguments, input=None):
    return subprocess.run(
        ["puzzle", *arguments], input=input, capture_output=True, text=True, check=False, timeout=60
    )


def hard_cubes():
    return program("generate", "cube-stack", "--family", "balanced", "--size", "1000").stdout


def link(**place):
    return "v1." + base64.urlsafe_b64encode(json.dumps(place).encode()).decode().rstrip("=")


class User:
    def __init__(self, driver, page):
        self.driver, self.page = driver, page
        driver.set_script_timeout(120)
        self.open()

    def open(self, hash=""):
        """Opens the page as in a new tab."""
        if self.driver.current_url.startswith("file:"):
            self.script("sessionStorage.clear(); Storage.prototype.setItem = () => {}")
        self.driver.get("about:blank")
        self.driver.get(f"{self.page.resolve().as_uri()}#{hash}")
        self.settle()

    def settle(self):
        self.driver.execute_async_script(SETTLED)

    def reload(self):
        self.driver.refresh()
        self.settle()

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector="main"):
        return self.script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def until(self, condition):
        ignored = [StaleElementReferenceException]
        try:
            return WebDriverWait(self.driver, 60, 0.05, ignored).until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"the page still says:\n{self.text()}") from None

    def sees(self, words, selector="main"):
        self.until(lambda: words in self.text(selector))

    def button(self, name):
        named = f'starts-with(@aria-label, "{name}") or normalize-space(text())="{name}"'
        return self.until(lambda: self.driver.find_elements(By.XPATH, f"//button[{named}]"))[0]

    def press(self, element):
        self.script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))
            self.settle()

    def paste(self, text):
        self.tap("Enter your own")
        source = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
        self.script(source, self.all("textarea")[0], text)
        self.settle()
        self.press(self.button("Read it"))

    def drop(self, *files):
        """Drops files, which are given as a name and its bytes in turn."""
        source = """
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of arguments[0]) {
                dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            }
            dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
        """
        self.script(source, [[name, list(data)] for name, data in zip(files[::2], files[1::2])])

    def paste_anywhere(self, text):
        self.script(PASTE, text)
        self.settle()

    def go(self, steps):
        """Back or Forward, within the page."""
        source = "addEventListener('popstate', () => arguments[1]()); history.go(arguments[0])"
        self.driver.execute_async_script(source, steps)
        self.settle()

    def fill(self, label, text):
        field = self.driver.find_element(By.XPATH, f'//label[span="{label}"]/input')
        self.script("arguments[0].focus(); arguments[0].select()", field)
        self.driver.switch_to.active_element.send_keys(text, Keys.TAB)
        self.settle()

    def in_viewer(self, id):
        source = "return document.querySelector('.viewer').shadowRoot.getElementById(arguments[0])"
        return self.script(source, id)
