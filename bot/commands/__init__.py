"""The subcommands of `doudizhu`, a file each, with the helpers that only they use."""
