"""The commands. Each reads its arguments and calls the code that does the job."""
