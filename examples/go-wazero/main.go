// ML-KEM in Go, with wazero. docs/embedding.md specifies the ABI.
//
//	go run . ../../dist/wasm/mlkem.wasm
package main

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

var (
	ciphertextSizes = map[int]int{2: 768, 3: 1088, 4: 1568}
	statusMessages  = map[uint32]string{1: "bad argument", 2: "bad public key", 3: "bad private key"}
)

// KEM is one instance of the module. Give each goroutine its own.
type KEM struct {
	module                    api.Module
	ioStart                   uint32
	k, ekSize, dkSize, ctSize int
}

// New returns ML-KEM-512, -768 or -1024, for k of 2, 3 or 4. It lasts until runtime is closed.
func New(ctx context.Context, runtime wazero.Runtime, wasm []byte, k int) (*KEM, error) {
	ctSize, ok := ciphertextSizes[k]
	if !ok {
		return nil, fmt.Errorf("k must be 2, 3 or 4, not %d", k)
	}
	module, err := runtime.Instantiate(ctx, wasm)
	if err != nil {
		return nil, err
	}
	if version := module.ExportedGlobal("abi_version"); version == nil || version.Get() != 1 {
		return nil, errors.New("the binary does not have ABI version 1")
	}
	ioStart := api.DecodeU32(module.ExportedGlobal("io_start").Get())
	return &KEM{module, ioStart, k, 384*k + 32, 768*k + 96, ctSize}, nil
}

// GenerateKeyPair returns a public key and its expanded private key.
func (kem *KEM) GenerateKeyPair(ctx context.Context) (ek, dk []byte, err error) {
	seed := make([]byte, 64)
	defer clear(seed)
	if _, err := io.ReadFull(rand.Reader, seed); err != nil {
		return nil, nil, err
	}
	ek, dk = make([]byte, kem.ekSize), make([]byte, kem.dkSize)
	if err := kem.call(ctx, "mlkem_keygen", [][]byte{seed}, ek, dk); err != nil {
		return nil, nil, err
	}
	return ek, dk, nil
}

// Encapsulate returns a ciphertext and its shared key.
func (kem *KEM) Encapsulate(ctx context.Context, ek []byte) (ct, key []byte, err error) {
	if err := checkLength("public key", ek, kem.ekSize); err != nil {
		return nil, nil, err
	}
	m := make([]byte, 32)
	defer clear(m)
	if _, err := io.ReadFull(rand.Reader, m); err != nil {
		return nil, nil, err
	}
	ct, key = make([]byte, kem.ctSize), make([]byte, 32)
	if err := kem.call(ctx, "mlkem_encaps", [][]byte{ek, m}, ct, key); err != nil {
		return nil, nil, err
	}
	return ct, key, nil
}

// Decapsulate returns the shared key. A damaged ciphertext gives an unrelated one.
func (kem *KEM) Decapsulate(ctx context.Context, dk, ct []byte) ([]byte, error) {
	err := errors.Join(checkLength("private key", dk, kem.dkSize), checkLength("ciphertext", ct, kem.ctSize))
	if err != nil {
		return nil, err
	}
	key := make([]byte, 32)
	if err := kem.call(ctx, "mlkem_decaps", [][]byte{dk, ct}, key); err != nil {
		return nil, err
	}
	return key, nil
}

// call packs inputs, then outputs, from io_start; calls; fills outputs; and wipes.
func (kem *KEM) call(ctx context.Context, name string, inputs [][]byte, outputs ...[]byte) error {
	// This is a view, not a copy, and it stays valid because the memory never grows.
	memory, _ := kem.module.Memory().Read(0, kem.module.Memory().Size())
	args, end := []uint64{uint64(kem.k)}, int(kem.ioStart)
	for _, buffer := range append(inputs, outputs...) {
		args = append(args, uint64(end))
		end += len(buffer)
	}
	defer clear(memory[kem.ioStart:end])
	for i, input := range inputs {
		copy(memory[args[1+i]:], input)
	}
	results, err := kem.module.ExportedFunction(name).Call(ctx, args...)
	if err != nil {
		return err
	}
	if status := api.DecodeU32(results[0]); status != 0 {
		return fmt.Errorf("status %d: %s", status, statusMessages[status])
	}
	for i, output := range outputs {
		copy(output, memory[args[1+len(inputs)+i]:])
	}
	return nil
}

// The module sees only addresses, so the host checks lengths.
func checkLength(name string, data []byte, size int) error {
	if len(data) != size {
		return fmt.Errorf("the %s must be %d bytes, not %d", name, size, len(data))
	}
	return nil
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run . path/to/mlkem.wasm")
	}
	wasm, err := os.ReadFile(os.Args[1])
	check(err)
	ctx := context.Background()
	runtime := wazero.NewRuntime(ctx)
	defer runtime.Close(ctx)
	kem, err := New(ctx, runtime, wasm, 3)
	check(err)

	ek, dk, err := kem.GenerateKeyPair(ctx) // Alice sends ek
	check(err)
	ct, key, err := kem.Encapsulate(ctx, ek) // Bob sends ct
	check(err)
	received, err := kem.Decapsulate(ctx, dk, ct)
	check(err)
	fmt.Printf("ciphertext: %x...\n", ct[:16])
	fmt.Println("keys match:", subtle.ConstantTimeCompare(received, key) == 1)
}
