"""Long runs that answer one question about the games."""
