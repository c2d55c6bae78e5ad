"""Reading Dobble cards from photos. `scan` and `corrections` are plain values; the rest loads numpy and OpenCV."""
