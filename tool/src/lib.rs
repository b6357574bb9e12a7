//! The jobs behind the `bonsai` command. Each module works on plain data and prints nothing.
