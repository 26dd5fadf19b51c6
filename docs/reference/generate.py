"""Fill the pages of this folder from the code. With --check, only show what is out of date.

What stands between `<!--NAME:ARGUMENT-->` and `<!--end-->` is written by the block of that name below. The meanings are
the code's own: help texts, and the docstrings under fields. Only topics and plain dictionaries have no place for one.
Their meanings are typed in the page, and their names are compared with those that the code gives.
"""

import difflib
import json
import logging
import os
import re
import runpy
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from typing import Any, get_args, get_origin, get_type_hints
from unittest.mock import Mock, patch

import click
import rclpy
from pydantic import BaseModel, TypeAdapter
from rclpy.action import get_action_server_names_and_types_by_node
from rclpy.qos import DurabilityPolicy

from social_norm_reasoner import limits
from social_norm_reasoner.assembly import Choices
from social_norm_reasoner.cli.main import main as cli
from social_norm_reasoner.core.decisions import Decision
from social_norm_reasoner.core.observations import Crowd, Person
from social_norm_reasoner.descriptions import descriptions
from social_norm_reasoner.records.people_log import row_of
from social_norm_reasoner.ros import parameters
from social_norm_reasoner.ros.node import ReasonerNode
from social_norm_reasoner.rules.files import Sentences
from social_norm_reasoner.runtime import referral_store
from social_norm_reasoner.runtime.referrals import Referral

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
BLOCK = re.compile(r"^<!--(\w+):?(\S*)-->\n(.*?)^<!--end-->", re.MULTILINE | re.DOTALL)
STATEMENTS = TypeAdapter(Sentences).json_schema()
Row = tuple[str, ...]


def table(heading: str, rows: Iterable[Row]) -> str:
    return "\n".join([heading, "|".join("---" for _ in heading.split("|")), *map(" | ".join, rows)])


def described(name: str, text: str | None) -> str:
    return text or sys.exit(f"{name} has no description")


def listed(names: Iterable[object], last: str = "and") -> str:
    *others, final = (f"`{name}`" for name in names)
    return f"{', '.join(others)} {last} {final}" if others else final


def shown(value: Any) -> str:
    """A default as it is typed, or nothing for an empty one."""
    if value is None or value in ("", (), [], {}):
        return ""
    return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")


def with_limits(text: str, schema: dict[str, Any]) -> str:
    """Add what a JSON schema allows. The page gives the limits of statements and sentences once."""
    schema = schema | schema.get("anyOf", [{}])[0]
    if choices := schema.get("enum") or schema.get("items", {}).get("enum"):
        return f"{'Any of ' * ('items' in schema)}{listed(choices, 'or')}. {text}"
    size = schema.get("maxItems") or schema.get("maxProperties") or schema.get("maxLength")
    if STATEMENTS.items() <= schema.items() or size == STATEMENTS["items"]["maxLength"]:
        return text
    if size:
        return f"{text} Up to {size} {'characters' if schema['type'] == 'string' else 'entries'}."
    low, high = shown(None if "exclusiveMinimum" in schema else schema.get("minimum")), shown(schema.get("maximum"))
    if high:
        return f"{text} {low or 'Up'} to {high}."
    return text if low in ("", "0", "1") else f"{text} At least {low}."


def parameter_table(when: str) -> str:
    values, texts = parameters.defaults(Choices()), parameters.meanings()
    schemas = parameters.Options.model_json_schema()["properties"]
    groups = {"live": parameters.LIVE, "fixed": parameters.FIXED}
    names = groups.get(when, values.keys() - parameters.LIVE - parameters.FIXED)
    rows = []
    for name in filter(names.__contains__, values):
        text, default = described(name, texts.get(name)), shown(values[name])
        rows.append((f"`{name}{default and ':='}{default}`", with_limits(text, schemas.get(name, {}))))
    return table("Parameter | Meaning", rows)


def launch_arguments(file: str) -> str:
    """No registry has `launch`, so a stand-in takes down what the file declares."""
    launch = Mock()
    modules = "launch launch.actions launch.substitutions launch_ros.actions launch_ros.parameter_descriptions"
    with patch.dict(sys.modules, dict.fromkeys(modules.split(), launch)):
        runpy.run_path(str(ROOT / "launch" / file))["generate_launch_description"]()
    texts = {call.args[0]: call.kwargs.get("description") for call in launch.DeclareLaunchArgument.call_args_list}
    known = [*parameters.defaults(Choices()), "use_sim_time"]
    shared = [name for name in texts if name in known]
    rows = [(f"`{name}`", f"{described(name, texts[name]).rstrip('.')}.") for name in texts if name not in known]
    rest = "Every parameter" if len(shared) == len(known) else listed(shared)
    return table("Argument | Meaning", [*rows, (rest, "As above.")])


def commands() -> str:
    shared = [f"--{field.name.replace('_', '-')}" for field in fields(Choices)]
    plain = [
        name for name, command in cli.commands.items() if shared[0] not in (each.opts[0] for each in command.params)
    ]
    parts = [f"All but {listed(plain)} share the flags {listed(shared)}."]
    first: dict[Row, str] = {}
    for name, command in sorted(cli.commands.items(), key=lambda pair: pair[0] != "replay"):
        context, rows, repeated = click.Context(command), [], {}
        for flag in (each for each in command.params if isinstance(each, click.Option) and each.opts[0] not in shared):
            row = flag_row(flag, context)
            if first.setdefault(row, name) == name:
                rows.append(row)
            else:
                repeated.setdefault(first[row], []).append(flag.opts[0])
        rows += [(listed(flags), f"As for `{other}`.") for other, flags in repeated.items()]
        usage = " ".join([name, *command.collect_usage_pieces(context)[1:]])
        parts += [f"## `{usage}`", " ".join(described(name, command.help).split())]
        parts += [table("Flag | Meaning", rows)] if rows else []
    return "\n\n".join(parts)


def flag_row(flag: click.Option, context: click.Context) -> Row:
    kind = flag.type.to_info_dict()
    schema = {"enum": kind.get("choices"), "minimum": kind.get("min"), "maximum": kind.get("max")}
    usage = flag.opts[0]
    if not flag.is_flag:
        default = shown(flag.default) if isinstance(flag.default, str | int | float) else ""
        usage += f"={default or (flag.name.upper() if schema['enum'] else flag.make_metavar(context))}"
    usage = f"`{usage}{'...' * flag.multiple}`"
    return f"**{usage}**" if flag.required else usage, with_limits(described(flag.opts[0], flag.help), schema)


def keys(name: str, is_typed: bool) -> str:
    """For a file that people type, also the defaults, the limits and which keys are needed."""
    owner = resolve_name(f"social_norm_reasoner.{name}")
    version = get_args(get_type_hints(owner).get("format"))
    return "".join(f"Format {each}.\n\n" for each in version) + table("Key | Meaning", key_rows(owner, "", is_typed))


def key_rows(owner: type, prefix: str, is_typed: bool) -> Iterator[Row]:
    """A record inside another is written out in place, unless its field has a description of its own."""
    schema, texts, hints = TypeAdapter(owner).json_schema(), descriptions(owner), get_type_hints(owner)
    for name, facts in schema["properties"].items():
        if name == "format":
            continue
        inner, joint = record_in(hints[name])
        if inner and name not in texts:
            yield from key_rows(inner, f"{prefix}{name}{joint}", is_typed)
            continue
        default = facts.get("default")
        default = shown(default) if is_typed and default is not False and not isinstance(default, dict) else ""
        key = f"`{prefix}{name}{default and ': '}{default}`"
        text = with_limits(described(f"{owner.__name__}.{name}", texts.get(name)), facts)
        yield f"**{key}**" if is_typed and name in schema.get("required", ()) else key, text


def record_in(hint: Any) -> tuple[type | None, str]:
    """The record that a field holds, and how its keys are joined to the field's."""
    if is_dataclass(hint) or (not get_args(hint) and BaseModel in getattr(hint, "__mro__", ())):
        return hint, "."
    inner = next((found for each in get_args(hint) if (found := record_in(each)[0])), None)
    return inner, {dict: ".NAME.", list: "[].", tuple: "[]."}.get(get_origin(hint), ".")


def limit_table() -> str:
    texts = descriptions(limits)
    rows = (
        (f"{value:,.0f}", described(name, texts.get(name))) for name, value in vars(limits).items() if name.isupper()
    )
    return table("Limit | Of", rows)


@contextmanager
def active_node() -> Iterator[ReasonerNode]:
    """A real one, which loads no model, finds no other node and keeps nothing."""
    with TemporaryDirectory() as home, patch.dict(os.environ, ROS_HOME=home, ROS_AUTOMATIC_DISCOVERY_RANGE="OFF"):
        rclpy.init(args=[])
        node = ReasonerNode(Choices(profile="cpu", judges="geometry", setting=str(ROOT / "examples" / "zones.yaml")))
        node.trigger_configure()
        node.trigger_activate()
        try:
            yield node
        finally:
            node.stop_watching()
            node.destroy_node()
            rclpy.shutdown()


def own_topics(node: ReasonerNode, typed: str) -> str:
    def type_of(kind: type) -> str:
        return f"`{kind.__module__.partition('.')[0]}/{kind.__name__}`"

    kinds = {each.topic_name: f"{type_of(each.msg_type)}, in" for each in node.subscriptions if "~" in each.topic}
    for each in node.publishers:
        is_latched = each.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL
        kinds[each.topic_name] = type_of(each.msg_type) + ", latched" * is_latched
    kinds |= {each.service_name: f"{type_of(each.srv_type)} service" for each in node.services}
    for name, (kind,) in get_action_server_names_and_types_by_node(node, node.get_name(), "/"):
        kinds[name] = f"`{kind.replace('/action/', '/')}` action"
    meanings = {row.split(" | ")[0]: row.split(" | ")[-1] for row in typed.splitlines()}
    rows = (
        (cell := f"`{name.replace(node.get_fully_qualified_name(), '~')}`", kind, described(name, meanings.get(cell)))
        for name, kind in sorted(kinds.items(), key=lambda pair: (pair[1].endswith(("service", "action")), pair[0]))
        if not kind.startswith(("`rcl_interfaces", "`lifecycle_msgs", "`type_description"))
    )
    return table("Name | Type | Meaning", rows)


def checked(node: ReasonerNode, what: str, typed: str) -> str:
    """A typed table, whose first column must name what the code has."""
    names = {name for row in typed.splitlines() for name in re.findall(r"`(\w+)`", row.partition(" | ")[0])}
    if what == "inputs":
        real = {name for name in parameters.Options.model_fields if name.endswith("_topic")}
    elif what == "referral":
        decision = Decision(incident="", stamp=0, norm="", verdict="uncertain", confidence=0, severity="danger")
        real = Referral("", decision, {}, "", 0, 0).entry(False).keys() - Decision.model_fields.keys() | {"incident"}
    elif what == "people":
        real = json.loads(row_of(Crowd(0.0, (Person("7"),)), "")).keys() - {"format"}
    elif what == "store":
        real = set(referral_store._COLUMNS.split(", "))
    else:
        with patch.object(node._diagnostics, "publish") as publish:
            node._report()
        real = {pair.key for pair in publish.call_args.args[0].status[0].values}
        # The others need a model, so they are only looked for in the source.
        source = "".join(file.read_text("utf-8") for file in (ROOT / "social_norm_reasoner").rglob("*.py"))
        real |= {name for name in names if f'"{name}"' in source or f'f"{name.partition("_")[0]}_{{' in source}
    if names != real:
        sys.exit(f"the table of {what} lacks {sorted(real - names)}, and the code lacks {sorted(names - real)}")
    return typed.rstrip()


def filled(page: str, node: ReasonerNode) -> str:
    blocks: dict[str, Callable[[str, str], str]] = {
        "parameters": lambda when, _: parameter_table(when),
        "launch": lambda file, _: launch_arguments(file),
        "commands": lambda *_: commands(),
        "typed": lambda name, _: keys(name, is_typed=True),
        "written": lambda name, _: keys(name, is_typed=False),
        "limits": lambda *_: limit_table(),
        "topics": lambda _, typed: own_topics(node, typed),
        "checked": lambda what, typed: checked(node, what, typed),
    }

    def fill(match: re.Match[str]) -> str:
        name, argument, present = match.groups()
        return f"{match[0].splitlines()[0]}\n\n{blocks[name](argument, present.strip())}\n\n<!--end-->"

    return BLOCK.sub(fill, page)


@click.command(help=__doc__)
@click.option("--check", is_flag=True)
def main(check: bool) -> None:
    logging.disable(logging.WARNING)
    with active_node() as node:
        pages = {page: filled(page.read_text("utf-8"), node) for page in sorted(HERE.glob("*.md"))}
    changes: list[str] = []
    for page, text in pages.items():
        changes += difflib.unified_diff(page.read_text("utf-8").splitlines(), text.splitlines(), page.name, n=0)
        if not check:
            page.write_text(text, "utf-8")
    if check and changes:
        sys.exit("\n".join([*changes, "The reference is out of date: run `make reference`."]))


if __name__ == "__main__":
    main()
