"""The one error that a command or a teacher's page shows just as it is."""


class Refusal(Exception):
    """A job cannot be done. The message is one line, names the cause, and is all the user sees."""
