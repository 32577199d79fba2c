"""Asking a question: the panel that lessons and practice share."""
