"""Pure rules, in integers. `battle` knows no mode; `campaign` is a mode built on it."""
