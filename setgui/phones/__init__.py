"""Phones on the same network, as seats and as cameras. `switch.Phones` is the way in."""
