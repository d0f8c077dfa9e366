"""The expert bot, and the estimates that it plays by."""
