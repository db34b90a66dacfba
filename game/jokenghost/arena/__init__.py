"""Arena dos Caçadores. The server imports its rules, so this file imports nothing."""
