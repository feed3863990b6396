"""Tables, migrations and queries. Private to this project."""
