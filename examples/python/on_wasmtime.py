"""Runs mlkem.py on wasmtime, which takes every binary.

pip install wasmtime
python on_wasmtime.py ../../dist/wasm/xwing.wasm
"""

from typing import cast

from mlkem import main
from wasmtime import Func, Global, Instance, Memory, Module, Store


class Runtime:
    def __init__(self, wasm: bytes) -> None:
        self._store = Store()
        self._exports = Instance(self._store, Module(self._store.engine, wasm), []).exports(self._store)

    def constant(self, name: str) -> int:
        return int(cast(Global, self._exports[name]).value(self._store))

    def call(self, name: str, *arguments: int) -> int:
        return cast(int, cast(Func, self._exports[name])(self._store, *arguments))

    def read(self, at: int, size: int) -> bytes:
        return bytes(cast(Memory, self._exports["memory"]).read(self._store, at, at + size))

    def write(self, at: int, data: bytes) -> None:
        cast(Memory, self._exports["memory"]).write(self._store, data, at)


if __name__ == "__main__":
    main(Runtime)
