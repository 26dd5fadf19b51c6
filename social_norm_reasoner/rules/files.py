"""Reading the YAML and JSON files that people type."""

import json
from collections.abc import Hashable
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, BinaryIO, TypeVar, cast

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError

from ..errors import InputError
from ..limits import MAX_JSON_BYTES, MAX_YAML_BYTES, MAX_YAML_DEPTH, MAX_YAML_REPEATED

CONFIG = Path(__file__).parent.parent / "config"
YAML_SUFFIXES = (".yaml", ".yml")
_PLAINER = {"extra_forbidden": "unknown key", "model_type": "expected lines of the form `key: value`"}
_TOO_DEEP = f"it is nested over the limit of {MAX_YAML_DEPTH} levels"
_TOO_LONG = f"its aliases repeat over the limit of {MAX_YAML_REPEATED} characters"


class Record(BaseModel):
    """A validated, immutable part of a file. A misspelt key is an error."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


def _one_or_many(value: Any) -> Any:
    return [value] if isinstance(value, str) else () if value is None else value


OneOrMany = BeforeValidator(_one_or_many)
Sentence = Annotated[str, StringConstraints(min_length=1, max_length=300)]
Sentences = Annotated[tuple[Sentence, ...], OneOrMany, Field(max_length=16)]

R = TypeVar("R", bound=BaseModel)


class _Loader(yaml.SafeLoader):
    """Refuses duplicate keys, and leaves `no`, `10:30` and dates as text for the schema to interpret."""

    def __init__(self, stream: BinaryIO) -> None:
        super().__init__(stream)
        self._depth = self._repeated = 0
        self._extents: dict[yaml.Node, tuple[int, int]] = {}
        """The depth and the length of each finished node, with its aliases written out."""

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        """The limits are checked as the file is read, so it is refused before they cost time or memory."""
        event = self.peek_event()
        self._depth += 1
        _refuse_if(self._depth > MAX_YAML_DEPTH, _TOO_DEEP, event.start_mark)
        node = cast(yaml.Node, super().compose_node(parent, index))
        self._depth -= 1
        if isinstance(event, yaml.AliasEvent):
            _refuse_if(node not in self._extents, f"*{event.anchor} stands inside what it repeats", event.start_mark)
            depth, length = self._extents[node]
            self._repeated += length
            _refuse_if(self._depth + depth > MAX_YAML_DEPTH, _TOO_DEEP, event.start_mark)
            _refuse_if(self._repeated > MAX_YAML_REPEATED, _TOO_LONG, event.start_mark)
        elif isinstance(node, yaml.ScalarNode):
            self._extents[node] = 1, len(node.value) + 2
        else:
            children = chain(*node.value) if isinstance(node, yaml.MappingNode) else node.value
            depths, lengths = zip((0, 2), *(self._extents[child] for child in children), strict=True)
            self._extents[node] = max(depths) + 1, sum(lengths)
        return node

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, ArithmeticError, IndexError) as error:
            raise yaml.MarkedYAMLError(problem="cannot read this number", problem_mark=node.start_mark) from error

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"duplicate key '{key.value}'", problem_mark=key.start_mark)
                seen.add(key.value)
                if key.tag.endswith((":int", ":float")):  # Room 010 is not 8, and room 1.10 is not 1.1.
                    key.tag = self.DEFAULT_SCALAR_TAG
        return super().construct_mapping(node, deep)


def _refuse_if(is_so: bool, cause: str, mark: Any) -> None:
    if is_so:
        raise InputError(f"{mark.name}, line {mark.line + 1}: {cause}")


def _text(loader: _Loader, node: yaml.ScalarNode) -> str:
    return str(node.value)


def _integer(loader: _Loader, node: yaml.ScalarNode) -> int | str:
    return _text(loader, node) if ":" in node.value else int(loader.construct_yaml_int(node))


_Loader.add_constructor("tag:yaml.org,2002:bool", _text)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _text)
_Loader.add_constructor("tag:yaml.org,2002:int", _integer)


def read_yaml(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_YAML_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_YAML_BYTES} bytes")
        with path.open("rb") as stream:
            return yaml.load(stream, _Loader)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path} is not UTF-8 text (byte {error.position}); save it as UTF-8") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error


def read_json(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_JSON_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_JSON_BYTES} bytes")
        return parse_json(path.read_bytes(), path)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def parse_json(text: str | bytes, origin: object) -> Any:
    try:
        return json.loads(text)
    except RecursionError as error:
        raise InputError(f"{origin} is nested too deeply") from error
    except ValueError as error:
        raise InputError(f"{origin} is not valid JSON: {error}") from error


def validate(schema: type[R], data: Any, origin: object) -> R:
    """Check data against a schema, naming the origin and each entry at fault."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        faults = [
            f"{'.'.join(map(str, fault['loc'])) or 'the file'}: "
            + _PLAINER.get(fault["type"], fault["msg"].removeprefix("Value error, "))
            for fault in error.errors()
        ]
        raise InputError(f"{origin}: {'; '.join(faults[:8])}") from error


def load(schema: type[R], path: Path) -> R:
    return validate(schema, read_yaml(path), path)


def shipped_or_path(name: str, folder: str) -> Path:
    """The file `config/<folder>/<name>.yaml`, or else the path `name`."""
    shipped = {path.stem: path for path in sorted((CONFIG / folder).glob("*.yaml"))}
    path = shipped.get(name, Path(name).expanduser())
    if not path.is_file():
        raise InputError(f"'{name}' is neither a file nor one of the shipped {folder}: {', '.join(shipped)}")
    return path
