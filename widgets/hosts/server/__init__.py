"""A server as a host: one Tornado process carries a class's screens over WebSockets."""
