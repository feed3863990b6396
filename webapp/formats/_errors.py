class FormatError(ValueError):
    """Input that cannot be read. The message is one line that names the place and the cause."""
