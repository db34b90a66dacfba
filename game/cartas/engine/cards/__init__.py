"""Cards: composing them from definitions and upgrades, and wording their effects."""
