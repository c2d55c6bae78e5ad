"""The rules and maths of Set."""
