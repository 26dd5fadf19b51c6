"""`social-norms report`."""

from pathlib import Path

import click


@click.command("report")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The HTML page to write.")
def command(files: tuple[Path, ...], out: Path) -> None:
    """Make one page from decision logs and traces, on which people review and mark what the robot decided."""
    from ..report.page import check_place
    from ..report.reading import Logs
    from ..report.review import write_review

    logs = Logs(files)
    check_place(out, logs.files)
    history = write_review(logs, out)
    referrals = sum(incident.claim == "referred" for incident in history.incidents)
    click.echo(f"{out}: incidents {len(history.incidents)}, referrals {referrals}, judged {len(history.moments)}")
