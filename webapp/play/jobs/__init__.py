"""What runs in worker processes. They load these modules, so none imports the database."""
