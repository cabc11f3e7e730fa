"""The subcommands of `solo-arc`, with a file for each group."""
