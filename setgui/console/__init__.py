"""The command language: its table, parser, completion and typed replies."""
