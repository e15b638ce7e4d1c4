"""What we write for other programs, read by those programs."""

import subprocess

import manifold3d
import pytest
import trimesh


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["snake", "5"],
        ["snake", "1x1"],
        ["snake", "6x8 loop"],
        ["snake", "3x4x5 loop", "--pitch", "10", "--diameter", "9.5"],
        ["snake", "3 loop"],
        ["snake", "11 loop"],
        ["snake-cube", "usual"],
    ],
)
def test_models_are_one_clean_solid(tmp_path, arguments):
    file = tmp_path / "model.stl"
    run("puzzle", "draw", *arguments, "--output", file)
    mesh = trimesh.load_mesh(file)
    assert mesh.is_volume and mesh.nondegenerate_faces().all()
    solid = manifold3d.Manifold(
        manifold3d.Mesh(mesh.vertices.astype("f4"), mesh.faces.astype("u4"))
    )
    assert len(solid.decompose()) == 1
    assert solid.genus() == int("loop" in arguments[1])


def test_a_slicer_takes_the_model_as_it_is(tmp_path):
    model, gcode = tmp_path / "snake.stl", tmp_path / "snake.gcode"
    run("puzzle", "draw", "snake", "5", "--output", model)
    info = run("prusa-slicer", "--info", model)
    assert "manifold = yes" in info and "number_of_parts =  1" in info
    run("prusa-slicer", "--export-gcode", "--support-material", "--output", gcode, model)
    assert gcode.read_text().count(";LAYER_CHANGE") > 200


@pytest.mark.parametrize("puzzle", ["card-flip", "cube-stack"])
def test_oj_runs_generated_files(tmp_path, puzzle):
    run("puzzle", "generate", puzzle, "--cases", "12", "--out", tmp_path)
    test = ["oj", "test", "--directory", tmp_path, "--command"]
    # The hard cases are written beside the twelve.
    cases = len(list(tmp_path.glob("*.in")))
    report = run(*test, f"puzzle solve {puzzle} --format answer")
    assert cases >= 12 and f"test success: {cases} cases" in report
    assert subprocess.run([*test, "echo 1"], capture_output=True, check=False).returncode == 1


def test_oj_judges_a_snake_by_check(tmp_path):
    run("puzzle", "generate", "snake", "--cases", "8", "--out", tmp_path)
    test = ["oj", "test", "--directory", tmp_path, "--judge-command", "puzzle check snake", "-c"]
    assert "test success: 8 cases" in run(*test, "puzzle solve snake --format cells")
    for wrong in ["true", "echo nonsense", "echo 0 0 0"]:
        ran = subprocess.run([*test, wrong], capture_output=True, text=True, check=False)
        assert "0 AC / 8 cases" in ran.stdout


def test_fish_completes_puzzles_and_formats():
    def offered(line):
        return run("fish", "-c", f"puzzle completions fish | source; complete -C '{line}'").split()

    assert "snake-cube" in offered("puzzle solve ")
    assert "json" in offered("puzzle solve snake 5 --format ")
    assert "README.md" not in offered("puzzle solve snake 5 --format ")
    assert "README.md" in offered("puzzle solve snake REA")
