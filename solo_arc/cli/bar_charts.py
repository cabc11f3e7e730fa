"""Charts in the terminal, as rows of a table."""

from collections.abc import Mapping

from solo_arc.output_line import Line

MOST_BARS = 40


def bar(share: float, width: int = 16) -> str:
    """A horizontal bar for a share from 0 to 1, drawn to an eighth of a column."""
    whole, eighths = divmod(round(share * width * 8), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()


def distribution(chances: Mapping[int, float], rolled: int) -> Line:
    """A chart of each total's chance. The far tails are left out, and a wide spread is drawn in bands."""
    likely = [total for total, chance in chances.items() if chance >= max(chances.values()) / 2000]
    step = -(-len(likely) // MOST_BARS)
    bands = [likely[start : start + step] for start in range(0, len(likely), step)]
    shares = [sum(chances[total] for total in band) for band in bands]
    rows = tuple(
        (
            f"{band[0]}–{band[-1]}" if band[1:] else str(band[0]),
            f"{share:6.2%}",
            bar(share / max(shares), 30) + " ◀" * (rolled in band),
        )
        for band, share in zip(bands, shares, strict=True)
    )
    return Line("table", "", rows=rows)
