"""Reading a class list, and adding its pupils to a class."""
