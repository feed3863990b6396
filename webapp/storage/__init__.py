"""Tables, migrations and queries. It decides nothing. Internal."""
