"""HTTP, WebSocket and the database. Never packed for the web, and never imports pygame."""
