"""The subcommands of `domino`. Each is a module with `add_arguments` and `run`."""
