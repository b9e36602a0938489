"""Schemathesis, on the server's own document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from stolik.web.api.routing import PREFIX, ROUTES
from tests.server import Server

# The other two streams are answered only to valid requests, and never end or take seconds.
FUZZED = [route for route in ROUTES if route.gives != "text/event-stream"]
CHECKS = [not_a_server_error, response_schema_conformance]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, because fuzzing uses up the allowance for wrong guesses."""
    with Server("--data", tmp_path_factory.mktemp("fuzzed")) as running:
        yield running


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_dict(server.host.get("/openapi.json").json())


def test_the_document_is_valid_openapi(schema):
    schema.validate()
    assert len(list(schema.get_all_operations())) == len(ROUTES)


@pytest.mark.parametrize("mode", list(GenerationMode), ids=lambda mode: mode.value)
@pytest.mark.parametrize("route", FUZZED, ids=lambda route: f"{route.method} {route.path}")
def test_no_request_is_a_server_error_and_a_refusal_changes_nothing(server, schema, gm, route, mode):
    operation = schema[PREFIX + route.path][route.method]
    if mode is GenerationMode.NEGATIVE and isinstance(route.takes, str | None):
        mode = GenerationMode.POSITIVE
    token = server.host.token if route.who == "host" else gm.token
    known = {"path_parameters": {"id": gm.table}} if route.path.count("{") == 1 else {}

    @settings(max_examples=10, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(case=operation.as_strategy(generation_mode=mode, **known))
    def fuzz(case):
        before = gm.view()["version"]
        answer = case.call(base_url=server.url, headers={"Authorization": f"Bearer {token}"})
        case.validate_response(answer, checks=CHECKS)
        assert answer.status_code < 400 or gm.view()["version"] == before

    fuzz()
