"""Heroes, enemies and merchants. Each takes its stance, stands on y = 0 and faces left."""
