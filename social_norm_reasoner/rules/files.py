"""Reading the YAML files that people type."""

from collections.abc import Hashable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError

from ..errors import InputError
from ..limits import MAX_YAML_BYTES

CONFIG = Path(__file__).parent.parent / "config"
_PLAINER = {"extra_forbidden": "unknown key", "model_type": "expected lines of the form `key: value`"}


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

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"duplicate key '{key.value}'", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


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
