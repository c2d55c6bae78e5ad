"""Card art and printed pages: one painter for screen, PNG, SVG and PDF."""
