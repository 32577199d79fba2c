"""The journey's page: a map of the levels, or the table of one."""
