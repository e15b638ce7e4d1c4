"""The web page keeps people's work, and solves what it shows."""

import base64
import json
import random
import re

import pytest
from user import PASTE, ROWS, TITLES, hard_cubes, link, program

# The address follows a little behind, and this is what it will be.
LINK = "return JSON.parse(sessionStorage[`state of ${location.pathname}`]).hash"
FIELDS = "return [...document.querySelectorAll('.field input')].map((it) => it.value)"
IS_OFF = "return arguments[0].getAttribute('aria-disabled') === 'true'"
CLEAR_RECORDS = """
    const done = arguments[0];
    const clear = ({ target }) => {
        const transaction = target.result.transaction("records", "readwrite");
        transaction.objectStore("records").clear();
        transaction.oncomplete = () => done();
    };
    const hasArrived = () => !JSON.parse(sessionStorage[`work at ${location.pathname}`]).waiting[0];
    const wait = () => hasArrived() ? (indexedDB.open("puzzles").onsuccess = clear) : setTimeout(wait, 20);
    wait();
"""


def place_of(user):
    return json.loads(base64.urlsafe_b64decode(user.script(LINK)[3:] + "=="))


def game_of(place):
    return place["input"], place.get("position")


def fields_of(puzzle, instance):
    """What the editor's fields hold for an instance."""
    match puzzle:
        case "snake" | "snake-cube":
            return [1] * (3 - len(instance["box"])) + instance["box"]
        case "cube-stack":
            return [it for cube in zip(*(instance[f"c{n}"] for n in "1234")) for it in cube]
        case "card-flip":
            return [" ".join(map(str, instance[row])) for row in ["fronts", "backs"]]
    return []


def check_what_is_shown(user, place):
    puzzle, text = place["puzzle"], place["input"]
    assert user.text("h1") == TITLES[puzzle]
    if place["view"] == "edit" and not user.all("[aria-invalid=true]"):
        instance = json.loads(program("import", puzzle, "-", input=text).stdout)["input"]
        assert user.script(FIELDS) == [str(it) for it in fields_of(puzzle, instance)]
    if place["view"] == "answer" and "unpainted" not in text:
        assert user.text("h2") == program("solve", puzzle, "-", input=text).stdout.splitlines()[0]
    if place["view"] == "play" and puzzle.startswith("snake"):
        assert len(user.all(".square.used")) == len(place.get("position", []))


@pytest.mark.parametrize("seed", [1, 2])
def test_after_anything_the_board_shows_the_input_and_undo_reaches_every_state(user, seed):
    rng, place = random.Random(seed), place_of(user)
    # Each puzzle's games, up to the present one, and where the page is in the browser's history.
    games, back, ahead = {"snake": [game_of(place)]}, 0, 0
    for _ in range(70):
        before = place
        kind = rng.choice(["tap"] * 5 + ["view", "view", "type", "type", "go", "go", "other"])
        if kind == "tap" and place["view"] != "answer":
            user.script("arguments[0].click()", rng.choice(user.all("section button")))
        elif kind == "type" and (labels := user.all(".field span")):
            user.fill(rng.choice(labels).get_property("textContent"), rng.choice("2233x"))
        elif kind == "go" and back + ahead > 0:
            step = rng.choice([-1] * back + [1] * ahead)
            user.go(step)
            back, ahead = back + step, ahead - step
        elif kind == "other":
            rng.choice([user.reload, lambda: user.tap("New")])()
        else:
            user.tap(rng.choice(["Play", "Enter your own", "Solve"] * 3 + [*TITLES.values()]))
        user.settle()
        place = place_of(user)
        has_moved = any(place[key] != before[key] for key in ["puzzle", "view"])
        if has_moved and (kind != "go" or back + ahead == 0):
            back, ahead = back + 1, 0
        past = games.setdefault(place["puzzle"], [game_of(place)])
        if past[-1] != game_of(place):
            assert kind in ["tap", "type", "other"], "only the user changes a game"
            past.append(game_of(place))
        check_what_is_shown(user, place)
    user.reload()
    for puzzle, past in games.items():
        user.tap(TITLES[puzzle])
        if user.all("[aria-invalid=true]"):
            user.tap("Put it back")
        for game in reversed(past):
            assert game_of(place_of(user)) == game
            user.tap("Undo")
        assert user.script(IS_OFF, user.button("Undo"))


def test_back_does_not_discard_a_toy(user):
    user.tap("Snake Cube", "Enter your own", "Start a chain", "Turn", "Straight")
    user.go(-1)
    user.tap("Enter your own")
    assert len(user.all(".cube")) == 4
    user.tap("Undo")
    assert len(user.all(".cube")) == 3


def test_a_reload_straight_after_a_change_leaves_the_history_whole(user):
    user.tap("Cards", "Solve", "Snake")
    user.go(-1)
    user.tap("Enter your own", "New")
    dealt = place_of(user)["input"]
    user.reload()
    user.go(-1)
    assert place_of(user)["input"] == dealt


def test_tapping_along_a_run_cube_by_cube_takes_nothing_back(user):
    user.tap("Snake Cube", "(0, 0, 0)", "(0, 0, 1)", "(0, 0, 2)", "(0, 0, 1)")
    assert len(user.all(".square.used")) == 3


def test_a_large_table_outlasts_a_reload(user):
    # More than the tab's own storage holds.
    deck = json.dumps({"fronts": [1999] * 600_000, "backs": [2000] * 600_000})
    user.tap("Cards")
    user.paste_anywhere(f'{deck}\n{{"fronts": [1], "backs": [2]}}')
    user.tap("Snake")
    user.reload()
    user.go(-1)
    assert user.script(ROWS) == ["1999, proved", "1, proved"]
    user.press(user.all(".cases button")[0])
    user.sees(": 1999", "h2")


def test_a_record_that_the_browser_discards_costs_only_its_own_puzzle(user):
    user.tap("(0, 0, 0)", "Cards")
    user.paste_anywhere(json.dumps({"fronts": [1] * 5000, "backs": [2] * 5000}))
    user.driver.execute_async_script(CLEAR_RECORDS)
    user.reload()
    user.sees("discarded your earlier work on: Cards.")
    user.tap("Snake")
    assert "1 of 27" in user.text(".status")


def test_undo_after_a_reload_stays_on_the_board(user):
    user.paste_anywhere('{"box": [2, 2]}\n{"box": [3, 3]}')
    user.tap("Play", "(0, 0", "(0, 1")
    user.reload()
    user.tap("Undo")
    assert place_of(user)["view"] == "play"


def test_a_field_that_is_left_by_back_changes_only_its_own_puzzle(user):
    user.tap("Enter your own", "Snake Cube", "Enter your own")
    user.script("arguments[0].select()", user.all(".field input")[0])
    user.all(".field input")[0].send_keys("5")
    user.go(-2)
    assert user.text("h1") == "Snake" and user.script(FIELDS) == ["3", "3", "3"]


def test_a_refused_field_does_not_displace_a_pasted_text(user):
    user.tap("Enter your own")
    user.all("textarea")[0].send_keys("2x2x5")
    user.fill("Rows", "0")
    user.tap("Put it back", "Solve")
    assert "2×2×5" in user.text("h2")


def test_a_denial_of_storage_is_told(user):
    user.script("Storage.prototype.setItem = () => { throw new Error('denied') }")
    user.tap("(0, 0, 0)")
    assert "a reload may lose it" in user.text(".dock") and "1 of 27" in user.text(".status")


def test_a_skipped_case_far_down_a_table_keeps_its_best_and_bound(user):
    easy = '{"c1": [1], "c2": [1], "c3": [1], "c4": [1]}\n'
    user.tap("Cube stack")
    user.script(PASTE, easy * 600 + hard_cubes() + easy)
    user.until(lambda: re.search("case 601 .* Best so far", user.text(".dock")))
    user.press(user.button("Stop"))
    user.sees("Case 601 had a best of")
    user.reload()
    user.tap("Go on without waiting for case")
    assert "not proved (bound" in user.script(ROWS)[-1]


def test_a_refused_field_blocks_solve_until_it_is_mended(user):
    user.tap("Enter your own")
    user.fill("Rows", "0")
    user.tap("(0, 0, 0)", "Solve", "Solve")
    user.reload()
    user.tap("Solve")
    assert user.all(".problem") and not user.all("h2") and user.script(FIELDS) == ["3", "0", "3"]
    user.fill("Rows", "2")
    user.tap("Solve")
    assert "3×2×3: 18 of 18" in user.text("h2")


def test_what_is_typed_outlasts_a_reload_and_is_solved(user):
    user.tap("Enter your own")
    user.all("textarea")[0].send_keys("2x2x5")
    user.reload()
    user.tap("Solve")
    assert "2×2×5" in user.text("h2")


def test_a_text_goes_to_another_puzzle_only_by_a_tap(user):
    user.drop("cubes.txt", b"c1 = [1, 1]\nc2 = [2, 1]\nc3 = [1, 2]\nc4 = [2, 2]\nReturns: 1\n")
    user.sees("As Cube stack", ".choices")
    assert user.text("h1") == "Snake" and user.all(".problem")
    user.tap("As Cube stack")
    user.sees("1 passed")
    assert user.text("h1") == "Cube stack"
    user.paste_anywhere("2 2 2 2 2 2 2")
    assert user.text("h1") == "Cube stack" and "As Snake\n" in user.text(".choices")
    user.tap("As Snake Cube")
    assert user.text("h1") == "Snake Cube" and len(user.all(".cube")) == 8


def test_a_pasted_link_opens_and_a_made_one_names_no_folder(user):
    hash = link(puzzle="card-flip", view="answer", input="[7] [8]")
    user.paste_anywhere(f"See https://example.org/puzzles.html#{hash}.")
    assert user.text("h2").endswith(": 7")
    user.tap("Link")
    assert user.all(".link")[0].get_property("value").startswith(f"{user.page.name}#v1.")
    user.open(f"{hash}).")
    assert user.text("h2").endswith(": 7")


def test_a_warning_stands_beside_the_answer(user):
    user.tap("Instant Insanity", "Enter your own")
    user.press(user.all(".palette button")[4])
    user.tap("Cube 1, top")
    warning = user.text(".view .notes")
    user.tap("Solve")
    assert warning and warning in user.text()


def test_the_ends_go_only_after_a_word_and_a_loop_is_closed(user):
    user.paste('{"box": [2, 2], "start": [0, 0]}')
    user.sees("Tap the start")
    user.tap("Enter your own", "Loop")
    assert user.all(".square.start")
    user.tap("Make it a loop", "Solve")
    assert len(user.all(".square i")) == 8
