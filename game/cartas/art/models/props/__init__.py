"""Still models, from which the pictures of cards and the icons are composed."""
