"""What turns values into sentences."""
