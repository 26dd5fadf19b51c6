"""The commands for those who look after a site: its console, and erasing what is stored."""

import logging
import math
import re
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import click

from ..errors import InputError

log = logging.getLogger(__name__)


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--node", default="/social_norm_reasoner", metavar="NAME", help="The node's full name.")
@click.option("--state-dir", type=click.Path(file_okay=False, path_type=Path), help="The node's, if it sets one.")
@click.option("--host", default="127.0.0.1", help="The address to listen on. Phones need one such as 0.0.0.0.")
@click.option("--port", default=8765, type=click.IntRange(0, 65535), help="With 0, any free one.")
@click.option(
    "--certificate",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Serve HTTPS, with this PEM file of a certificate and its key.",
)
def console_command(
    files: tuple[Path, ...], node: str, state_dir: Path | None, host: str, port: int, certificate: Path | None
) -> None:
    """Serve the review page live, with the referrals that wait, and print its link.

    A FILE is a trace or a decision log. With none, it reads the node's.
    """
    from ..records.json_lines import JsonLines
    from ..records.reading import is_log, is_rows
    from ..runtime.referral_store import default_state_dir

    node = f"/{node.strip('/')}"
    if not re.fullmatch(r"(/[A-Za-z_]\w*)+", node, re.ASCII):
        raise InputError(f"{node} is no node's name, such as /ward/social_norm_reasoner")
    for file in files:
        if file.stat().st_size and not (is_log(file) or is_rows(file)):
            raise InputError(f"{file} is no decision log and no trace")
    try:
        from ..console.server import serve
    except ImportError as error:
        raise InputError(f"the console needs ROS 2 ({error}); source its setup.bash, or run `make setup`") from error
    if not certificate and host not in ("127.0.0.1", "::1", "localhost"):
        log.warning("Without --certificate, others on this network can read the token and people's words.")
    logs, folder = list(map(JsonLines.newest, files)), state_dir or default_state_dir(node)
    with suppress(KeyboardInterrupt):
        serve(node, logs, folder.expanduser(), (host, port), certificate, click.echo)


def _time(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    try:
        return None if text is None else datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp()
    except (ValueError, OverflowError):
        raise click.BadParameter(f"{text} is no time such as 2026-06-01 or '2026-06-01 14:30'") from None


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--person", "people", multiple=True, metavar="NAME", help="Erase this person.")
@click.option("--since", metavar="TIME", callback=_time, help="From this local time on, such as '2026-06-01 14:30'.")
@click.option("--until", metavar="TIME", callback=_time, help="Before this time. A date alone is that day's start.")
@click.option("--older-than", type=click.FloatRange(min=0), metavar="DAYS", help="Up to this many days ago.")
@click.option("--dry-run", is_flag=True, help="Count what would go, and change nothing.")
def erase_command(
    paths: tuple[Path, ...],
    people: tuple[str, ...],
    since: float | None,
    until: float | None,
    older_than: float | None,
    dry_run: bool,
) -> None:
    """Erase a person, a stretch of time, or a person within one, for good. The node may be running.

    A PATH is a log, a trace, a people log, a file of marks, a node's state_dir, or a folder of those. With none, it
    covers this user's nodes that have the default state_dir.
    """
    from ..records.erasure import Erasure
    from ..records.keeping import DAY, Holdings, erase, state_root

    if older_than is not None:
        if until is not None or math.isnan(older_than):
            raise click.UsageError("--older-than takes a number of days, in place of --until")
        until = time.time() - older_than * DAY
    if not people and since is None and until is None:
        raise click.UsageError("say what to erase, with --person, --since, --until or --older-than")
    erasure = Erasure(-math.inf if since is None else since, math.inf if until is None else until, people)
    if erasure.since >= erasure.until:
        raise click.UsageError("the stretch ends before it begins; a date alone means the start of that day")
    every_node = state_root()
    holdings = Holdings.under(paths or [every_node] * every_node.is_dir())
    if not (holdings.logs or holdings.marks or holdings.stores):
        places = ", ".join(map(str, paths or [every_node]))
        raise InputError(f"nothing is stored in {places}; give the files, or the node's state_dir")
    failed = []
    for file, result in erase(holdings, erasure, dry_run):
        if isinstance(result, Exception):
            failed.append(f"{file}: {result}")
        else:
            click.echo(f"{file}: {result} {'would be ' if dry_run else ''}erased or edited")
    if not dry_run:
        holdings.tell_consoles()
    for copy in sorted(holdings.copies):
        log.warning("%s cannot be edited. If it was made from these records, delete it.", copy)
    if erasure.has_undated:
        log.warning("Some rows count seconds and have no date, so --since passes them over.")
    if failed:
        raise InputError(f"not everything is erased. {'; '.join(failed)}")
