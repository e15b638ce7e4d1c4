"""The web page stays on the user's puzzle, solves one input, and never loses a result."""

import json
import re

import pytest
from selenium.webdriver.support.select import Select
from user import ROWS, hard_cubes, link, program

FIGURES = r"(?:est so far|best of)\D+(\d+)\D+(\d+)"
# Once all that the page has stored has arrived in the database, makes that old, or clears it, or neither.
IN_DATABASE = """
    const [change, done] = arguments;
    const hasArrived = () => !JSON.parse(sessionStorage[`work at ${location.pathname}`]).waiting[0];
    const run = ({ target }) => {
        const transaction = target.result.transaction(["records", "tabs"], "readwrite");
        const [tabs, records] = ["tabs", "records"].map((it) => transaction.objectStore(it));
        if (change === "cleared") [tabs, records].forEach((it) => it.clear());
        tabs.getAll().onsuccess = ({ target }) => {
            if (change === "old") target.result.forEach((it) => tabs.put({ ...it, usedAt: 0 }));
        };
        transaction.oncomplete = () => done(target.result.close());
    };
    const wait = () => hasArrived() ? (indexedDB.open("puzzles").onsuccess = run) : setTimeout(wait, 20);
    wait();
"""
OVERFLOWS = """return [...document.querySelectorAll(".square.used span")].filter((disc) => {
    const range = document.createRange();
    range.selectNodeContents(disc);
    return range.getBoundingClientRect().width > disc.getBoundingClientRect().width;
}).length"""
IS_IN_SIGHT = """
    const {x, y, width, height} = arguments[0].getBoundingClientRect();
    return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2));
"""


def figures(text):
    return tuple(map(int, re.search(FIGURES, text).groups()))


def large_deck(number):
    return json.dumps({"fronts": [number] * 600_000, "backs": [number + 1] * 600_000})


def test_a_text_in_an_editor_gets_the_error_of_that_puzzle(user):
    user.tap("Cards")
    user.paste("[1,2,4,4,7]\n[1,3,4,13]")
    user.sees("5 fronts but 4 backs", ".problem")
    assert user.text("h1") == "Cards" and not user.all(".choices")
    user.reload()
    assert user.all("textarea[aria-invalid=true]") and "5 fronts" in user.text(".problem")
    user.all("textarea")[0].send_keys(" ")
    user.settle()
    assert not user.all(".problem, [aria-invalid=true]")


def test_a_puzzle_that_nearly_reads_a_paste_is_offered(user):
    user.tap("Cards")
    user.paste_anywhere("3,3,3,3,2,2,2,3,3,2,2,3,2,3,2,2")
    assert user.text("h1") == "Cards" and user.all(".problem")
    user.tap("As Snake Cube, with a slip to mend")
    assert user.text("h1") == "Snake Cube" and "run lengths" in user.text(".problem")
    assert user.all("textarea")[0].get_property("value").startswith("3,3,3")


def test_a_table_with_an_extra_column_is_offered_too(user):
    user.paste_anywhere("fronts,backs,who\n1,2,3\n3,3,3")
    user.tap("As Cards, with a slip to mend")
    assert user.text(".names span") == "who"


def test_a_damaged_link_in_the_box_blocks_solve(user):
    user.paste(link(puzzle="snake", view="play", input="4")[:-5])
    user.sees("damaged", ".problem")
    user.tap("Solve")
    assert not user.all("h2")


def test_a_stored_input_that_is_refused_goes_to_the_box(user):
    user.tap("Cards", "Snake")
    user.script("""
        const key = `work at ${location.pathname}`, work = JSON.parse(sessionStorage[key]);
        work.session.desks["card-flip"].game.input = "[1,2] [3]";
        sessionStorage[key] = JSON.stringify(work);
    """)
    user.reload()
    user.tap("Cards")
    assert user.all("textarea")[0].get_property("value") == "[1,2] [3]" and user.all(".problem")


def test_unknown_names_are_explained_by_choices(user):
    user.tap("Cube stack")
    user.drop("cubes.csv", b"Satz,a,o,e,i,Preis\nx,1,2,3,4,9\ny,1,1,1,1,8\n")
    user.sees("Preis", ".names")
    assert "--" not in user.text(".dock") and "c2" not in user.text(".dock")
    meanings = ["case", "front", "right", "back", "left", "leave it out"]
    for menu, meaning in zip(user.all(".names select"), meanings, strict=True):
        Select(menu).select_by_value(meaning)
    user.tap("Read it so")
    user.reload()
    user.tap("Link")
    user.open(user.all(".link")[0].get_property("value").split("#")[1])
    assert user.script(ROWS) == ["1, proved"] * 2


def test_a_message_has_the_words_of_the_editor(user):
    user.tap("Cube stack", "Enter your own")
    user.fill("Cube 0, right", "0")
    assert "Right of cube 0 is 0" in user.text(".problem")


def test_several_files_are_one_table(user):
    user.drop("10.txt", b"2x2\n3x3", "2.in", b"3", "2.out", b"25")
    user.sees("3 cases. Checked: 1 passed, 0 failed", ".tally")
    assert user.script(ROWS) == ["25, proved", "4, proved", "7, proved"]
    user.drop("a.txt", b"2x2", "b.txt", b"2x0")
    user.sees("Line 1 of b.txt", ".problem")


def test_a_link_is_found_among_other_lines(user):
    hash = link(puzzle="card-flip", view="answer", input="[7] [8]")
    user.paste_anywhere(f"Hello,\nsee puzzles.html#{hash}\nand tell me.")
    assert user.text("h2").endswith(": 7")


@pytest.mark.parametrize("is_typed_first", [True, False])
def test_loop_and_the_box_make_one_input(user, is_typed_first):
    user.tap("Enter your own", *["Loop"][is_typed_first:])
    user.all("textarea")[0].send_keys("2x2x5")
    user.tap(*["Loop"][:is_typed_first], "Solve")
    assert user.text("h2") == program("solve", "snake", "2x2x5 loop").stdout.splitlines()[0]
    assert "Loop is still on" in user.text(".notes")


def test_nothing_else_is_solved_while_a_text_is_refused(user):
    user.tap("Snake Cube", "Solve", "Play")
    user.paste("3 3 3 3 2 2 2 3 3 2 2 3 2 3 2 2")
    user.sees("run lengths", ".problem")
    user.go(-1)
    user.tap("Solve")
    assert not user.all("h2") and "run lengths" in user.text(".problem")
    user.go(-2)
    assert not user.all("h2")


def test_the_loop_question_ends_with_any_change(user):
    user.paste('{"box": [3, 3], "start": [0, 0]}')
    user.sees("Tap the start")
    user.tap("Enter your own", "Loop")
    assert user.all(".question")
    user.tap("(1, 1")
    assert not user.all(".question")


def test_a_result_never_gets_worse(user):
    cubes = json.loads(hard_cubes())
    user.tap("Cube stack")
    user.paste(json.dumps({"input": cubes, "answer": 5}))
    user.sees("2 s. Best so far", ".job")
    user.tap("Stop")
    best, bound = figures(user.text(".view"))
    user.tap("Go on without waiting for case")
    assert "1 failed" in user.text(".tally")
    for start in [lambda: user.all(".cases button")[0], lambda: user.button("Solve")]:
        user.press(start())
        user.sees("Best so far", ".job")
        seen = figures(user.text(".job"))
        assert seen[0] >= best and seen[1] <= bound
        user.tap("Stop")
        best, bound = figures(user.text(".reason"))
        assert best >= seen[0] and bound <= seen[1]
    user.tap("Show the best so far")
    assert int(user.text("h2").split()[2]) >= best
    assert int(re.findall(r"\d+", user.text(".reason"))[-1]) <= bound


def test_a_stopped_count_is_kept(user):
    user.paste("5x5x5")
    user.sees("Tap any cell")
    user.tap("Solve")
    user.press(user.button("Count the solutions"))
    user.sees("At least", ".job")
    user.tap("Stop", "Play")
    user.reload()
    user.tap("Solve")
    assert "At least" in user.text(".count")


def test_a_closed_connection_is_opened_again(user):
    user.script("""
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...all) {
            IDBDatabase.prototype.transaction = transaction;
            this.close();
            return this.transaction(...all);
        };
    """)
    user.tap("Cards")
    user.paste_anywhere(large_deck(7))
    user.reload()
    assert user.text("h2").endswith(": 7")


@pytest.mark.usefixtures("chromium_only")
@pytest.mark.parametrize("ageing", ["old", "cleared"])
def test_a_tab_that_is_used_keeps_its_work(user, ageing):
    user.tap("Cards")
    user.paste_anywhere(large_deck(7))
    user.driver.execute_async_script(IN_DATABASE, ageing)
    user.script("const { now } = Date; Date.now = () => now() + 5000")
    user.tap("Play", "Solve")
    user.driver.execute_async_script(IN_DATABASE, "")
    first = user.driver.current_window_handle
    user.driver.switch_to.new_window("tab")
    user.open()
    user.driver.close()
    user.driver.switch_to.window(first)
    user.reload()
    assert user.text("h2").endswith(": 7")


def test_a_stored_set_opens_though_its_colours_are_alike(user):
    cubes = '{"cubes":[[["r","R"],["r","r"],["r","r"]]]}'
    user.open(link(puzzle="instant-insanity", view="edit", input=cubes))
    assert "2 colours for 1 cube" in user.text(".view .notes")
    fills = [it.value_of_css_property("background-color") for it in user.all(".palette button")]
    assert len(set(fills)) == len(fills)


@pytest.mark.parametrize("box", ["16x16", "26x26"])
def test_numbers_fit_their_discs(user, box):
    user.open(link(puzzle="snake", view="answer", input=box))
    assert len(user.all(".square.used")) > 200 and user.script(OVERFLOWS) == 0


def test_a_hint_and_the_latest_row_come_into_sight(user):
    user.open(link(puzzle="snake", view="play", input='{"box":[40,4],"start":[39,0]}'))
    user.script("arguments[0].click()", user.button("Hints"))
    user.until(lambda: any(user.script(IS_IN_SIGHT, it) for it in user.all(".starred")))
    user.paste_anywhere("2x2..80")
    user.press(user.all(".cases button")[60])
    user.settle()
    user.tap("Back to the table")
    user.until(lambda: user.script(IS_IN_SIGHT, user.all(".cases button")[60]))


def test_the_instructions_come_in_the_order_of_use(user):
    user.tap("Snake Cube", "Solve")
    assert "3, 3 cubes" in user.text(".start") and user.all(".start + .halves")
    user.tap("Instant Insanity", "Solve")
    assert "must show these four colours" in user.text() and "Tip" not in user.text()
    user.press(user.all("summary")[0])
    assert "First hold each cube so" in user.text() and "mirror image" in user.text()
