"""The command line. Commands import the core when they run, so that `--help` and `exec` start quickly."""
