"""The rules and maths of Set, and where its boards come from."""
