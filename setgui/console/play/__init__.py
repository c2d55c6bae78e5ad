"""Games as the console shows them."""
