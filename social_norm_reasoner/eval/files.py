"""Finding the files of a suite, and reading the text and the tables that people save."""

import csv
import io
from collections.abc import Callable, Collection
from pathlib import Path

from ..errors import InputError
from ..rules.files import YAML_SUFFIXES, read_yaml


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text (byte {error.start}); save it as UTF-8") from error


def read_table(path: Path, required: Collection[str], optional: Collection[str] = ()) -> dict[int, dict[str, str]]:
    """Rows by line number, keyed by column name in lower case. The header is the first row with the required names."""
    text = read_text(path)
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            headings = ([cell.strip().lower() for cell in row] for row in reader)
            header = next((row for row in headings if set(required) <= set(row)), None)
            rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader if "".join(row).strip()]
        except csv.Error as error:
            raise InputError(f"{path}, line {reader.line_num}: {error}") from error
        if header:
            if twice := {name for name in (*required, *optional) if header.count(name) > 1}:
                raise InputError(f"{path} has two columns named {', '.join(sorted(twice))}")
            for number, row in rows:
                if any(row[len(header) :]):
                    raise InputError(f"{path}, line {number}: more cells than the header has columns")
            return {n: dict(zip(header, row + [""] * len(header), strict=False)) for n, row in rows}
    raise InputError(f"{path} has no header with the columns {', '.join(required)}")


def files_under(path: Path, wanted: Callable[[Path], bool]) -> list[Path]:
    return [
        file for file in (sorted(path.rglob("[!.]*")) if path.is_dir() else [path]) if file.is_file() and wanted(file)
    ]


def has_key(file: Path, key: str) -> bool:
    """Whether a YAML file has this key at its top. A faulty file may count, so that its fault is reported."""
    if file.suffix.lower() not in YAML_SUFFIXES:
        return False
    try:
        data = read_yaml(file)
    except InputError:
        return f"{key}:".encode() in file.read_bytes()
    return isinstance(data, dict) and key in data
