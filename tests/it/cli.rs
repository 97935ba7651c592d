//! The subcommands that need no terminal.
