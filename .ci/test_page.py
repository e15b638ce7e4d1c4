"""The web page, opened from disk in Chromium, Firefox and WebKit."""

import json
import re
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from user import ROWS, TITLES, hard_cubes, link, program

FIXTURES = Path(__file__).parent.parent / "fixtures"


# The colour that is drawn in the middle of each cube of the tower, and a column of the table.
FACING = """return [...document.querySelectorAll(".tower")].map((cell) => {
    cell.scrollIntoView({block: "center"});
    const {x, y, width, height} = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).textContent;
})"""
COLUMN = """return [...document.querySelectorAll(".stack tbody tr")].map(
    (row) => row.querySelectorAll(".face span")[arguments[0]].textContent)"""


@pytest.mark.parametrize("puzzle", sorted(folder.name for folder in FIXTURES.iterdir()))
def test_the_committed_page_gives_the_answers_of_the_program(user_of_committed_page, puzzle):
    user, lines = user_of_committed_page, (FIXTURES / puzzle / "published.jsonl").read_text()
    cases = [json.loads(line) for line in lines.splitlines() if line.startswith("{")]
    # Counts would only make it slow.
    kept = [
        {key: case[key] for key in ["name", "input", "answer"] if key in case} for case in cases
    ]
    text = "\n".join(json.dumps(case) for case in kept)
    solved = program("solve", puzzle, "-", "--format", "table", input=text).stdout
    expected = [f"{row.split(chr(9))[1]}, proved" for row in solved.splitlines()[1:]]
    user.tap(TITLES[puzzle])
    user.paste(text)
    user.sees(" passed, 0 failed.", ".tally")
    assert user.script(ROWS) == expected, "the page is stale: run `cargo xtask web`"


@pytest.mark.parametrize("puzzle", TITLES)
def test_each_puzzle_has_the_same_controls(user, puzzle):
    user.tap(TITLES[puzzle], "Solve")
    first = user.text(".view")
    assert user.text("h2") and not user.all(".unproved")
    user.tap("New", "Solve")
    second = user.text(".view")
    assert second != first
    user.tap("Undo", "Solve")
    assert user.text(".view") == first
    user.tap("Redo", "Solve", "Link")
    user.open(user.all(".link")[0].get_property("value").split("#")[1])
    assert user.text(".view") == second
    assert user.script("return performance.getEntriesByType('resource').length") <= 1


def test_a_snake_is_played_to_the_end_with_hints(user):
    user.tap("(1, 2, 0)", "(1, 2, 1)", "(1, 2, 2)")
    assert "That goes straight on" in user.text(".problem")
    user.tap("Hints")
    assert "Take back 1 step" in user.text(".hint")
    user.tap("Take back")
    for _ in range(24):
        user.press(user.all("[aria-label$=hint]")[0])
        user.settle()
    assert "Solved! 25 of 27" in user.text(".won")


def test_a_box_is_entered(user):
    user.tap("Enter your own")
    user.fill("Layers", "2")
    user.tap("(0, 1, 1)", "Start", "(0, 0, 0)", "Solve", "Count the solutions")
    box = '{"box":[2,3,3],"blocked":[[0,1,1]],"start":[0,0,0]}'
    assert user.text("h2") == program("solve", "snake", box).stdout.splitlines()[0]
    counts = json.loads(program("count", "snake", box, "--format", "json").stdout)
    assert f"are {counts['distinct']:,} different" in user.text(".count")
    assert f"mirrored copies, there are {counts['raw']:,}." in user.text(".count")
    user.paste_anywhere("3x3x3")
    user.tap("Solve", "Count the solutions")
    assert "reversed copies, there are 22,176" in user.text(".count")


def test_a_typo_is_marked_on_the_chain_and_mended_by_a_tap(user):
    user.tap("Snake Cube", "Enter your own", "cube 4,", "Solve")
    assert user.text("h2").endswith(": no")
    user.tap("cube 4, turn, make cube 4 a straight")
    assert user.text("h2").endswith(": yes")
    assert "make cube 4 a straight" in user.text(".mended") and user.text(".changed") == "4"
    user.press(user.in_viewer("forward"))
    user.reload()
    assert len(user.all(".square:not(.ahead)")) == 5
    assert user.in_viewer("status").text.startswith("Move 2 of 17")


def test_cubes_are_painted_and_their_obstacle_is_marked(user):
    user.tap("Instant Insanity")
    user.paste("RR RR RR / RR RR RG")
    user.sees("Cube 2 shows colour R on the front side")
    assert len(user.all(".clash")) == 8
    user.tap("Solve")
    assert len(user.all(".obstacle")) == 2
    user.tap("Enter your own")
    user.press(user.all(".palette button")[1])
    user.tap(*(f"Cube 2, {side}" for side in ["front", "right", "back", "left"]), "Play")
    assert user.all(".won") and not user.all(".clash")


def test_a_table_of_colours_and_two_rows_of_numbers(user):
    user.tap("Cube stack", "Enter your own")
    user.fill("Cube 0, front", "x")
    assert "Expected a whole number" in user.text(".problem")
    user.tap("Cards", "Enter your own")
    user.fill("Fronts", "1 2")
    user.tap("Solve")
    assert "2 fronts but 5 backs" in user.text(".problem") and not user.all("h2")
    user.fill("Backs", "3, 2")
    user.tap("Play", "card 0")
    assert "The smallest good number is 1" in user.text(".won")


@pytest.mark.parametrize("title", ["Instant Insanity", "Cube stack"])
def test_hints_lead_to_a_best_stack_and_the_tower_follows(user, title):
    user.tap(title, "Hints")
    while not user.all(".won"):
        user.press(user.all(".hinted")[0])
        user.settle()
    for side in range(4):
        user.until(lambda side=side: user.script(FACING) == user.script(COLUMN, side))
        user.tap("Look at the side to the right")


def test_the_keyboard_alone_plays(user):
    keys = ActionChains(user.driver)
    for _ in range(20):
        keys.send_keys(Keys.TAB).perform()
        if "square" in user.driver.switch_to.active_element.get_attribute("class"):
            break
    keys.send_keys(Keys.ENTER, Keys.RIGHT, Keys.ENTER, Keys.DOWN, Keys.ENTER).perform()
    user.sees("3 of 27 cells")
    keys.key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    user.sees("2 of 27 cells")
    user.script("dispatchEvent(new KeyboardEvent('keydown', {key:'я', code:'KeyZ', ctrlKey:true}))")
    user.sees("1 of 27 cells")


def test_reload_and_back_keep_the_state(user):
    user.tap("Cards")
    user.script("for (let i = 0; i < 301; i++) document.querySelectorAll('.card')[1].click()")
    user.settle()
    user.reload()
    assert user.all(".won")
    user.tap("Snake", "(0, 0, 0)")
    user.driver.back()
    user.sees("Solved!")
    user.tap("Undo")
    assert not user.all(".won")
    user.tap("Snake")
    assert "1 of 27" in user.text(".status")


def test_links_that_a_release_made_open(user):
    for line in (Path(__file__).parent / "released-links.txt").read_text().splitlines():
        hash, status = line.split(" ", 1)
        user.script("location.hash = arguments[0]", hash)
        user.sees(status, ".status")


def test_a_link_of_version_1_opens(user):
    for place, words in [
        ({"puzzle": "snake", "input": '{"box":[2,2]}', "position": [[0, 0], [0, 1]]}, "2 of 4"),
        ({"puzzle": "snake-cube", "position": [[0, 0, 0], [0, 0, 1], [0, 0, 2]]}, "to cube 5"),
        ({"puzzle": "card-flip", "input": "[1] [2]", "position": [0]}, "number is 1"),
        (
            {"puzzle": "cube-stack", "input": "{1,1} {2,2} {3,3} {4,4}"}
            | {"position": [[1, 2, 3, 4], [2, 3, 4, 1]]},
            "2 of 2 cubes",
        ),
        (
            {"puzzle": "instant-insanity", "input": "RG RG RG / RG RG RG"}
            | {"position": [[0, 1, 2, 3, 4, 5], [2, 3, 0, 1, 4, 5]]},
            "Solved!",
        ),
    ]:
        user.script("location.hash = arguments[0]", link(view="play", **place))
        user.sees(words, ".status")


@pytest.mark.parametrize(
    ("hash", "cause"),
    [
        (link(puzzle="snake", view="play", input="4")[:-5], "damaged or cut short"),
        ("v2.abc", "newer version"),
        ("v1." + "A" * 60_000, "over 60000 characters"),
        (link(puzzle="<b>chess</b>", view="play"), "no such puzzle"),
        (link(puzzle="snake", view="play", position=[[0, 0, 0], [9, 9, 9]]), "do not fit"),
    ],
    ids=["cut", "version", "oversized", "puzzle", "position"],
)
def test_a_broken_link_gives_a_message_and_a_puzzle(user, hash, cause):
    user.open(hash)
    assert cause in user.text(".problem") and len(user.all(".square")) == 27


def test_a_file_gives_a_table_in_which_names_stay_text(user):
    user.drop("boxes.csv", "name,box,answer\r\n<b>é</b>,2x2,4\r\nb,3,26\r\n".encode("utf-16"))
    user.sees("1 passed, 1 failed")
    assert "<b>é</b>" in user.text(".cases") and not user.all(".cases b")
    assert "expected 26, got 25" in user.text(".failed")
    user.press(user.all(".cases button")[1])
    user.sees("25 of 27", "h2")
    user.tap("Back to the table")
    assert user.text(".cases tbody tr:last-child td:nth-child(3)") == "26"


def test_an_error_is_that_of_the_program_and_keeps_what_was_typed(user):
    user.paste("3x0x3")
    message = program("solve", "snake", "3x0x3").stderr.splitlines()[0].split(": ", 2)[2]
    user.sees(f"Line 1: {message}", ".problem")
    user.reload()
    assert user.all("textarea")[0].get_property("value") == "3x0x3"


def test_long_work_shows_its_best_and_stops(user):
    user.tap("Cube stack")
    user.paste(hard_cubes())
    user.sees("Best so far", ".job")
    user.tap("Stop", "Cards", "Cube stack")
    user.reload()
    assert "Not proved. The best so far was" in user.text(".reason")
    user.tap("Show the best so far")
    assert user.text("h2").startswith("Tallest stack") and "Not proved" in user.text(".unproved")


@pytest.mark.usefixtures("chromium_only")
def test_a_lack_of_memory_gives_a_fresh_engine(user):
    user.paste("2x2..900000")
    user.sees("a fresh one has taken over", ".problem")
    assert user.all("textarea")[0].get_property("value") == "2x2..900000"
    user.tap("Empty the box", "Solve")
    assert "25 of 27" in user.text("h2")


@pytest.mark.usefixtures("chromium_only")
def test_files_are_those_of_the_program(user, downloads, tmp_path):
    user.tap("Solve")
    for label, name in [("Picture (SVG)", "snake.svg"), ("3D model (STL)", "snake.stl")]:
        user.tap(label)
        user.until((downloads / name).exists)
        program("draw", "snake", "3", "--output", tmp_path / name)
        assert (downloads / name).stat().st_size == (tmp_path / name).stat().st_size


@pytest.mark.usefixtures("chromium_only")
@pytest.mark.parametrize("title", TITLES.values())
def test_every_view_fits_a_phone_and_names_its_controls(user, title):
    phone = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False}
    user.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    user.driver.execute_cdp_cmd("Emulation.setScrollbarsHidden", {"hidden": True})
    try:
        for view in ["Play", "Enter your own", "Solve"]:
            user.tap(title, view)
            assert user.script("return document.documentElement.scrollWidth") <= 360, view
            controls = user.all(":is(button, input, textarea):not(details:not([open]) *)")
            assert all(it.accessible_name for it in controls), view
    finally:
        user.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_solve_takes_what_was_entered_last(user):
    user.tap("Enter your own")
    user.all("textarea")[0].send_keys("2x2x5")
    user.tap("Solve")
    assert "2×2×5" in user.text("h2")
    user.tap("Cards")
    user.paste("Input: fronts = [11,12], backs = [11,13]\nOutput: 12")
    user.sees("1 passed")
    user.tap("Solve")
    assert user.text("h2").endswith(": 12")
    user.tap("Snake", "Enter your own")
    assert user.all("textarea")[0].get_property("value") == "2x2x5"


def test_a_hard_case_of_a_table_can_be_passed_over(user):
    user.tap("Cube stack")
    user.paste(hard_cubes() + '{"c1":[1],"c2":[2],"c3":[3],"c4":[4]}')
    user.sees("Best so far", ".job")
    user.tap("Stop")
    best, bound = re.search(r"best of (\d+) and a bound of (\d+)", user.text()).groups()
    user.press(user.all(".view .button")[0])
    user.sees("2 cases.", ".tally")
    hard, easy = user.script(ROWS)
    assert hard == f"{best}, not proved (bound {bound})" and easy == "1, proved"
    user.reload()
    assert user.script(ROWS) == [hard, easy]


def test_a_tap_on_a_board_that_is_being_left_does_nothing(user):
    user.script(
        "for (const it of ['nav :last-child', '.square']) document.querySelector(it).click()"
    )
    user.settle()
    assert user.all(".card") and not user.all(".problem")


def test_the_notices_name_what_is_bundled(user):
    notices = user.script("return document.querySelector('.notices').textContent")
    assert all(name in notices for name in ["Preact", "simdutf8", "batsat", "Masaki Hara"])
    assert "Ethiraric" in notices and "DirectXMath" in notices
