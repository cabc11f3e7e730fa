"""The error for work that outgrows its budget. Work is counted and never timed, so that results repeat."""


class OutOfEffort(Exception):
    """A search, or its arithmetic, would not settle within its budget."""
