"""One reader of tables, for maps and curves: from bytes to a sheet, and from a sheet to a table."""
