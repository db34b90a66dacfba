"""The battle screen, which serves every mode."""
