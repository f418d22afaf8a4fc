"""Turns sources/ into the pages and files of the edition."""
