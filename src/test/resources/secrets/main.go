// Runs one algorithm with its secrets marked as undefined, so that memcheck reports each branch and each address
// that depends on them. Given addresses in place of an algorithm, it prints their lines.
package main

import (
	"crypto"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/mlkem"
	"crypto/rand"
	"crypto/rsa"
	"crypto/subtle"
	"crypto/x509"
	"encoding/hex"
	"fmt"
	"io"
	"math/big"
	"os"
	"runtime"
	"strconv"
	"unsafe"
)

func askValgrind(request *[6]uintptr)

func mark[T any](request uintptr, values []T) []T {
	askValgrind(&[6]uintptr{request, uintptr(unsafe.Pointer(&values[0])), uintptr(len(values)) * unsafe.Sizeof(values[0])})
	return values
}

func secret[T any](values []T) []T { return mark(0x4d430001, values) }
func public[T any](values []T) []T { return mark(0x4d430002, values) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// scalar is below the order of every curve.
func scalar(size int) []byte {
	bytes := make([]byte, size)
	rand.Read(bytes[1:])
	return secret(bytes)
}

var digest = make([]byte, 32)

func signRSA() {
	stored := must(x509.ParsePKCS1PrivateKey(must(io.ReadAll(hex.NewDecoder(os.Stdin)))))
	key := &rsa.PrivateKey{PublicKey: stored.PublicKey, D: stored.D, Primes: stored.Primes}
	key.Precomputed.Dp, key.Precomputed.Dq, key.Precomputed.Qinv = stored.Precomputed.Dp, stored.Precomputed.Dq, stored.Precomputed.Qinv
	for _, exponent := range []*big.Int{key.Precomputed.Dp, key.Precomputed.Dq} {
		// The top word gives the length, which is no secret.
		secret(exponent.Bits()[:len(exponent.Bits())-1])
	}
	key.Precompute()
	must(rsa.SignPKCS1v15(nil, key, crypto.SHA256, digest))
}

func signECDSA() {
	for _, curve := range []elliptic.Curve{elliptic.P256(), elliptic.P384()} {
		key := must(ecdsa.GenerateKey(curve, rand.Reader))
		// Without randomness the nonce comes from the digest, and so is marked too. It is as secret as the key, and
		// is multiplied with it.
		must(key.Sign(nil, scalar(32), crypto.SHA256))
	}
}

func agree(curve ecdh.Curve) {
	peer := must(curve.GenerateKey(rand.Reader)).PublicKey()
	must(must(curve.NewPrivateKey(scalar(32))).ECDH(peer))
}

func decapsulate() {
	key := must(mlkem.NewDecapsulationKey768(scalar(mlkem.SeedSize)))
	_, ciphertext := must(mlkem.NewEncapsulationKey768(public(key.EncapsulationKey().Bytes()))).Encapsulate()
	must(key.Decapsulate(ciphertext))
}

var table [16][4]int

// lookUp is what a user would write. It reads every row, and keeps one.
//
//go:noinline
func lookUp(index byte, guess, token []byte) (row [4]int) {
	for i := range table {
		wanted := subtle.ConstantTimeByteEq(byte(i), index)
		for j := range row {
			row[j] = subtle.ConstantTimeSelect(wanted, table[i][j], row[j])
		}
	}
	subtle.ConstantTimeCopy(subtle.ConstantTimeCompare(guess, token), guess, digest)
	mask := -(subtle.ConstantTimeLessOrEq(int(index), 7) & subtle.ConstantTimeEq(int32(token[0]), 1))
	for j := range row {
		row[j] ^= mask & (row[j] ^ table[0][j])
	}
	return row
}

func main() {
	switch os.Args[1] {
	case "key":
		fmt.Printf("%x", x509.MarshalPKCS1PrivateKey(must(rsa.GenerateKey(rand.Reader, 2048))))
	case "lines":
		for _, address := range os.Args[2:] {
			// The runtime expects a return address, and so looks one byte back.
			pc := uintptr(must(strconv.ParseUint(address, 0, 64))) + 1
			file, line := runtime.FuncForPC(pc).FileLine(pc)
			fmt.Printf("%s:%d\n", file, line)
		}
	case "RSA":
		signRSA()
	case "ECDSA":
		signECDSA()
	case "Ed25519":
		ed25519.Sign(ed25519.NewKeyFromSeed(scalar(ed25519.SeedSize)), digest)
	case "X25519":
		agree(ecdh.X25519())
	case "P-256":
		agree(ecdh.P256())
	case "ML-KEM":
		decapsulate()
	case "subtle":
		for i := range table {
			table[i] = [4]int{i, 2 * i, 3 * i, 4 * i}
		}
		if lookUp(scalar(2)[1], make([]byte, 32), scalar(32))[0] != 0 {
			fmt.Println()
		}
	}
}
