"""Writing to standard output, which may be a pipe that has closed."""


def write(text: str) -> None:
    """Print text at once. A closed pipe is an error, where typer and rich would exit in silence."""
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        raise OSError(None, "the pipe was closed") from None
