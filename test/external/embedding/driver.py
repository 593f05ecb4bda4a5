"""Answers host-suite.js with the example, on the runtime that the second argument names."""

import json
import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from mlkem import MlKem, XWing

Runtime = import_module(sys.argv[2]).Runtime


def is_wiped(instance):
    start = instance.constant("io_start")
    return not any(instance.read(start, instance.constant("io_end") - start))


def perform(kem, operation, inputs):
    with patch("os.urandom", lambda size: inputs[-1][:size]):
        if operation == "keygen":
            return kem.generate_key_pair()
        if operation == "encaps":
            return kem.encapsulate(inputs[0])
        if operation == "expand":
            return [kem.expand(inputs[0])]
        return [kem.decapsulate(*inputs)]


def answer(wasm, kems, request):
    k, inputs = request["k"], [bytes.fromhex(text) for text in request["inputs"]]
    try:
        if k not in kems:
            kems[k] = MlKem(Runtime(wasm), k) if k else XWing(Runtime(wasm))
        reply = {"outputs": [data.hex() for data in perform(kems[k], request["operation"], inputs)]}
    except ValueError as error:
        reply = {"error": str(error)}
    reply["wiped"] = all(is_wiped(kem._binary._instance) for kem in kems.values())
    return reply


if __name__ == "__main__":
    wasm, kems = Path(sys.argv[1]).read_bytes(), {}
    print(json.dumps([answer(wasm, kems, request) for request in json.load(sys.stdin)]))
