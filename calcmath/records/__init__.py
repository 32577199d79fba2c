"""What is stored, in SQLite."""
