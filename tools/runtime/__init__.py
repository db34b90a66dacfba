"""Building the offline runtime: Pyodide, with pygame-ce compiled to WebAssembly."""
