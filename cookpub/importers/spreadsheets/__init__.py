"""Spreadsheets: from a file to sheets of cells, to a table, to one draft for each row."""
