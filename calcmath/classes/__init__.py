"""Classes: their pupils, class lists, reports and backups. Each class is one SQLite file."""
