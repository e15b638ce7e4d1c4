"""The web page in real browsers, by WebDriver."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService
from user import User

ROOT = Path(__file__).parent.parent
COMMITTED_PAGE = ROOT / "docs/puzzles.html"


def chromium(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "disable-component-update"]:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    # Little memory, so that a test can run out of it.
    options.add_argument("--js-flags=--wasm-max-mem-pages=2048")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox(_downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(_downloads):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # It cannot run without a screen.
    screen = subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True)
    environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
    service = WebKitService(shutil.which("WebKitWebDriver"), env=environment)
    driver = webdriver.WebKitGTK(options=options, service=service)
    driver.screen = screen
    return driver


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session", params=[chromium, firefox, webkit], ids=lambda it: it.__name__)
def driver(request, downloads):
    driver = request.param(downloads)
    driver.set_window_size(1100, 900)
    yield driver
    driver.quit()
    if request.param is webkit:
        driver.screen.terminate()
        driver.screen.wait()


@pytest.fixture
def user(driver):
    """Someone who has just opened the page that `PAGE` names, or else the committed one."""
    return User(driver, Path(os.environ.get("PAGE", COMMITTED_PAGE)))


@pytest.fixture
def user_of_committed_page(driver):
    return User(driver, COMMITTED_PAGE)


@pytest.fixture
def chromium_only(driver):
    if not isinstance(driver, webdriver.Chrome):
        pytest.skip("only Chromium can be set up for this")
