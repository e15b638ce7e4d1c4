"""Drives the snake's page in a real browser."""

import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
PAINTED = """() => {
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((byte, at) => at % 4 === 3 && byte).length / (data.length / 4);
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_page(browser, tmp_path):
    page = browser.new_context(has_touch=True, viewport={"width": 900, "height": 700}).new_page()
    problems = []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda it: it.url.startswith(("file:", "data:")) or problems.append(it.url))

    def draw_and_open(*arguments):
        file = tmp_path / "page.html"
        subprocess.run(["puzzle", "draw", *arguments, "--output", file], check=True)
        page.goto(file.as_uri())
        return page

    yield draw_and_open
    page.close()
    assert problems == []


def picture(page):
    page.evaluate(NEXT_FRAME)
    return page.evaluate("canvas.toDataURL()")


def drag(page):
    page.mouse.move(400, 300)
    page.mouse.down()
    page.mouse.move(470, 320)
    page.mouse.up()


def touch(page, *frames):
    session = page.context.new_cdp_session(page)
    for kind, xs in zip(["touchStart", "touchMove", "touchEnd"], [*frames, []]):
        points = [{"x": x, "y": 300, "id": finger} for finger, x in enumerate(xs)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize(
    "arguments",
    [
        ["snake", "21"],
        ["snake", "3^4"],
        ["snake", "6x8 loop"],
        ["snake", "1x5 loop"],
        ["snake", "3", "--witness", "[[0,0,0],[0,0,1],[0,0,2]]"],
        ["snake-cube", "usual"],
    ],
)
def test_it_draws(open_page, arguments):
    assert 0.001 < open_page(*arguments).evaluate(PAINTED) < 0.9


def test_every_control_changes_the_picture(open_page):
    page = open_page("snake", "5")
    actions = {
        "drag": lambda: drag(page),
        "wheel": lambda: page.mouse.wheel(0, -200),
        "swipe": lambda: touch(page, [400], [480]),
        "pinch": lambda: touch(page, [350, 550], [420, 480]),
        **{
            key: lambda key=key: page.keyboard.press(key)
            for key in ["ArrowLeft", "ArrowUp", "+", "]", ",", "Home", "."]
        },
        "forward": lambda: page.click("#forward"),
        "back": lambda: page.tap("#back"),
        "step": lambda: page.fill("#step", "60"),
        "spread": lambda: page.fill("#spread", "2"),
        "zoom": lambda: page.fill("#zoom", "1"),
    }
    for name, action in actions.items():
        before = picture(page)
        action()
        assert picture(page) != before, name


def test_it_plays(open_page):
    page = open_page("snake-cube", "usual")
    page.click("#play")
    page.wait_for_function("step.valueAsNumber === 3")
    page.click("#play")
    assert page.inner_text("#play") == "Play"
    assert picture(page) == picture(page)
