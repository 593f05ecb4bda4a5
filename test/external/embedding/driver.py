"""Answers host-suite.js with the example that is on PYTHONPATH."""

import json
import sys
from pathlib import Path
from unittest.mock import patch

from mlkem import MlKem, XWing


def memory_of(binary):
    if hasattr(binary, "_runtime"):
        return bytes(binary._runtime.get_memory(0))
    return bytes(binary._exports["memory"].read(binary._store))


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
            kems[k] = MlKem(wasm, k) if k else XWing(wasm)
        reply = {"outputs": [data.hex() for data in perform(kems[k], request["operation"], inputs)]}
    except ValueError as error:
        reply = {"error": str(error)}
    binaries = [kem._binary for kem in kems.values()]
    reply["wiped"] = all(not any(memory_of(binary)[binary._io_start :]) for binary in binaries)
    return reply


if __name__ == "__main__":
    wasm, kems = Path(sys.argv[1]).read_bytes(), {}
    print(json.dumps([answer(wasm, kems, request) for request in json.load(sys.stdin)]))
