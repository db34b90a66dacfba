"""A run, played over HTTP as any client would."""

from uuid import uuid4


class RemoteRun:
    def __init__(self, http, seed=7):
        self.http = http
        self.created = http.post("/api/v1/runs", json={"seed": seed}).raise_for_status().json()
        self.id = self.created["runId"]
        self.path = f"/api/v1/runs/{self.id}"
        self.headers = {"Authorization": f"Bearer {self.created['token']}"}

    def get(self, path):
        return self.http.get(path, headers=self.headers)

    def ask(self, query=""):
        return self.get(self.path + query).raise_for_status().json()

    def envelope(self, kind=None, **payload):
        """For the run as it stands. With no `kind`, the first legal command."""
        available = self.ask("/available-commands")
        return envelope(
            available, {"type": kind, "payload": payload} if kind else available["commands"][0]
        )

    def send(self, envelope):
        return self.http.post(f"{self.path}/commands", json=envelope, headers=self.headers)

    def play(self, kind=None, **payload):
        return self.send(self.envelope(kind, **payload)).raise_for_status().json()

    def enter_combat(self):
        node = next(n for n in self.ask()["map"]["nodes"] if n["state"] == "next")
        self.play("CHOOSE_NODE", nodeId=node["nodeId"])
        return f"/api/v1/combats/{self.ask()['combatId']}/cards/evaluations"

    def item_and_card(self, compatible=True):
        item = self.ask("/card-modifier-items")["inventory"][0]
        fit = next(fit for fit in item["compatibility"] if fit["compatible"] == compatible)
        return {"itemInstanceId": item["itemInstanceId"], "cardInstanceId": fit["cardInstanceId"]}

    def card(self, instance_id):
        cards = self.ask("/cards/presentations")["cards"]
        return next(card for card in cards if card["cardInstanceId"] == instance_id)

    def preview_path(self, pair):
        return "/card-modifier-items/{itemInstanceId}/preview/{cardInstanceId}".format(**pair)


def envelope(stamped, command):
    return {
        "commandId": str(uuid4()),
        "expectedSequence": stamped["sequence"],
        "expectedStep": stamped["step"],
        "type": command["type"],
        "payload": command["payload"],
    }


def stored(database):
    """Every row of Cartas' runs and commits."""
    with database.reading() as connection:
        queries = (
            f"SELECT * FROM {table} ORDER BY run_id, sequence"
            for table in ("cartas_runs", "cartas_commits")
        )
        return [connection.exec_driver_sql(query).all() for query in queries]
