"""`/teach`, the teacher's way in on their own computer, and the server that has it."""
