"""The `social-norms` command."""

import logging
from typing import Any

import click

from .. import __version__
from ..errors import BackendError, InputError
from . import judging, measuring, robot, staff


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    """Turns known failures into messages."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe leaves.
        except (InputError, OSError) as error:
            raise _Refusal(str(error)) from error
        except BackendError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__)
def main() -> None:
    """Notice when social norms are kept or broken, and propose what a robot might do about it."""
    logging.basicConfig(format="%(levelname)s: %(message)s")
    logging.getLogger("social_norm_reasoner").setLevel(logging.INFO)


for module in (judging, measuring, robot, staff):
    for command in vars(module).values():
        if isinstance(command, click.Command):
            main.add_command(command)
            for option in command.params:
                if isinstance(option, click.Option) and option.default == "":
                    option.show_default = False
