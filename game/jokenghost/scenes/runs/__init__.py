"""Noite Sem Fim and Desafio do Dia: their lobby, relics, results and replays."""
