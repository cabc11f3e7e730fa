"""Running the command line as `python -m solo_arc`."""

from solo_arc.cli.main import run

if __name__ == "__main__":
    run()
