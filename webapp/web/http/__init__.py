"""What every request meets: hosts, bodies, identity, headers and error pages."""
