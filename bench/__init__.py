"""Measurements behind docs/performance.md. Each starts what it measures, on loopback."""
