"""Lesson files: checking, printing, copying and publishing them."""
