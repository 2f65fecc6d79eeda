"""One module for each subject: a one-line docstring, and `def run(bench: Bench) -> None`."""
