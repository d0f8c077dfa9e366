"""What is worked out from views and matches: histories, graphs, odds, deduction, bots, studies."""
