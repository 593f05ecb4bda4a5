"""ML-KEM and X-Wing in Python, on any wasm runtime. docs/embedding.md specifies the ABI.

on_wasmtime.py and on_wasm3.py each supply a runtime, and run this file's example.
"""

import os
import sys
from collections.abc import Callable
from hmac import compare_digest
from pathlib import Path
from typing import Protocol

CIPHERTEXT_SIZES = {2: 768, 3: 1088, 4: 1568}
ERRORS = {1: "bad argument", 2: "bad public key", 3: "bad private key", 4: "bad ciphertext"}


class Instance(Protocol):
    """What a runtime supplies: an instance's exported globals, its functions and its memory."""

    def constant(self, name: str) -> int: ...
    def call(self, name: str, *arguments: int) -> int: ...
    def read(self, at: int, size: int) -> bytes: ...
    def write(self, at: int, data: bytes) -> None: ...


class Binary:
    """Calls an instance with buffers."""

    def __init__(self, instance: Instance) -> None:
        if instance.constant("abi_version") != 1:
            raise ValueError("the binary does not have ABI version 1")
        self._instance = instance
        self._io_start = instance.constant("io_start")

    def call(self, name: str, numbers: list[int], inputs: list[bytes], sizes: list[int]) -> list[bytes]:
        """Packs inputs, then outputs of these sizes, from io_start; calls with the numbers first; wipes."""
        starts, end = [], self._io_start
        for size in [*map(len, inputs), *sizes]:
            starts.append(end)
            end += size
        try:
            for start, data in zip(starts, inputs):
                self._instance.write(start, data)
            status = self._instance.call(name, *numbers, *starts)
            if status != 0:
                raise ValueError(ERRORS.get(status, f"status {status}"))
            return [self._instance.read(at, size) for at, size in zip(starts[len(inputs) :], sizes)]
        finally:
            self._instance.write(self._io_start, bytes(end - self._io_start))


class MlKem:
    """ML-KEM-512, -768 or -1024, for k of 2, 3 or 4. Give each thread its own."""

    def __init__(self, instance: Instance, k: int = 3) -> None:
        if k not in CIPHERTEXT_SIZES:
            raise ValueError(f"k must be 2, 3 or 4, not {k}")
        self._k = k
        self._ek_size = 384 * k + 32
        self._dk_size = 768 * k + 96
        self._ct_size = CIPHERTEXT_SIZES[k]
        self._binary = Binary(instance)

    def generate_key_pair(self) -> tuple[bytes, bytes]:
        """Returns a public key and its expanded private key."""
        sizes = [self._ek_size, self._dk_size]
        ek, dk = self._binary.call("mlkem_keygen", [self._k], [os.urandom(64)], sizes)
        return ek, dk

    def encapsulate(self, ek: bytes) -> tuple[bytes, bytes]:
        """Returns a ciphertext and its shared key."""
        check_length("public key", ek, self._ek_size)
        ct, key = self._binary.call("mlkem_encaps", [self._k], [ek, os.urandom(32)], [self._ct_size, 32])
        return ct, key

    def decapsulate(self, dk: bytes, ct: bytes) -> bytes:
        """Returns the shared key. A damaged ciphertext gives an unrelated one."""
        check_length("private key", dk, self._dk_size)
        check_length("ciphertext", ct, self._ct_size)
        return self._binary.call("mlkem_decaps", [self._k], [dk, ct], [32])[0]


class XWing:
    """X-Wing (MLKEM768-X25519). Give each thread its own."""

    def __init__(self, instance: Instance) -> None:
        self._binary = Binary(instance)

    def generate_key_pair(self) -> tuple[bytes, bytes]:
        """Returns a public key and its private key, which is a seed."""
        seed = os.urandom(32)
        return self._binary.call("xwing_keygen", [], [seed], [1216])[0], seed

    def encapsulate(self, pk: bytes) -> tuple[bytes, bytes]:
        """Returns a ciphertext and its shared key."""
        check_length("public key", pk, 1216)
        ct, key = self._binary.call("xwing_encaps", [], [pk, os.urandom(64)], [1120, 32])
        return ct, key

    def expand(self, seed: bytes) -> bytes:
        """Returns the expanded key that decapsulate takes. Keep it in memory, and store the seed."""
        check_length("seed", seed, 32)
        return self._binary.call("xwing_expand", [], [seed], [2464])[0]

    def decapsulate(self, dk: bytes, ct: bytes) -> bytes:
        """Returns the shared key. A damaged ciphertext gives an unrelated one, or an error."""
        check_length("expanded private key", dk, 2464)
        check_length("ciphertext", ct, 1120)
        return self._binary.call("xwing_decaps_expanded", [], [dk, ct], [32])[0]


def check_length(name: str, data: bytes, size: int) -> None:
    """The module sees only addresses, so the host checks lengths."""
    if len(data) != size:
        raise ValueError(f"the {name} must be {size} bytes, not {len(data)}")


def main(instantiate: Callable[[bytes], Instance]) -> None:
    if len(sys.argv) != 2:
        sys.exit(f"usage: python {sys.argv[0]} path/to/BINARY.wasm")
    path = Path(sys.argv[1])
    instance = instantiate(path.read_bytes())
    kem = XWing(instance) if path.name.startswith("xwing") else MlKem(instance)
    ek, dk = kem.generate_key_pair()  # Alice sends ek
    if isinstance(kem, XWing):
        dk = kem.expand(dk)  # once, for any number of ciphertexts
    ct, key = kem.encapsulate(ek)  # Bob sends ct
    print(f"ciphertext: {ct[:16].hex()}...")
    print(f"keys match: {compare_digest(kem.decapsulate(dk, ct), key)}")
