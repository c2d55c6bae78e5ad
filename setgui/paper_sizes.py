"""The paper that both games print on."""

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}  # width and height, in millimetres
