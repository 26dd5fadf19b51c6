"""`social-norms compare`."""

from pathlib import Path

import click


@click.command("compare")
@click.argument("runs", metavar="RUN RUN...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Also write the comparison as an HTML page."
)
def command(runs: tuple[Path, ...], out: Path | None) -> None:
    """Set the folders of benchmark runs side by side, with Friedman's and paired tests."""
    from ..bench.comparison import as_text, compare, read_results
    from ..bench.pages.comparison import write_comparison_page
    from ..report.page import check_place

    if len(runs) < 2:
        raise click.UsageError("It takes two runs or more.")
    results = [read_results(run) for run in runs]
    comparison = compare(results)
    if out:
        check_place(out)
        write_comparison_page(runs, results, comparison, out)
    click.echo(as_text(runs, comparison))
