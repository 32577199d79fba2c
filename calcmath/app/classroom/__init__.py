"""Serving a class: joining, the teacher's controls, and the `class` commands."""
