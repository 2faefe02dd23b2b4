"""The page: its screens, and one view for each game. It holds no rule."""
