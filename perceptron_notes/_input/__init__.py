"""What the caller passed, as checked cases."""
