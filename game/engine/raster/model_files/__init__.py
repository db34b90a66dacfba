"""Reading models from OBJ and glTF 2.0 files, and posing them. Start at `reading.read_model`."""
