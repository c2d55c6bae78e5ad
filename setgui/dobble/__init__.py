"""The rules and maths of Dobble."""
