package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"encoding/csv"
	"encoding/gob"
	"encoding/hex"
	"encoding/json"
	"encoding/xml"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
)

func jsonDocuments(c *corpus) {
	var stream bytes.Buffer
	encoder := json.NewEncoder(&stream)
	for range 4 {
		for page := range slices.Chunk(c.records, 5) {
			var typed []record
			check(json.Unmarshal(must(json.Marshal(page)), &typed))
			check(encoder.Encode(&typed[0]))
		}
	}
	var loose any
	check(json.Unmarshal(must(json.MarshalIndent(c.records, "", "  ")), &loose))
	must(json.Marshal(loose))
	for decoder := json.NewDecoder(&stream); decoder.More(); {
		check(decoder.Decode(new(record)))
	}
}

func xmlDocuments(c *corpus) {
	type document struct{ Records []record }
	for page := range slices.Chunk(c.records, 20) {
		check(xml.Unmarshal(must(xml.MarshalIndent(document{page}, "", " ")), new(document)))
	}
}

func tables(c *corpus) {
	for range 20 {
		var file bytes.Buffer
		writer := csv.NewWriter(&file)
		for _, r := range c.records {
			check(writer.Write([]string{
				strconv.FormatInt(r.ID, 10), r.Name, r.Summary, strconv.FormatFloat(r.Score, 'f', -1, 64),
			}))
		}
		writer.Flush()
		for _, row := range must(csv.NewReader(&file).ReadAll()) {
			must(strconv.ParseInt(row[0], 10, 64))
			must(strconv.ParseFloat(row[3], 64))
		}
	}
}

func binaryFormats(c *corpus) {
	var stream bytes.Buffer
	encoder, decoder := gob.NewEncoder(&stream), gob.NewDecoder(&stream)
	for range 10 {
		for _, r := range c.records {
			var copied record
			check(encoder.Encode(r))
			check(decoder.Decode(&copied))
			reflect.DeepEqual(r, copied)
			packed := append(binary.AppendVarint(nil, r.ID), r.Summary...)
			binary.Varint(must(base64.StdEncoding.DecodeString(base64.StdEncoding.EncodeToString(packed))))
			must(hex.DecodeString(hex.EncodeToString(packed[:len(packed)/4])))
		}
	}
}

func archives(c *corpus) {
	for _, level := range []int{gzip.BestSpeed, gzip.DefaultCompression} {
		var packed bytes.Buffer
		compressor := must(gzip.NewWriterLevel(&packed, level))
		archive := tar.NewWriter(compressor)
		check(archive.AddFS(os.DirFS(filepath.Join(c.root, "src/debug/dwarf"))))
		check(archive.Close())
		check(compressor.Close())
		entries := tar.NewReader(must(gzip.NewReader(&packed)))
		for _, err := entries.Next(); err == nil; _, err = entries.Next() {
			must(io.Copy(io.Discard, entries))
		}
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range c.files {
		must(io.WriteString(must(archive.Create(file.name)), file.text))
	}
	check(archive.Close())
	for _, file := range must(zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))).File {
		must(io.Copy(io.Discard, must(file.Open())))
	}
}

func images(c *corpus) {
	for _, name := range must(filepath.Glob(filepath.Join(c.root, "src/image/testdata/video-001*.jpeg"))) {
		picture, err := jpeg.Decode(bytes.NewReader(must(os.ReadFile(name))))
		if err != nil {
			continue // some are damaged on purpose
		}
		canvas := image.NewRGBA(picture.Bounds())
		draw.Draw(canvas, canvas.Bounds(), picture, image.Point{}, draw.Src)
		var file bytes.Buffer
		check(png.Encode(&file, canvas))
		check(jpeg.Encode(io.Discard, must(png.Decode(&file)), nil))
	}
}
