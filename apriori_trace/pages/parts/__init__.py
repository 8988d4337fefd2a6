"""The names, tables, charts and notes that several pages show."""
