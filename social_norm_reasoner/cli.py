"""The `social-norms` command."""

import logging
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from . import __version__, commands
from .errors import BackendError, InputError


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    """Imports a subcommand only when it is used, and turns known failures into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in iter_modules(commands.__path__) if not module.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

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
    logging.getLogger(__package__).setLevel(logging.INFO)
