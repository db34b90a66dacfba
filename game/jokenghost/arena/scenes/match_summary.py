"""What the result screen says about a match: a title, rows of statistics, and a note."""

from collections.abc import Iterable, Iterator

from game.engine.text import msg, tr, tr_plural
from game.engine.text.formats import listed
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.hit_texts import ending_text
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import LEAGUES, league_of
from game.jokenghost.arena.rules.missions import MISSIONS
from game.jokenghost.arena.rules.phrases import localize_sentence
from game.jokenghost.arena.rules.profile_types import Reward
from game.jokenghost.arena.rules.view_types import (
    FightView,
    fighter_at,
    focused_fight,
)
from game.jokenghost.arena.scenes.fight.bracket import STAGE_NAMES
from game.jokenghost.arena.scenes.mode_looks import look_of_mode
from game.jokenghost.scenes.battle.narration import short_name
from game.jokenghost.scenes.pixel_skin.drawables import shortened
from game.jokenghost.scenes.result import ResultSummary

Row = tuple[str, str, str]
_OUTCOMES = {"win": msg("Vitória"), "loss": msg("Derrota"), "draw": msg("Empate")}
# In dots: what an upright phone leaves beside a label.
_NAMES_WIDTH = 92


def summary_of(match: Match) -> ResultSummary:
    view, mode_look = match.view, look_of_mode(match.mode)
    result, winners = view["result"], view["winners"] or []
    own = (each for each in view["fights"] if fighter_at(each, match.seat))
    fight = next(own, focused_fight(view))
    shown = match.seat if result else (winners or [fight["fighters"][0]["seat"]])[0]
    worn = (fighter["hunter"] for each in view["fights"] if (fighter := fighter_at(each, shown)))
    rows = _BY_MODE.get(match.mode, _duel_rows) if result else _watched_rows
    return ResultSummary(
        _title(match),
        tr("Treino") if match.is_training else tr(mode_look.name),
        result["outcome"] != "loss" if result else bool(winners),
        mode_look.stage,
        "classico",
        None,
        [*rows(match, fight), *_reward_rows(match.reward)],
        _rematch_note(match) or " ".join(_notes(match, fight)),
        next(worn, None) or match.players[shown or 0]["card"]["hunter"],
    )


def reward_in_brief(reward: Reward | None) -> str:
    if reward is None:
        return ""
    word, trophies = tr(_OUTCOMES[reward["outcome"]]), reward["trophies"]
    return f"{word} {_signed(trophies)}" if trophies else word


def _title(match: Match) -> str:
    if (result := match.view["result"]) is None:
        # Two people at one device have no seat of their own, and want to see who won.
        if match.is_training:
            if not (winners := match.view["winners"]):
                return tr("Empate!")
            names = _names(match, winners)
            return tr_plural("{names} vence!", "{names} vencem!", len(winners), names=names)
        return tr("Fim de jogo")
    if match.mode == "torneio":
        return (
            tr("Campeão!") if result["place"] == 1 else tr("{place}º lugar", place=result["place"])
        )
    return tr("Vitória!") if result["outcome"] == "win" else tr(_OUTCOMES[result["outcome"]])


def _watched_rows(match: Match, fight: FightView) -> Iterator[Row]:
    view = match.view
    if view["winners"]:
        yield "crown", tr("Venceu"), _names(match, view["winners"])
    elif fight["boss"]:
        yield "skull", tr("Venceu"), short_name(fight["boss"]["id"])
    if match.mode == "rei":
        yield "swords", tr("Duelos"), str(view["throne"]["duel"])
    else:
        yield "swords", tr("Rodadas"), str(fight["round"])


def _duel_rows(match: Match, fight: FightView) -> Iterator[Row]:
    me = fighter_at(fight, match.seat)
    assert me is not None
    if boss := fight["boss"]:
        yield "skull", tr("Contra"), short_name(boss["id"])
    else:
        rivals = (each["seat"] for each in fight["fighters"] if each["team"] != me["team"])
        yield "people", tr("Contra"), _names(match, rivals)
    if outcomes := [outcome for _, _, outcome, _ in me["history"]]:
        yield (
            "swords",
            tr("Rodadas ganhas"),
            tr("{count} de {total}", count=outcomes.count("win"), total=len(outcomes)),
        )


def _tournament_rows(match: Match, fight: FightView) -> Iterator[Row]:
    stages = zip(STAGE_NAMES, reversed(match.view["bracket"]), strict=False)
    path = [
        (name, pairing)
        for name, pairings in stages
        for pairing in pairings
        if match.seat in pairing["seats"]
    ]
    stage, last = path[0]
    yield "flag", tr("Chegou até"), tr(stage)
    if rivals := [seat for seat in last["seats"] if seat is not None and seat != match.seat]:
        won = tr("Derrotou") if last["state"] == "done" else tr("W.O. de")
        label = won if last["winner"] == match.seat else tr("Caiu para")
        yield "people", label, _names(match, rivals)
    wins = sum(
        pairing["state"] == "done" and pairing["winner"] == match.seat for _, pairing in path
    )
    yield "swords", tr("Duelos ganhos"), str(wins)


def _throne_rows(match: Match, fight: FightView) -> Iterator[Row]:
    view = match.view
    if view["winners"]:
        yield "crown", tr("Venceu"), _names(match, view["winners"])
    yield "swords", tr("Duelos ganhos"), str(view["throne"]["wins"][match.seat or 0])


_BY_MODE = {"torneio": _tournament_rows, "rei": _throne_rows}


def _reward_rows(reward: Reward | None) -> Iterator[Row]:
    if reward and reward["trophies"]:
        yield "trophy", tr("Troféus"), f"{_signed(reward['trophies'])} → {reward['total']}"
    if reward and reward["ecto"]:
        yield "ecto", tr("Ecto"), f"+{reward['ecto']}"


def _rematch_note(match: Match) -> str | None:
    asked = match.rematch["asked"]
    if not (asked and match.rematch["possible"]):
        return None
    if match.seat in asked:
        return tr("Revanche pedida. Esperando a resposta…")
    return tr("{name} quer revanche!", name=match.name_of(asked[0]))


def _notes(match: Match, fight: FightView) -> Iterator[str]:
    # A fight may go on without one who left it.
    ending = fight["result"]
    reason = match.view["left"].get(str(match.seat)) or (ending["reason"] if ending else None)
    if reason:
        yield ending_text(reason, match.ruleset) + "."
    if match.mode == "torneio" and match.seat is not None:
        winners = match.view["winners"]
        if not match.is_over:
            yield tr("O torneio continua.")
        elif winners and match.seat not in winners:
            yield tr("O título é de {name}.", name=match.name_of(winners[0]))
    if match.is_training:
        yield tr("O Treino não vale troféus nem Ecto.")
    if not (reward := match.reward):
        return
    before = league_of(reward["total"] - reward["trophies"])
    if reward["trophies"] and before.id != reward["league"]:
        yield tr("Agora na Liga {name}.", name=LEAGUES[reward["league"]].name)
    if len(missions := reward["missions"]) > 1:
        yield tr("{count} missões feitas!", count=len(missions))
    elif missions:
        yield tr("Missão feita: {text}.", text=MISSIONS[missions[0]].text)
    if names := [tr((CARDS.get(key) or HUNTERS[key]).name) for key in reward["unlocked"]]:
        yield tr("Liberado: {names}.", names=", ".join(names))
    if reward["note"]:
        yield localize_sentence(reward["note"], reward.get("note_phrase"))


def _names(match: Match, seats: Iterable[int]) -> str:
    return shortened(listed(dict.fromkeys(map(match.name_of, seats))), _NAMES_WIDTH)


def _signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"
