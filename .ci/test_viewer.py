"""Drives the snake's page in a real browser."""

import itertools
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
PAINTED = """() => {
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((byte, at) => at % 4 === 3 && byte).length / (data.length / 4);
}"""

# Notes each text that the next frame writes on the canvas.
WRITTEN = """() => {
    const texts = [];
    context.fillText = (text) => texts.push(text);
    draw();
    delete context.fillText;
    return texts;
}"""
# The box of each label in the next frame.
LABEL_BOXES = """() => {
    const boxes = [];
    context.roundRect = (x, y, width, height) => boxes.push([x, y, x + width, y + height]);
    draw();
    delete context.roundRect;
    return boxes;
}"""
TIP_IS_IN_SIGHT = """() => {
    const [x, y] = currentCamera().project(data.path[currentStop().shown - 1]);
    return x > 0 && x < canvas.width && y > 0 && y < canvas.height;
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # Playwright would lift the limit on rapid changes of the address, which users have.
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            ignore_default_args=["--disable-ipc-flooding-protection"],
        )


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
        "pan": lambda: touch(page, [350, 450], [400, 500]),
        **{
            key: lambda key=key: page.keyboard.press(key)
            for key in ["ArrowLeft", "Shift+ArrowUp", "+", "]", ",", "Home", "."]
        },
        "forward": lambda: page.click("#forward"),
        "back": lambda: page.tap("#back"),
        "step": lambda: page.fill("#step", "60"),
        "spread": lambda: page.fill("#spread", "2"),
        "zoom": lambda: page.fill("#zoom", "1"),
        "reset": lambda: page.click("#reset"),
    }
    for name, action in actions.items():
        before = picture(page)
        action()
        assert picture(page) != before, name


def test_it_plays(open_page):
    page = open_page("snake", "3")
    page.click("#play")
    page.wait_for_function("step.valueAsNumber === 3")
    page.click("#play")
    assert page.inner_text("#play") == "Watch"
    assert picture(page) == picture(page)


def test_the_toy_is_laid_in_the_words_of_solve(open_page):
    page = open_page("snake-cube", "usual")
    solved = subprocess.check_output(["puzzle", "solve", "snake-cube", "usual"], text=True)
    moves = re.findall(r"^ *(\d+)\. (.*) to number (\d+)", solved, re.MULTILINE)
    assert len(moves) == 17 and page.inner_text("#caption") in solved
    for number, words, last in moves:
        expected = f"Move {number} of 17: {' '.join(words.split())} to number {last}"
        page.evaluate(NEXT_FRAME)
        ending = ". Done: the box is full." if number == "17" else ""
        assert page.inner_text("#status") == expected + ending
        assert {"front", "back", "left", "right", "1", last} <= set(page.evaluate(WRITTEN))
        page.click("#forward")


def test_the_place_is_kept_over_a_reload(open_page):
    page = open_page("snake", "8")
    page.evaluate("for (let i = 0; i < 300; i++) byId('back').click()")
    page.reload()
    assert page.inner_text("#status").startswith("Cell 212 of")
    page.click("#play")
    page.wait_for_function("step.valueAsNumber > 220")
    page.evaluate("onpagehide = () => sessionStorage.left = step.value")
    page.reload()
    assert page.input_value("#step") == page.evaluate("sessionStorage.left")


def test_it_follows_the_address(open_page):
    page = open_page("snake-cube", "usual")
    page.evaluate("location.hash = 9")
    page.wait_for_function("byId('status').value.startsWith('Move 9 of')")


def test_a_moved_view_stays_moved_when_zoomed(open_page):
    page = open_page("snake", "5")
    page.evaluate("pan(600, 0)")
    moved = page.evaluate("view.panX")
    page.keyboard.press("+")
    page.fill("#zoom", "1")
    assert page.evaluate("view.panX") == moved


def test_the_reason_is_whole(open_page):
    solved = subprocess.check_output(["puzzle", "solve", "snake", "8x8"], text=True)
    reason = " ".join(solved.split("Optimal: ")[1].split("\n\n")[0].split())
    assert open_page("snake", "8x8").inner_text("#caption") == f"Proved: {reason}"


@pytest.mark.parametrize("box", ["3^4", "21", "2^6"])
@pytest.mark.parametrize("width", [360, 900])
def test_labels_are_apart_and_whole(open_page, box, width):
    page = open_page("snake", box)
    page.set_viewport_size({"width": width, "height": 700})
    boxes, size = page.evaluate(LABEL_BOXES), page.evaluate("[canvas.width, canvas.height]")
    assert {"start", "end"} <= set(page.evaluate(WRITTEN))
    assert all(0 <= it[axis] and it[axis + 2] <= size[axis] for it in boxes for axis in [0, 1])
    for one, other in itertools.permutations(boxes, 2):
        assert any(one[k + 2] <= other[k] or other[k + 2] <= one[k] for k in [0, 1])


def test_cubes_give_way_to_a_rejected_step(open_page):
    page = open_page("snake-cube", "usual", "--witness", "(0,0,0) right 2 forward 2 left 2 right 2")
    alphas = """() => {
        const alphas = {};
        context.fillText = (text) => { alphas[text] = context.globalAlpha; };
        draw();
        return [1, 2, 3, 4, 5, 6, 7].map((cube) => alphas[cube] === 1);
    }"""
    assert page.evaluate(alphas) == [False] * 6 + [True]


@pytest.mark.parametrize(
    ("box", "labels", "key"),
    [
        ("3", {"start", "end"}, "unused"),
        ("4 loop", set(), "cell 1 to 64"),
        ("2^4", {"start", "end", "slice 0", "slice 1"}, "jumps"),
        ('{"box":[4,4],"blocked":[[0,0]]}', {"start", "end"}, "blocked"),
    ],
)
def test_labels_and_key(open_page, box, labels, key):
    page = open_page("snake", box)
    written = set(page.evaluate(WRITTEN))
    assert {text for text in written if not text.isdigit()} == labels
    assert any(text.isdigit() for text in written) == (key == "jumps")
    assert key in page.inner_text("#key")


def test_the_tip_stays_in_sight_when_zoomed_in(open_page):
    page = open_page("snake", "6")
    page.fill("#zoom", "2")
    for cell in range(1, 216, 12):
        page.fill("#step", str(cell))
        assert page.evaluate(TIP_IS_IN_SIGHT)


def test_a_step_out_of_the_box_is_drawn_outside(open_page):
    page = open_page("snake", "3", "--witness", "[[0,0,0],[0,1,0],[0,1,7]]")
    assert page.evaluate("data.bad") == [3, 0, 1]
    assert "outside the box" in page.inner_text(".rejected")
    assert page.inner_text("#status") == "The rejected step"
    rejected = picture(page)
    page.click("#back")
    assert picture(page) != rejected and page.inner_text("#status").startswith("Cell 2 of 2")


def test_a_slider_keeps_home_and_end(open_page):
    page = open_page("snake", "3")
    page.press("#zoom", "Home")
    assert (page.input_value("#zoom"), page.input_value("#step")) == ("-1", "25")


def test_nothing_plays_without_a_path(open_page):
    page = open_page("snake", "1x5 loop")
    page.keyboard.press(" ")
    assert page.is_disabled("#play") and page.inner_text("#play") == "Watch"


def test_the_start_stands_out_on_a_dark_page(open_page):
    def luminance(colour):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
        return 0.05 + sum(a * b for a, b in zip(linear, [0.2126, 0.7152, 0.0722]))

    page = open_page("snake", "3")
    page.emulate_media(color_scheme="dark")
    paper = map(
        int, re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).background"))[:3]
    )
    assert luminance(page.evaluate("colourAt(0)")) > 4.5 * luminance(paper)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (390, 844), (667, 375), (844, 390)])
def test_it_fits_a_phone(open_page, width, height):
    page = open_page("snake-cube", "king")
    page.set_viewport_size({"width": width, "height": height})
    drawing = page.locator("canvas").bounding_box()
    assert min(drawing["width"], drawing["height"]) >= 280
    for control in page.locator("button, input").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height
