"""Writing to standard output, which may be a pipe that has closed."""


def closed_pipe() -> OSError:
    return OSError(None, "the pipe was closed")


def write(text: str) -> None:
    """Print text at once. A closed pipe is an error, where typer and rich would exit in silence."""
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        raise closed_pipe() from None
