"""Lessons in one file, answers, and their marks."""

import csv
import re
from pathlib import Path

import pytest

import antomata
from antomata.models.core.own.loading import example_source
from antomata.models.core.registry import start
from antomata.models.experiments.store.files import experiment_from
from antomata.models.teaching.answers import Answer, read_answer, write_answer
from antomata.models.teaching.lessons import lesson_paths, read_lesson
from antomata.models.teaching.writing import lesson_text, write_lesson
from tests.methods import GREEDY, TWO_OPT, learner, telltale, written

PAGE = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text("utf-8")
LESSON = re.search(r"````markdown\n(.*?)````", PAGE, re.DOTALL)[1]
RULES = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


def hand_in(folder, student, lesson, source, predictions=(2,), **method):
    name = re.search(r'name = "(.+)"', source)[1] if source else "fila"
    answer = Answer(
        student=student,
        lesson=lesson,
        predictions=predictions,
        method={"method": name} | method,
        source=source,
    )
    write_answer(answer, folder / f"{student.strip('=')}.answer")


def test_the_manual_s_lesson_has_its_parts(tmp_path):
    lesson = read_lesson(written(tmp_path, LESSON, "peaks.lesson"))
    (question,) = lesson.questions
    assert (question.right, question.replies[1]) == (1, "") and question.replies[0].startswith(
        "The valley"
    )
    assert (lesson.script.pauses[0].step, lesson.script.goals[0].below) == (500, 0.03)
    assert lesson.setup().runs == 20 and "toml" not in lesson.explanation


def test_a_lesson_s_file_holds_its_map_and_picture_and_students_get_no_rules(tmp_path):
    cities, picture = (
        written(tmp_path, "x,y\n0,0\n3,0\n3,4\n", "towns.csv"),
        written(tmp_path, "<svg/>", "a.svg"),
    )
    setup = experiment_from({"kind": "transfer", "target": {"map": str(cities)}})
    markdown = (
        LESSON.partition("```toml")[0] + "![][picture 1]\n\n```toml marking\nseed = 4711\n```\n"
    )
    text = lesson_text(markdown, setup, [picture], tmp_path)
    cities.unlink(), picture.unlink()
    teachers, students = write_lesson(tmp_path / "class" / "round.lesson", text)
    assert "4711" in teachers.read_text() and "4711" not in students.read_text()
    lesson = read_lesson(students)
    assert "![](data:image/svg+xml;base64,PHN2Zy8+)" in lesson.explanation
    assert start(lesson.setup()).snapshot().target.points.tolist() == [[0, 0], [3, 0], [3, 4]]


def test_every_failure_is_named_in_its_own_row_and_the_rest_are_ranked(tmp_path):
    rules = RULES.replace("seconds = 20", "seconds = 6").replace("1000", "600")
    lesson = written(tmp_path, f"{LESSON}\n```toml marking\n{rules}```\n", "peaks.lesson")
    title, folder = "Two peaks", tmp_path / "answers"
    hand_in(folder, "=Ann", title, learner("return -5"), (1,))
    hand_in(folder / "late", "Bo", title, learner("return 4"))
    hand_in(folder, "Cy", title, "", shrink_rate=0.02)
    hand_in(folder, "Syntax", title, learner("return ("))
    hand_in(folder, "Loop", title, learner("while True: pass"))
    hand_in(
        folder,
        "Hog",
        title,
        learner("x = [b'x' * 2**26 for _ in range(20)]; import time; time.sleep(5)"),
    )
    hand_in(folder, "Crash", title, learner("os._exit(7)"))
    hand_in(folder, "Lost", "Another", learner())
    (folder / "Damaged.answer").write_bytes((folder / "Cy.answer").read_bytes()[:30])
    rows = antomata.mark(lesson, folder, out=tmp_path / "marks.csv")
    ranked = [
        (row["rank"], row["student"], row["predictions_right"], row["goals_met"])
        for row in rows[:3]
    ]
    assert [each[:3] for each in ranked] == [(1, "=Ann", 0), (2, "Cy", 1), (3, "Bo", 1)]
    assert (ranked[0][3], ranked[2][3]) == (0, 1)
    assert [rows[0]["score"], rows[2]["score"]] == pytest.approx([0, 0.5], abs=1e-6)
    failures = {row["file"].removesuffix(".answer"): row["error"] for row in rows[3:]}
    expected = {
        "Syntax": "line 7: SyntaxError",
        "Loop": "6 seconds",
        "Hog": "600 MB",
        "Crash": "status 7",
        "Lost": "another lesson",
        "Damaged": "not valid TOML",
    }
    assert failures.keys() == expected.keys()
    assert all(words in failures[name] for name, words in expected.items()), failures
    with (tmp_path / "marks.csv").open(newline="") as file:
        first = next(csv.DictReader(file))
    assert not first["student"].startswith("=") and first["seed"] == "4711"


@pytest.mark.parametrize(
    ("name", "source", "limit"),
    [("write-a-learner", GREEDY, 0.12), ("write-a-solver", TWO_OPT, 0.15)],
)
def test_the_manual_s_method_meets_each_assignment_and_the_example_does_not(
    tmp_path, name, source, limit
):
    lesson = read_lesson(next(path for path in lesson_paths() if name in path.name))
    hand_in(tmp_path, "Keen", lesson.title, source)
    hand_in(tmp_path, "Idle", lesson.title, example_source(lesson.setup().kind))
    keen, idle = antomata.mark(name, tmp_path, seed=5)
    assert (keen["student"], keen["goals_met"], idle["goals_met"]) == ("Keen", 1, 0)
    assert 0 < keen["score"] < limit and len({keen[f"problem_{at}"] for at in (1, 2, 3)}) == 3


def test_reading_an_answer_runs_no_code(tmp_path):
    hand_in(tmp_path, "Eve", "Two peaks", source := telltale(tmp_path / "ran"))
    assert read_answer(tmp_path / "Eve.answer").source == source
    assert not (tmp_path / "ran").exists()
