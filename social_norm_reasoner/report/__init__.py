"""Telling people what was decided and why: in a terminal, and on pages that need no network."""
