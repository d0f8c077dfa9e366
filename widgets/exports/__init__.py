"""Files and plain HTML that need no kernel."""
