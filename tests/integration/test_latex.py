import re
import shutil
import subprocess

import pytest

from captionlab.reporting.claims import build_claims_table
from captionlab.reporting.papers import load_papers
from captionlab.reporting.table import Heading, Row, Table
from tests.helpers.scores import SPECIAL_CHARACTERS, build_table_with_row, create_entry_scores

PREAMBLE = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_render_latex_compiles_and_fits_the_page_for_every_table(tmp_path):
    text = SPECIAL_CHARACTERS
    tables = [
        build_claims_table({})[0],
        Table("t", text, [Heading("x")], 1, rows=[Row([text])], notes=[text]),
    ]
    entry = create_entry_scores("my_run", 110, 112)
    for name, paper in load_papers().tables.items():
        row_key = next(row.key for row in paper.rows if row.key)
        tables.append(build_table_with_row(name, row_key, entry)[0])
    sections = [PREAMBLE, *(table.render_latex() for table in tables), r"\end{document}"]
    (tmp_path / "all.tex").write_text("\n\\clearpage\n".join(sections))
    command = ["pdflatex", "-interaction=nonstopmode", "all.tex"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert not re.search("Overfull|too large", result.stdout), result.stdout
