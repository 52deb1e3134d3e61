import pytest

from antomata.models.core.errors import InputError
from antomata.models.teaching.lessons import lesson_paths, own_lessons_folder, read_lesson

TEXT = """# Coins
Two coins.

## Predict
Which wins?
- [ ] Heads
- [x] Neither

## Watch
The table.

## Why
They are fair.

## Try this
Bend one.
"""


def write(text, name="lesson.md", encoding="utf-8"):
    folder = own_lessons_folder() / "coins"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text.encode(encoding))
    return folder


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT, "utf-8"),
        (TEXT.replace("\n", "\r\n"), "utf-16"),
        ("\n\n" + TEXT.replace("- [x]", " * [X] ").replace("- [ ]", "-[]"), "utf-8-sig"),
    ],
)
def test_a_teacher_s_lesson_is_found_and_read(text, encoding):
    folder = write(text, encoding=encoding)
    assert lesson_paths()[-1] == folder
    lesson = read_lesson(folder)
    assert (lesson.title, lesson.introduction) == ("Coins", "Two coins.")
    assert lesson.questions == (("## Predict\nWhich wins?", ("Heads", "Neither"), ("", ""), 1),)
    assert lesson.explanation == "## Why\nThey are fair.\n\n## Try this\nBend one."


def test_a_translation_is_used_where_there_is_one():
    folder = write(TEXT)
    assert read_lesson(folder, "zh").title == "Coins"
    write(TEXT.replace("Coins", "硬币"), "lesson.zh.md")
    assert read_lesson(folder, "zh").title == "硬币"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("# Coins", "Coins"), "starts with its title"),
        (TEXT.partition("## Why")[0], "three sections"),
        (TEXT.replace("[x]", "[ ]"), "one right answer"),
    ],
)
def test_a_faulty_lesson_says_what_it_lacks(text, cause):
    with pytest.raises(InputError, match=rf"lesson\.md: .*{cause}"):
        read_lesson(write(text))


@pytest.mark.parametrize("space", ["\xa0", "\u3000"])
def test_other_spaces_after_a_mark_count_as_plain_ones(space):
    lesson = read_lesson(write(TEXT.replace(" ", space)))
    assert (lesson.title, *lesson.questions[0][1::2]) == ("Coins", ("Heads", "Neither"), 1)
