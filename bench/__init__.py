"""Measurements behind docs/performance.md. Each starts its own server, on loopback."""
