"""Parses a caption or prediction file into rows. docs/own-data.md lists the formats.

`containers.read_rows` is the entry point, and a file passes through three steps:

1. The parser of its container extracts tables, each a header and rows of cells: `delimited` for
   CSV and TSV, `workbook` for Excel, and `documents` for JSON and Parquet.
2. `columns` decides which columns of a table hold the images, captions, ids and splits.
3. `tables` converts each row of cells to a `rows.Row`, or to a `rows.RowError`.

Token files and caption directories have no columns, so their parsers create rows directly.
"""
