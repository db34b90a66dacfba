"""Schemathesis sends what the description allows and what it forbids, and checks every reply."""

import subprocess
import sys

import pytest

from tests.server.cartas.playing import RemoteRun

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "negative_data_rejection",
    "unsupported_method",
    "ignored_auth",
)
BRIEF = {
    "/api/v1/runs/{runId}/cards/presentations",
    "/api/v1/combats/{combatId}/cards/evaluations",
    "/api/v1/runs/{runId}/card-modifier-items",
    "/api/v1/runs/{runId}/card-modifier-items/{itemInstanceId}/preview/{cardInstanceId}",
}


def test_the_description_has_the_brief_s_routes_and_one_kind_of_error(serve):
    paths = serve().http.get("/openapi.json").json()["paths"]
    assert paths.keys() >= BRIEF
    errors = [
        reply
        for path in paths.values()
        for operation in path.values()
        for status, reply in operation["responses"].items()
        if status >= "400"
    ]
    assert {kind for reply in errors for kind in reply["content"]} == {"application/problem+json"}


@pytest.mark.parametrize(
    ("kind", "real", "phases"), [("sqlite", 5, "coverage,fuzzing"), ("postgres", 1, "fuzzing")]
)
def test_no_input_gets_a_500_and_every_reply_is_as_described(
    serve, request, tmp_path, kind, real, phases
):
    server = serve(request.getfixturevalue(f"{kind}_url"))
    run = RemoteRun(server.http)
    # A token and the first `real` of these, or nearly every request would stop at 401 or 404.
    known = {"runId": run.id, "upgradeId": "sharpen", **run.item_and_card()}
    run.enter_combat()
    known["combatId"] = run.ask()["combatId"]
    lines = (f'"path.{name}" = "{value}"\n' for name, value in list(known.items())[:real])
    (tmp_path / "schemathesis.toml").write_text("[parameters]\n" + "".join(lines))
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += ["--header", f"Authorization: {run.headers['Authorization']}"]
    command += ["--checks", ",".join(CHECKS), "--phases", phases, "--no-color"]
    command += ["--max-examples", "20", "--generation-deterministic", "--request-timeout", "120"]
    command += ["--suppress-health-check", "all"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: " in done.stdout
