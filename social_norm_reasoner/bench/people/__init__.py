"""Suites on public data of where people are. They load no model."""

from .suites import recognises, run

__all__ = ["recognises", "run"]
