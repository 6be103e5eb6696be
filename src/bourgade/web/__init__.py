"""The server: pages, the lobby, and live tables over WebSockets."""
