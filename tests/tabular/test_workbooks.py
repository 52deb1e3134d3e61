import io
import zipfile

import pytest

from antomata.models.automata.environments.table import parse_table
from antomata.models.core.errors import InputError
from antomata.models.tabular.columns import LEGACY
from antomata.models.tsp.io.files import parse_content

CITIES = {"A1": "x", "B1": "y", "A2": 1, "B2": 2, "A4": 3, "B4": 4}


def cell(place, value):
    if value is None:
        return f'<c r="{place}" s="0"/>'
    if not isinstance(value, str):
        return f'<c r="{place}"><v>{value}</v></c>'
    if value == "#N/A":
        return f'<c r="{place}" t="e"><v>{value}</v></c>'
    return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'


def workbook(cells, declared=""):
    link = '<Relationships><Relationship Id="a" Type="{}" Target="{}"/></Relationships>'
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    data = f"<sheetData><row>{''.join(cell(*each) for each in cells.items())}</row></sheetData>"
    size = f'<dimension ref="{declared}"/>' if declared else ""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in {
            "_rels/.rels": link.format(f"{kinds}/officeDocument", "xl/workbook.xml"),
            "xl/_rels/workbook.xml.rels": link.format(f"{kinds}/worksheet", "worksheets/a.xml"),
            "xl/workbook.xml": '<workbook><sheets><sheet name="a" r:id="a"/></sheets></workbook>',
            "xl/worksheets/a.xml": f"<worksheet>{size}{data}</worksheet>",
        }.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_a_sheet_that_only_declares_a_huge_size_is_read():
    content = workbook(CITIES | {"Z1048576": None}, "A1:Z1048576")
    assert parse_content(content, "m").points.tolist() == [[1, 2], [3, 4]]


@pytest.mark.parametrize("declared", ["", "A1:XFD1048576"])
def test_a_far_stray_value_is_refused(declared):
    with pytest.raises(InputError, match="XFD1048576"):
        parse_content(workbook(CITIES | {"XFD1048576": 1}, declared), "m")


def test_rows_and_columns_keep_their_places():
    def read(last_y):
        content = workbook({"C4": 1, "D4": 2, "C6": 3, "D6": last_y})
        return parse_content(content, "m", ("skip", "skip", "y", "x"))

    assert read(4).points.tolist() == [[2, 1], [4, 3]]
    with pytest.raises(InputError, match="Line 6"):
        read(1e99)


@pytest.mark.parametrize("row", [3, 5, 6])
@pytest.mark.parametrize("read", [parse_table, lambda content: parse_content(content, "m")])
def test_a_row_of_error_cells_is_not_passed_over(read, row):
    with pytest.raises(InputError, match=f"Line {row}.*#N/A"):
        read(workbook(CITIES | {f"A{row}": "#N/A", f"B{row}": "#N/A"}))


def test_an_old_experiment_still_passes_over_error_cells():
    assert len(parse_content(workbook(CITIES | {"A3": "#N/A", "B3": "#N/A"}), "m", LEGACY)) == 2


def test_a_cell_is_a_name_whatever_it_starts_with():
    cells = {"A1": "Mill", "B1": 0, "C1": 0, "A2": "# Nine", "B2": 3, "C2": 4}
    assert parse_content(workbook(cells), "m").names == ("Mill", "# Nine")


def test_a_curve_is_read_from_a_workbook():
    assert parse_table(workbook(CITIES)).tolist() == [[1, 3], [2, 4]]
