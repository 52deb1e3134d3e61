"""Each command that the manual shows is run as it is printed.

Installs, the cluster and the tuner have tests of their own.
"""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import antomata
from antomata.models.teaching.answers import Answer, write_answer
from tests.methods import GREEDY

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def commands(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
    lines = re.findall(r"^(?:antomata|uv run main\.py) +((?:run|solve|mark) .*)", blocks, re.M)
    return [shlex.split(line, comments=True) for line in lines]


@pytest.mark.timeout(600)
@pytest.mark.parametrize("page", filter(commands, PAGES), ids=lambda page: page.stem)
def test_the_commands_of_a_page_work_one_after_another(page, tmp_path, request):
    (tmp_path / "answers").mkdir()
    answer = Answer(
        lesson="Assignment: write a learner", method={"method": "my-learner"}, source=GREEDY
    )
    write_answer(answer, tmp_path / "answers" / "ada.answer")
    for words in commands(page):
        if "att532.tsp" in words:
            shutil.copy(next(request.getfixturevalue("shared_maps").rglob("att532.tsp")), tmp_path)
        command = [sys.executable, ROOT / "main.py", *words]
        assert subprocess.check_output(command, cwd=tmp_path)
        assert "--out" not in words or (tmp_path / words[words.index("--out") + 1]).exists()


def test_the_readmes_script_runs(tmp_path):
    (script,) = re.findall(r"```python\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(`+).*?\1", "", page.read_text("utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_example_tables_are_read(tmp_path):
    page = (ROOT / "docs" / "maps.md").read_text("utf-8")
    lengths = []
    for number, table in enumerate(re.findall(r"\n\n```\n(.*?)```", page, re.DOTALL)):
        (file := tmp_path / f"{number}.csv").write_text(table, "utf-8")
        lengths.append(antomata.solve(file, quiet=True).length)
    assert lengths == [pytest.approx(2 * 767, abs=3), 3 + 4 + 5]
