"""Writing to standard output, which may be a pipe that has closed."""


def write(text: str) -> None:
    """A closed pipe gets a message of ours, where typer and rich would end the program in silence."""
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        raise OSError(None, "the pipe was closed") from None
