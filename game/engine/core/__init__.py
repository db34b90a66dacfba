"""What every game's rules may use: the same results on the desktop and in WebAssembly."""
