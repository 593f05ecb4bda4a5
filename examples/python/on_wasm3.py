"""Runs mlkem.py on the wasm3 interpreter. It has no SIMD, so it takes the scalar binaries.

pip install pywasm3
python on_wasm3.py ../../dist/wasm/xwing-scalar.wasm
"""

import wasm3  # type: ignore[import-not-found]  # It ships no types.
from mlkem import main

STACK_BYTES = 8192


class Runtime:
    def __init__(self, wasm: bytes) -> None:
        environment = wasm3.Environment()
        self._wasm = wasm  # wasm3 compiles lazily, from these bytes.
        self._module = environment.parse_module(wasm)
        self._runtime = environment.new_runtime(STACK_BYTES)
        self._runtime.load(self._module)

    def constant(self, name: str) -> int:
        return int(self._module.get_global(name))

    def call(self, name: str, *arguments: int) -> int:
        return int(self._runtime.find_function(name)(*arguments))

    def read(self, at: int, size: int) -> bytes:
        return bytes(self._runtime.get_memory(0)[at : at + size])

    def write(self, at: int, data: bytes) -> None:
        self._runtime.get_memory(0)[at : at + len(data)] = data


if __name__ == "__main__":
    main(Runtime)
