# Every target forwards to `python -m tools`, which also works where there is no make.
PYTHON ?= python3

.PHONY: help setup play test quick lock lint texts runtime web offline preview serve bench bench-arena soak assets pictures
help setup play test quick lock lint texts runtime web offline preview serve bench bench-arena soak assets pictures:
	@$(PYTHON) -m tools $@ $(if $(ESSENCE),ESSENCE="$(ESSENCE)") $(if $(GAME),GAME="$(GAME)") \
		$(if $(SERVER),SERVER="$(SERVER)") $(if $(IDIOMA),IDIOMA="$(IDIOMA)") $(if $(RUNTIME),RUNTIME="$(RUNTIME)") \
		$(if $(PAGE),PAGE="$(PAGE)") $(if $(PORT),PORT="$(PORT)") $(if $(ONLY),ONLY="$(ONLY)") \
		$(if $(NEW),NEW="$(NEW)") $(if $(LAN),LAN="$(LAN)") $(if $(DB),DB="$(DB)") $(if $(CONTENT),CONTENT="$(CONTENT)") \
		$(if $(MINUTES),MINUTES="$(MINUTES)") $(if $(SEED),SEED="$(SEED)")
