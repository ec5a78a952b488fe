"""What games are made of. No I/O, no clock and no Django."""
