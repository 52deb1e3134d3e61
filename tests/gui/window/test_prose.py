import numpy as np
import pytest
from PIL import Image, ImageQt
from PySide6.QtWidgets import QWidget

from antomata.gui.widgets.controls import column, scrolling
from antomata.gui.widgets.prose import Prose

RED = (255, 0, 0)


@pytest.mark.parametrize("width", [120, 2000])
@pytest.mark.parametrize(
    "markdown", ["![](red.png)", "![ ](red.png)", "![A plot](red.png)", "![][1]\n\n[1]: red.png"]
)
def test_a_picture_is_drawn_whole_and_no_wider_than_the_text(qtbot, tmp_path, markdown, width):
    folder = tmp_path / "Q&A 我的"
    folder.mkdir()
    Image.new("RGB", (width, width // 2), RED).save(folder / "red.png")
    prose, page = Prose(f"{'Some words. ' * 9}\n\n{markdown}\n\nThe end.", folder), QWidget()
    page.setLayout(column(prose, None))
    qtbot.addWidget(area := scrolling(page))
    area.resize(300, 500)
    area.show()
    rows, columns = np.nonzero(
        (np.asarray(ImageQt.fromqpixmap(area.grab()))[..., :3] == RED).all(2)
    )
    shown = min(width, area.viewport().width())
    assert (np.ptp(columns), np.ptp(rows)) == pytest.approx((shown, shown / 2), abs=12)
    assert area.horizontalScrollBar().maximum() == 0
    assert prose.height() < shown / 2 + 200
