"""Bytes to text and tables, size limits, safe writes and downloads."""
