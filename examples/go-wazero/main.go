// ML-KEM and X-Wing in Go, with wazero. docs/embedding.md specifies the ABI.
//
//	go run . ../../dist/wasm/mlkem.wasm
//	go run . ../../dist/wasm/xwing.wasm
package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

var (
	ciphertextSizes = map[int]int{2: 768, 3: 1088, 4: 1568}
	statusMessages  = map[uint32]string{1: "bad argument", 2: "bad public key", 3: "bad private key", 4: "bad ciphertext"}
)

// KEM is one instance of the module. Give each goroutine its own.
type KEM struct {
	module  api.Module
	ioStart uint32
	prefix  string   // of the exports' names
	decaps  string   // the rest of the name of the export that decapsulates
	numbers []uint64 // the arguments before the buffers: ML-KEM's k

	seedSize, randomSize, ekSize, dkSize, ctSize int
}

// New returns ML-KEM-512, -768 or -1024, for k of 2, 3 or 4. It lasts until runtime is closed.
func New(ctx context.Context, runtime wazero.Runtime, wasm []byte, k int) (*KEM, error) {
	ctSize, ok := ciphertextSizes[k]
	if !ok {
		return nil, fmt.Errorf("k must be 2, 3 or 4, not %d", k)
	}
	return instantiate(ctx, runtime, wasm, KEM{
		prefix: "mlkem_", decaps: "decaps", numbers: []uint64{uint64(k)},
		seedSize: 64, randomSize: 32, ekSize: 384*k + 32, dkSize: 768*k + 96, ctSize: ctSize,
	})
}

// NewXWing returns X-Wing (MLKEM768-X25519). It lasts until runtime is closed.
func NewXWing(ctx context.Context, runtime wazero.Runtime, wasm []byte) (*KEM, error) {
	return instantiate(ctx, runtime, wasm, KEM{
		prefix: "xwing_", decaps: "decaps_expanded",
		seedSize: 32, randomSize: 64, ekSize: 1216, dkSize: 2464, ctSize: 1120,
	})
}

func instantiate(ctx context.Context, runtime wazero.Runtime, wasm []byte, kem KEM) (*KEM, error) {
	module, err := runtime.Instantiate(ctx, wasm)
	if err != nil {
		return nil, err
	}
	if version := module.ExportedGlobal("abi_version"); version == nil || version.Get() != 1 {
		return nil, errors.New("the binary does not have ABI version 1")
	}
	kem.module, kem.ioStart = module, api.DecodeU32(module.ExportedGlobal("io_start").Get())
	return &kem, nil
}

// GenerateKeyPair returns a public key and its private key: ML-KEM's expanded key, or X-Wing's seed.
func (kem *KEM) GenerateKeyPair(ctx context.Context) (ek, dk []byte, err error) {
	seed := make([]byte, kem.seedSize)
	defer clear(seed)
	if _, err := io.ReadFull(rand.Reader, seed); err != nil {
		return nil, nil, err
	}
	ek, dk = make([]byte, kem.ekSize), make([]byte, kem.dkSize)
	outputs := [][]byte{ek, dk}
	if kem.prefix == "xwing_" {
		dk, outputs = bytes.Clone(seed), outputs[:1]
	}
	if err := kem.call(ctx, "keygen", [][]byte{seed}, outputs...); err != nil {
		return nil, nil, err
	}
	return ek, dk, nil
}

// Expand turns X-Wing's seed into the key that Decapsulate takes. Keep that in memory, and store the seed.
// ML-KEM's private key is expanded already, and comes back as it is.
func (kem *KEM) Expand(ctx context.Context, privateKey []byte) ([]byte, error) {
	if kem.prefix != "xwing_" {
		return privateKey, nil
	}
	if err := checkLength("seed", privateKey, kem.seedSize); err != nil {
		return nil, err
	}
	dk := make([]byte, kem.dkSize)
	if err := kem.call(ctx, "expand", [][]byte{privateKey}, dk); err != nil {
		return nil, err
	}
	return dk, nil
}

// Encapsulate returns a ciphertext and its shared key.
func (kem *KEM) Encapsulate(ctx context.Context, ek []byte) (ct, key []byte, err error) {
	if err := checkLength("public key", ek, kem.ekSize); err != nil {
		return nil, nil, err
	}
	m := make([]byte, kem.randomSize)
	defer clear(m)
	if _, err := io.ReadFull(rand.Reader, m); err != nil {
		return nil, nil, err
	}
	ct, key = make([]byte, kem.ctSize), make([]byte, 32)
	if err := kem.call(ctx, "encaps", [][]byte{ek, m}, ct, key); err != nil {
		return nil, nil, err
	}
	return ct, key, nil
}

// Decapsulate returns the shared key. A damaged ciphertext gives an unrelated one, or in X-Wing an error.
func (kem *KEM) Decapsulate(ctx context.Context, dk, ct []byte) ([]byte, error) {
	err := errors.Join(checkLength("expanded private key", dk, kem.dkSize), checkLength("ciphertext", ct, kem.ctSize))
	if err != nil {
		return nil, err
	}
	key := make([]byte, 32)
	if err := kem.call(ctx, kem.decaps, [][]byte{dk, ct}, key); err != nil {
		return nil, err
	}
	return key, nil
}

// call packs inputs, then outputs, from io_start; calls; fills outputs; and wipes.
func (kem *KEM) call(ctx context.Context, name string, inputs [][]byte, outputs ...[]byte) error {
	// This is a view, not a copy, and it stays valid because the memory never grows.
	memory, _ := kem.module.Memory().Read(0, kem.module.Memory().Size())
	var starts []uint64
	end := int(kem.ioStart)
	for _, buffer := range append(inputs, outputs...) {
		starts = append(starts, uint64(end))
		end += len(buffer)
	}
	defer clear(memory[kem.ioStart:end])
	for i, input := range inputs {
		copy(memory[starts[i]:], input)
	}
	results, err := kem.module.ExportedFunction(kem.prefix+name).Call(ctx, append(kem.numbers, starts...)...)
	if err != nil {
		return err
	}
	if status := api.DecodeU32(results[0]); status != 0 {
		return fmt.Errorf("status %d: %s", status, statusMessages[status])
	}
	for i, output := range outputs {
		copy(output, memory[starts[len(inputs)+i]:])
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
		log.Fatal("usage: go run . path/to/mlkem.wasm | path/to/xwing.wasm")
	}
	wasm, err := os.ReadFile(os.Args[1])
	check(err)
	ctx := context.Background()
	runtime := wazero.NewRuntime(ctx)
	defer runtime.Close(ctx)
	var kem *KEM
	if strings.HasPrefix(filepath.Base(os.Args[1]), "xwing") {
		kem, err = NewXWing(ctx, runtime, wasm)
	} else {
		kem, err = New(ctx, runtime, wasm, 3)
	}
	check(err)

	ek, privateKey, err := kem.GenerateKeyPair(ctx) // Alice sends ek
	check(err)
	dk, err := kem.Expand(ctx, privateKey) // once, for any number of ciphertexts
	check(err)
	ct, key, err := kem.Encapsulate(ctx, ek) // Bob sends ct
	check(err)
	received, err := kem.Decapsulate(ctx, dk, ct)
	check(err)
	fmt.Printf("ciphertext: %x...\n", ct[:16])
	fmt.Println("keys match:", subtle.ConstantTimeCompare(received, key) == 1)
}
