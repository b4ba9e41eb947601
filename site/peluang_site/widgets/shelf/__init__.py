"""The things of one kind on this device: which is open, and the card that lists them."""
