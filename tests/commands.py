"""Run the `minesweeper` command in this process."""

from webapp.cli import main


def output(capsys, *arguments):
    main([str(argument) for argument in arguments])
    printed = capsys.readouterr()
    assert not printed.err
    return printed.out


def error(capsys, *arguments):
    """The one line of a command that must fail."""
    try:
        main([str(argument) for argument in arguments])
    except SystemExit as failure:
        assert failure.code
        (line,) = capsys.readouterr().err.splitlines()
        return line
    raise AssertionError("the command succeeded")
