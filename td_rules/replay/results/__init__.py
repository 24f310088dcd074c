"""What a run came to: its ledger, its standing, its stars and why it lost lives."""
