// Answers host-suite.js. It is compiled together with the example, and runs in place of its main.
package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"os"

	"github.com/tetratelabs/wazero"
)

type request struct {
	K         int
	Operation string
	Inputs    []string
}

func perform(ctx context.Context, kem *KEM, r request) ([]string, error) {
	var inputs [][]byte
	for _, text := range r.Inputs {
		data, err := hex.DecodeString(text)
		check(err)
		inputs = append(inputs, data)
	}
	rand.Reader = bytes.NewReader(inputs[len(inputs)-1])
	switch r.Operation {
	case "keygen":
		ek, dk, err := kem.GenerateKeyPair(ctx)
		return []string{hex.EncodeToString(ek), hex.EncodeToString(dk)}, err
	case "encaps":
		ct, key, err := kem.Encapsulate(ctx, inputs[0])
		return []string{hex.EncodeToString(ct), hex.EncodeToString(key)}, err
	case "expand":
		dk, err := kem.Expand(ctx, inputs[0])
		return []string{hex.EncodeToString(dk)}, err
	default:
		key, err := kem.Decapsulate(ctx, inputs[0], inputs[1])
		return []string{hex.EncodeToString(key)}, err
	}
}

func wiped(kems map[int]*KEM) bool {
	for _, kem := range kems {
		if kem != nil {
			rest, _ := kem.module.Memory().Read(kem.ioStart, kem.module.Memory().Size()-kem.ioStart)
			if bytes.Count(rest, []byte{0}) != len(rest) {
				return false
			}
		}
	}
	return true
}

func init() {
	wasm, err := os.ReadFile(os.Args[1])
	check(err)
	var requests []request
	check(json.NewDecoder(os.Stdin).Decode(&requests))
	ctx := context.Background()
	runtime := wazero.NewRuntime(ctx)
	kems := map[int]*KEM{}
	var replies []map[string]any
	for _, r := range requests {
		var outputs []string
		var err error
		if kems[r.K] == nil && r.K == 0 {
			kems[r.K], err = NewXWing(ctx, runtime, wasm)
		} else if kems[r.K] == nil {
			kems[r.K], err = New(ctx, runtime, wasm, r.K)
		}
		if err == nil {
			outputs, err = perform(ctx, kems[r.K], r)
		}
		reply := map[string]any{"wiped": wiped(kems)}
		if err == nil {
			reply["outputs"] = outputs
		} else {
			reply["error"] = err.Error()
		}
		replies = append(replies, reply)
	}
	check(json.NewEncoder(os.Stdout).Encode(replies))
	os.Exit(0)
}
