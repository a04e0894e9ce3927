ugoc profile 1
call	bufio.(*Reader).Peek	bufio.Reader.fill	1100
call	bufio.(*Reader).ReadLine	bufio.Reader.ReadSlice	5500
call	bufio.(*Reader).ReadSlice	bytes.IndexByte	22000
call	bufio.(*Scanner).Scan	bufio.ScanLines	6500
call	bufio.(*Scanner).Scan	bufio.Scanner.advance	6500
call	bufio.(*Writer).Write	bufio.Writer.Available	25000
call	bufio.(*Writer).WriteByte	bufio.Writer.Available	85000
call	bufio.(*Writer).WriteRune	bufio.Writer.WriteByte	49000
call	bufio.(*Writer).WriteString	bufio.Writer.Available	88000
call	bufio.ScanLines	bufio.dropCR	6500
call	bufio.ScanLines	bytes.IndexByte	6500
call	bytes.(*Buffer).Grow	bytes.Buffer.grow	1200
call	bytes.(*Buffer).Next	bytes.Buffer.Len	1100
call	bytes.(*Buffer).Read	bytes.Buffer.empty	2100
call	bytes.(*Buffer).ReadByte	bytes.Buffer.empty	33000
call	bytes.(*Buffer).Write	bytes.Buffer.tryGrowByReslice	18000
call	bytes.(*Buffer).WriteByte	bytes.Buffer.tryGrowByReslice	65000
call	bytes.(*Buffer).WriteString	bytes.Buffer.tryGrowByReslice	5300
call	bytes.(*Buffer).grow	bytes.Buffer.Len	2500
call	bytes.(*Buffer).grow	bytes.Buffer.Reset	1000
call	bytes.(*Buffer).grow	bytes.Buffer.tryGrowByReslice	2500
call	bytes.Cut	bytes.Index	8700
call	bytes.FieldsFunc	unicode.IsSpace	3800
call	bytes.FieldsFunc	unicode/utf8.DecodeRune	3800
call	bytes.HasPrefix	bytes.Equal	10000
call	bytes.Index	bytes.IndexByte	8900
call	bytes.IndexRune	bytes.IndexByte	64000
call	bytes.TrimLeft	bytes.makeASCIISet	3800
call	bytes.TrimLeft	bytes.trimLeftASCII	3800
call	bytes.indexFunc	archive/tar.(*Reader).readHeader.func1	5900
call	bytes.indexFunc	unicode/utf8.DecodeRune	5900
call	bytes.trimLeftASCII	bytes.asciiSet.contains	7600
call	cmp.Compare[...]	cmp.isNaN[...]	34000
call	cmp.Less[...]	cmp.isNaN[...]	150000
call	compress/flate.(*compressor).deflate	compress/flate.compressor.findMatch	32000
call	compress/flate.(*compressor).deflate	compress/flate.hash4	220000
call	compress/flate.(*compressor).deflate	compress/flate.literalToken	44000
call	compress/flate.(*compressor).deflate	compress/flate.matchToken	15000
call	compress/flate.(*compressor).findMatch	compress/flate.matchLen	87000
call	compress/flate.(*decompressor).huffSym	bufio.(*Reader).ReadByte	49000
call	compress/flate.(*decompressor).huffSym	bytes.(*Buffer).ReadByte	29000
call	compress/flate.(*decompressor).huffmanBlock	compress/flate.decompressor.huffSym	93000
call	compress/flate.(*decompressor).huffmanBlock	compress/flate.decompressor.moreBits	12000
call	compress/flate.(*decompressor).huffmanBlock	compress/flate.dictDecoder.availWrite	72000
call	compress/flate.(*decompressor).huffmanBlock	compress/flate.dictDecoder.histSize	20000
call	compress/flate.(*decompressor).huffmanBlock	compress/flate.dictDecoder.tryWriteCopy	20000
call	compress/flate.(*decompressor).huffmanBlock	compress/flate.dictDecoder.writeByte	52000
call	compress/flate.(*decompressor).huffmanBlock	compress/flate.dictDecoder.writeCopy	1900
call	compress/flate.(*decompressor).moreBits	bufio.(*Reader).ReadByte	7700
call	compress/flate.(*decompressor).moreBits	bytes.(*Buffer).ReadByte	4400
call	compress/flate.(*decompressor).readHuffman	compress/flate.decompressor.huffSym	2100
call	compress/flate.(*deflateFast).encode	compress/flate.deflateFast.matchLen	5200
call	compress/flate.(*deflateFast).encode	compress/flate.emitLiteral	2000
call	compress/flate.(*deflateFast).encode	compress/flate.hash	20000
call	compress/flate.(*deflateFast).encode	compress/flate.load32	7200
call	compress/flate.(*deflateFast).encode	compress/flate.load64	5200
call	compress/flate.(*deflateFast).encode	compress/flate.matchToken	5200
call	compress/flate.(*huffmanBitWriter).indexTokens	compress/flate.lengthCode	20000
call	compress/flate.(*huffmanBitWriter).indexTokens	compress/flate.offsetCode	20000
call	compress/flate.(*huffmanBitWriter).indexTokens	compress/flate.token.length	20000
call	compress/flate.(*huffmanBitWriter).indexTokens	compress/flate.token.literal	52000
call	compress/flate.(*huffmanBitWriter).indexTokens	compress/flate.token.offset	20000
call	compress/flate.(*huffmanBitWriter).writeDynamicHeader	compress/flate.huffmanBitWriter.writeCode	2100
call	compress/flate.(*huffmanBitWriter).writeTokens	compress/flate.huffmanBitWriter.writeBits	25000
call	compress/flate.(*huffmanBitWriter).writeTokens	compress/flate.huffmanBitWriter.writeCode	93000
call	compress/flate.(*huffmanBitWriter).writeTokens	compress/flate.lengthCode	20000
call	compress/flate.(*huffmanBitWriter).writeTokens	compress/flate.offsetCode	20000
call	compress/flate.(*huffmanBitWriter).writeTokens	compress/flate.token.length	20000
call	compress/flate.(*huffmanBitWriter).writeTokens	compress/flate.token.literal	52000
call	compress/flate.(*huffmanBitWriter).writeTokens	compress/flate.token.offset	20000
call	compress/flate.(*huffmanEncoder).assignEncodingAndSize	compress/flate.reverseBits	2300
call	compress/flate.emitLiteral	compress/flate.literalToken	7500
call	compress/flate.generateFixedLiteralEncoding	compress/flate.reverseBits	1200
call	container/heap.down	go/types.(*nodeQueue).Less	1300
call	context.(*cancelCtx).Done	sync.Mutex.Lock	1300
call	context.(*cancelCtx).Done	sync/atomic.Value.Load	8600
call	context.(*cancelCtx).Done	sync/atomic.Value.Store	1300
call	context.(*cancelCtx).Value	context.value	2800
call	context.(*cancelCtx).cancel	context.removeChild	1300
call	context.(*cancelCtx).cancel	sync.Mutex.Lock	2500
call	context.(*cancelCtx).cancel	sync.Mutex.Unlock	2500
call	context.(*cancelCtx).cancel	sync/atomic.Value.Load	4600
call	context.(*cancelCtx).cancel	sync/atomic.Value.Store	2900
call	context.(*cancelCtx).propagateCancel	context.parentCancelCtx	1300
call	context.(*cancelCtx).propagateCancel	sync.Mutex.Lock	1300
call	context.(*cancelCtx).propagateCancel	sync.Mutex.Unlock	1300
call	context.(*cancelCtx).propagateCancel	sync/atomic.Value.Load	1300
call	context.WithCancel	context.withCancel	1300
call	context.WithCancel.func1	context.cancelCtx.cancel	1200
call	context.parentCancelCtx	sync/atomic.Value.Load	2500
call	context.removeChild	context.parentCancelCtx	2100
call	context.removeChild	sync.Mutex.Lock	1300
call	context.removeChild	sync.Mutex.Unlock	1300
call	context.withCancel	context.cancelCtx.propagateCancel	1700
call	encoding/base64.(*Encoding).Decode	encoding/base64.assemble64	2100
call	encoding/csv.(*Reader).ReadAll	encoding/csv.Reader.readRecord	16000
call	encoding/csv.(*Reader).readLine	bufio.Reader.ReadSlice	16000
call	encoding/csv.(*Reader).readRecord	bytes.IndexByte	66000
call	encoding/csv.(*Reader).readRecord	bytes.IndexRune	64000
call	encoding/csv.(*Reader).readRecord	encoding/csv.Reader.readLine	16000
call	encoding/csv.(*Reader).readRecord	encoding/csv.lengthNL	33000
call	encoding/csv.(*Reader).readRecord	encoding/csv.nextRune	1500
call	encoding/csv.(*Reader).readRecord	encoding/csv.validDelim	16000
call	encoding/csv.(*Reader).readRecord	unicode/utf8.RuneLen	16000
call	encoding/csv.(*Writer).Write	bufio.Writer.WriteByte	19000
call	encoding/csv.(*Writer).Write	bufio.Writer.WriteRune	49000
call	encoding/csv.(*Writer).Write	bufio.Writer.WriteString	66000
call	encoding/csv.(*Writer).Write	encoding/csv.Writer.fieldNeedsQuotes	66000
call	encoding/csv.(*Writer).Write	encoding/csv.validDelim	16000
call	encoding/csv.(*Writer).Write	strings.IndexAny	1500
call	encoding/csv.(*Writer).fieldNeedsQuotes	unicode.IsSpace	55000
call	encoding/csv.(*Writer).fieldNeedsQuotes	unicode/utf8.DecodeRuneInString	55000
call	encoding/csv.nextRune	unicode/utf8.DecodeRune	1500
call	encoding/csv.validDelim	unicode/utf8.ValidRune	33000
call	encoding/gob.(*Decoder).decodeStruct	encoding/gob.Decoder.newDecoderState	1600
call	encoding/gob.(*Decoder).decodeStruct	encoding/gob.decBuffer.Len	9800
call	encoding/gob.(*Decoder).decodeStruct	encoding/gob.decInt64	1600
call	encoding/gob.(*Decoder).decodeStruct	encoding/gob.decString	1900
call	encoding/gob.(*Decoder).decodeStruct	encoding/gob.decoderState.decodeUint	9800
call	encoding/gob.(*Decoder).decodeStruct	reflect.Value.FieldByIndex	8200
call	encoding/gob.(*Decoder).decodeStruct	reflect.Value.Kind	8200
call	encoding/gob.(*Encoder).EncodeValue	encoding/gob.Encoder.writer	1400
call	encoding/gob.(*Encoder).EncodeValue	reflect.Value.Kind	1400
call	encoding/gob.(*Encoder).encodeStruct	encoding/gob.Encoder.newEncoderState	1600
call	encoding/gob.(*Encoder).encodeStruct	encoding/gob.encInt	1600
call	encoding/gob.(*Encoder).encodeStruct	encoding/gob.encString	2300
call	encoding/gob.(*Encoder).encodeStruct	encoding/gob.encStructTerminator	1600
call	encoding/gob.(*Encoder).encodeStruct	encoding/gob.valid	2300
call	encoding/gob.(*Encoder).encodeStruct	reflect.Value.FieldByIndex	9800
call	encoding/gob.(*Encoder).encodeStruct	reflect.Value.NumField	11000
call	encoding/gob.(*Encoder).writeMessage	encoding/gob.encBuffer.Bytes	1400
call	encoding/gob.(*Encoder).writeMessage	encoding/gob.encBuffer.Reset	1400
call	encoding/gob.(*decBuffer).Drop	encoding/gob.decBuffer.Len	9200
call	encoding/gob.(*decoderState).decodeInt	encoding/gob.decoderState.decodeUint	1600
call	encoding/gob.(*decoderState).decodeUint	encoding/gob.decBuffer.Bytes	3100
call	encoding/gob.(*decoderState).decodeUint	encoding/gob.decBuffer.Drop	3100
call	encoding/gob.(*decoderState).decodeUint	encoding/gob.decBuffer.ReadByte	21000
call	encoding/gob.(*decoderState).getLength	encoding/gob.decBuffer.Len	3000
call	encoding/gob.(*decoderState).getLength	encoding/gob.decoderState.decodeUint	3000
call	encoding/gob.(*encoderState).encodeInt	encoding/gob.encoderState.encodeUint	2300
call	encoding/gob.(*encoderState).encodeUint	encoding/binary.bigEndian.PutUint64	4300
call	encoding/gob.(*encoderState).encodeUint	encoding/gob.encBuffer.Write	4300
call	encoding/gob.(*encoderState).encodeUint	encoding/gob.encBuffer.writeByte	18000
call	encoding/gob.(*encoderState).update	encoding/gob.encoderState.encodeUint	8200
call	encoding/gob.decAlloc	reflect.Value.Kind	1900
call	encoding/gob.decInt64	encoding/gob.decoderState.decodeInt	1600
call	encoding/gob.decInt64	reflect.Value.SetInt	1600
call	encoding/gob.decString	encoding/gob.decBuffer.Bytes	2300
call	encoding/gob.decString	encoding/gob.decBuffer.Drop	2300
call	encoding/gob.decString	encoding/gob.decoderState.getLength	2300
call	encoding/gob.decString	reflect.Value.SetString	2300
call	encoding/gob.decStringSlice	encoding/gob.decBuffer.Bytes	3100
call	encoding/gob.decStringSlice	encoding/gob.decBuffer.Drop	3100
call	encoding/gob.decStringSlice	encoding/gob.decBuffer.Len	9200
call	encoding/gob.decStringSlice	encoding/gob.decoderState.decodeUint	3100
call	encoding/gob.decodeUintReader	io.ReadFull	2600
call	encoding/gob.encInt	encoding/gob.encoderState.encodeInt	1600
call	encoding/gob.encInt	encoding/gob.encoderState.update	1600
call	encoding/gob.encInt	reflect.Value.Int	1600
call	encoding/gob.encOpFor.func1	reflect.Value.Len	1400
call	encoding/gob.encString	encoding/gob.encBuffer.WriteString	2300
call	encoding/gob.encString	encoding/gob.encoderState.encodeUint	2300
call	encoding/gob.encString	encoding/gob.encoderState.update	2300
call	encoding/gob.encString	reflect.Value.String	2700
call	encoding/gob.encStringSlice	encoding/gob.encBuffer.WriteString	3100
call	encoding/gob.encStringSlice	encoding/gob.encoderState.encodeUint	3100
call	encoding/gob.encStructTerminator	encoding/gob.encoderState.encodeUint	1600
call	encoding/gob.implementsInterface	reflect.(*rtype).Implements	1600
call	encoding/gob.implementsInterface	reflect.(*rtype).Kind	1600
call	encoding/gob.userType	encoding/gob.validUserType	1100
call	encoding/gob.valid	reflect.Value.Kind	2300
call	encoding/gob.validUserType	sync.Map.Load	1800
call	encoding/json.(*Decoder).readValue	encoding/json.state1	1000
call	encoding/json.(*Decoder).readValue	encoding/json.stateEndValue	1500
call	encoding/json.(*Decoder).readValue	encoding/json.stateInString	11000
call	encoding/json.(*decodeState).array	encoding/json.decodeState.scanWhile	1700
call	encoding/json.(*decodeState).array	encoding/json.decodeState.value	1700
call	encoding/json.(*decodeState).array	reflect.Value.Cap	1700
call	encoding/json.(*decodeState).array	reflect.Value.Grow	1200
call	encoding/json.(*decodeState).array	reflect.Value.Index	1700
call	encoding/json.(*decodeState).array	reflect.Value.Kind	2100
call	encoding/json.(*decodeState).array	reflect.Value.Len	3800
call	encoding/json.(*decodeState).array	reflect.Value.SetLen	1700
call	encoding/json.(*decodeState).literalInterface	encoding/json.decodeState.readIndex	1900
call	encoding/json.(*decodeState).literalStore	encoding/json.indirect	4600
call	encoding/json.(*decodeState).literalStore	encoding/json.unquoteBytes	2400
call	encoding/json.(*decodeState).literalStore	reflect.Value.Kind	4300
call	encoding/json.(*decodeState).literalStore	reflect.Value.SetString	2400
call	encoding/json.(*decodeState).literalStore	reflect.Value.Type	2800
call	encoding/json.(*decodeState).object	encoding/json.decodeState.readIndex	8000
call	encoding/json.(*decodeState).object	encoding/json.decodeState.rescanLiteral	4000
call	encoding/json.(*decodeState).object	encoding/json.decodeState.scanWhile	8000
call	encoding/json.(*decodeState).object	encoding/json.decodeState.value	4000
call	encoding/json.(*decodeState).object	encoding/json.unquoteBytes	4000
call	encoding/json.(*decodeState).object	reflect.Value.Field	3900
call	encoding/json.(*decodeState).object	reflect.Value.Kind	14000
call	encoding/json.(*decodeState).objectInterface	encoding/json.decodeState.readIndex	1700
call	encoding/json.(*decodeState).objectInterface	encoding/json.decodeState.scanWhile	1800
call	encoding/json.(*decodeState).rescanLiteral	encoding/json.stateEndValue	10000
call	encoding/json.(*decodeState).scanNext	encoding/json.stateEndValue	1300
call	encoding/json.(*decodeState).scanWhile	encoding/json.stateBeginString	7600
call	encoding/json.(*decodeState).scanWhile	encoding/json.stateBeginStringOrEmpty	2000
call	encoding/json.(*decodeState).scanWhile	encoding/json.stateBeginValue	9200
call	encoding/json.(*decodeState).scanWhile	encoding/json.stateEndValue	1100
call	encoding/json.(*decodeState).value	encoding/json.decodeState.literalStore	4600
call	encoding/json.(*decodeState).value	encoding/json.decodeState.readIndex	9300
call	encoding/json.(*decodeState).value	encoding/json.decodeState.rescanLiteral	4600
call	encoding/json.(*decodeState).value	encoding/json.decodeState.scanNext	1200
call	encoding/json.(*decodeState).value	reflect.Value.IsValid	5800
call	encoding/json.(*encodeState).reflectValue	encoding/json.valueEncoder	1300
call	encoding/json.appendCompact	encoding/json.stateInString	9200
call	encoding/json.appendIndent	encoding/json.appendNewline	1400
call	encoding/json.appendIndent	encoding/json.state1	1300
call	encoding/json.appendIndent	encoding/json.stateBeginValue	1100
call	encoding/json.appendIndent	encoding/json.stateEndValue	1700
call	encoding/json.appendIndent	encoding/json.stateInString	13000
call	encoding/json.arrayEncoder.encode	bytes.Buffer.WriteByte	3000
call	encoding/json.arrayEncoder.encode	encoding/json.stringEncoder	1700
call	encoding/json.arrayEncoder.encode	reflect.Value.Index	2500
call	encoding/json.checkValid	encoding/json.state1	6500
call	encoding/json.checkValid	encoding/json.stateBeginString	7000
call	encoding/json.checkValid	encoding/json.stateBeginStringOrEmpty	1900
call	encoding/json.checkValid	encoding/json.stateBeginValue	8300
call	encoding/json.checkValid	encoding/json.stateDot0	1800
call	encoding/json.checkValid	encoding/json.stateEndValue	9600
call	encoding/json.checkValid	encoding/json.stateInString	66000
call	encoding/json.floatEncoder.encode	encoding/json.mayAppendQuote	1400
call	encoding/json.indirect	reflect.(*rtype).Name	5600
call	encoding/json.indirect	reflect.(*rtype).NumMethod	5500
call	encoding/json.indirect	reflect.Value.Addr	5200
call	encoding/json.indirect	reflect.Value.CanAddr	5200
call	encoding/json.indirect	reflect.Value.Elem	5700
call	encoding/json.indirect	reflect.Value.IsNil	5500
call	encoding/json.indirect	reflect.Value.Kind	33000
call	encoding/json.indirect	reflect.Value.Type	11000
call	encoding/json.intEncoder	encoding/json.mayAppendQuote	1900
call	encoding/json.interfaceEncoder	encoding/json.encodeState.reflectValue	1200
call	encoding/json.interfaceEncoder	reflect.Value.Elem	1200
call	encoding/json.interfaceEncoder	reflect.Value.IsNil	1200
call	encoding/json.isEmptyValue	reflect.Value.Kind	1200
call	encoding/json.mapEncoder.encode	bytes.Buffer.WriteByte	2100
call	encoding/json.mapEncoder.encode	reflect.MapIter.Next	1200
call	encoding/json.mapEncoder.encode.func1	strings.Compare	1500
call	encoding/json.state0	encoding/json.stateEndValue	1900
call	encoding/json.state1	encoding/json.state0	2200
call	encoding/json.stateBeginString	encoding/json.isSpace	18000
call	encoding/json.stateBeginStringOrEmpty	encoding/json.isSpace	4200
call	encoding/json.stateBeginStringOrEmpty	encoding/json.stateBeginString	2100
call	encoding/json.stateBeginValue	encoding/json.isSpace	21000
call	encoding/json.stateBeginValue	encoding/json.scanner.pushParseState	3100
call	encoding/json.stateBeginValueOrEmpty	encoding/json.isSpace	1900
call	encoding/json.stateEndValue	encoding/json.isSpace	28000
call	encoding/json.stateEndValue	encoding/json.scanner.popParseState	3100
call	encoding/json.stringEncoder	bytes.Buffer.AvailableBuffer	3500
call	encoding/json.stringEncoder	bytes.Buffer.Write	3500
call	encoding/json.stringEncoder	encoding/json.appendString[...]	3500
call	encoding/json.stringEncoder	reflect.Value.String	3500
call	encoding/json.stringEncoder	reflect.Value.Type	3500
call	encoding/json.structEncoder.encode	bytes.Buffer.WriteByte	5700
call	encoding/json.structEncoder.encode	bytes.Buffer.WriteString	4700
call	encoding/json.structEncoder.encode	encoding/json.isEmptyValue	1200
call	encoding/json.structEncoder.encode	encoding/json.stringEncoder	1100
call	encoding/json.structEncoder.encode	reflect.Value.Field	5600
call	encoding/json.structEncoder.encode	reflect.Value.Kind	5600
call	encoding/json.typeEncoder	sync.Map.Load	1300
call	encoding/json.uintEncoder	encoding/json.mayAppendQuote	1100
call	encoding/json.unquote	encoding/json.unquoteBytes	1400
call	encoding/json.unquoteBytes	unicode/utf8.DecodeRune	61000
call	encoding/json.valueEncoder	encoding/json.typeEncoder	1300
call	encoding/json.valueEncoder	reflect.Value.IsValid	1300
call	encoding/json.valueEncoder	reflect.Value.Type	1300
call	encoding/xml.(*Decoder).Token	encoding/xml.Decoder.popElement	2000
call	encoding/xml.(*Decoder).Token	encoding/xml.Decoder.pushElement	2000
call	encoding/xml.(*Decoder).Token	encoding/xml.Decoder.rawToken	7800
call	encoding/xml.(*Decoder).Token	encoding/xml.Decoder.translate	2200
call	encoding/xml.(*Decoder).getc	bytes.(*Reader).ReadByte	58000
call	encoding/xml.(*Decoder).mustgetc	encoding/xml.Decoder.getc	34000
call	encoding/xml.(*Decoder).name	bytes.Buffer.Bytes	4200
call	encoding/xml.(*Decoder).name	bytes.Buffer.Reset	4200
call	encoding/xml.(*Decoder).name	encoding/xml.Decoder.readName	4200
call	encoding/xml.(*Decoder).name	encoding/xml.isName	4200
call	encoding/xml.(*Decoder).nsname	encoding/xml.Decoder.name	4200
call	encoding/xml.(*Decoder).nsname	strings.Count	4200
call	encoding/xml.(*Decoder).nsname	strings.Cut	4200
call	encoding/xml.(*Decoder).popElement	encoding/xml.Decoder.pop	2000
call	encoding/xml.(*Decoder).popElement	encoding/xml.Decoder.translate	2000
call	encoding/xml.(*Decoder).pushElement	encoding/xml.Decoder.push	2000
call	encoding/xml.(*Decoder).rawToken	encoding/xml.Decoder.getc	7800
call	encoding/xml.(*Decoder).rawToken	encoding/xml.Decoder.mustgetc	8400
call	encoding/xml.(*Decoder).rawToken	encoding/xml.Decoder.nsname	4200
call	encoding/xml.(*Decoder).rawToken	encoding/xml.Decoder.space	4700
call	encoding/xml.(*Decoder).rawToken	encoding/xml.Decoder.text	3900
call	encoding/xml.(*Decoder).rawToken	encoding/xml.Decoder.ungetc	6100
call	encoding/xml.(*Decoder).readName	bytes.Buffer.WriteByte	21000
call	encoding/xml.(*Decoder).readName	encoding/xml.Decoder.mustgetc	25000
call	encoding/xml.(*Decoder).readName	encoding/xml.Decoder.ungetc	4200
call	encoding/xml.(*Decoder).readName	encoding/xml.isNameByte	25000
call	encoding/xml.(*Decoder).space	encoding/xml.Decoder.getc	5000
call	encoding/xml.(*Decoder).space	encoding/xml.Decoder.ungetc	4700
call	encoding/xml.(*Decoder).text	bytes.Buffer.Bytes	4200
call	encoding/xml.(*Decoder).text	bytes.Buffer.Reset	4200
call	encoding/xml.(*Decoder).text	bytes.Buffer.WriteByte	26000
call	encoding/xml.(*Decoder).text	encoding/xml.Decoder.getc	30000
call	encoding/xml.(*Decoder).text	encoding/xml.Decoder.ungetc	3900
call	encoding/xml.(*Decoder).text	encoding/xml.isInCharacterRange	26000
call	encoding/xml.(*Decoder).text	unicode/utf8.DecodeRune	26000
call	encoding/xml.(*Decoder).unmarshal	encoding/xml.Decoder.Token	6200
call	encoding/xml.(*Decoder).unmarshal	encoding/xml.Decoder.unmarshalPath	1400
call	encoding/xml.(*Decoder).unmarshal	encoding/xml.copyValue	1700
call	encoding/xml.(*Decoder).unmarshal	reflect.TypeAssert[...]	13000
call	encoding/xml.(*Decoder).unmarshal	reflect.Value.Addr	6400
call	encoding/xml.(*Decoder).unmarshal	reflect.Value.CanAddr	6400
call	encoding/xml.(*Decoder).unmarshal	reflect.Value.CanInterface	13000
call	encoding/xml.(*Decoder).unmarshal	reflect.Value.IsValid	16000
call	encoding/xml.(*Decoder).unmarshal	reflect.Value.Kind	11000
call	encoding/xml.(*Decoder).unmarshal	reflect.Value.Type	1000
call	encoding/xml.(*Decoder).unmarshalAttr	reflect.TypeAssert[...]	1000
call	encoding/xml.(*Decoder).unmarshalAttr	reflect.Value.CanInterface	1000
call	encoding/xml.(*Decoder).unmarshalPath	encoding/xml.Decoder.Token	1400
call	encoding/xml.(*Decoder).unmarshalPath	encoding/xml.Decoder.unmarshal	1800
call	encoding/xml.(*Decoder).unmarshalPath	encoding/xml.fieldInfo.value	1800
call	encoding/xml.(*fieldInfo).value	reflect.Value.Field	4000
call	encoding/xml.(*printer).EscapeString	encoding/xml.isInCharacterRange	15000
call	encoding/xml.(*printer).EscapeString	encoding/xml.printer.WriteString	1700
call	encoding/xml.(*printer).EscapeString	unicode/utf8.DecodeRuneInString	15000
call	encoding/xml.(*printer).Write	bufio.Writer.Write	2100
call	encoding/xml.(*printer).WriteByte	bufio.Writer.WriteByte	13000
call	encoding/xml.(*printer).WriteString	bufio.Writer.WriteString	12000
call	encoding/xml.(*printer).cachedWriteError	encoding/xml.printer.Write	2000
call	encoding/xml.(*printer).marshalAttr	reflect.TypeAssert[...]	1000
call	encoding/xml.(*printer).marshalAttr	reflect.Value.CanInterface	1000
call	encoding/xml.(*printer).marshalSimple	reflect.Value.Kind	1700
call	encoding/xml.(*printer).marshalStruct	encoding/xml.fieldInfo.value	1400
call	encoding/xml.(*printer).marshalStruct	encoding/xml.parentStack.trim	1700
call	encoding/xml.(*printer).marshalStruct	encoding/xml.printer.marshalValue	1400
call	encoding/xml.(*printer).marshalStruct	reflect.Value.IsValid	1400
call	encoding/xml.(*printer).marshalValue	encoding/xml.getTypeInfo	1700
call	encoding/xml.(*printer).marshalValue	encoding/xml.printer.EscapeString	1400
call	encoding/xml.(*printer).marshalValue	encoding/xml.printer.cachedWriteError	1700
call	encoding/xml.(*printer).marshalValue	encoding/xml.printer.marshalSimple	1400
call	encoding/xml.(*printer).marshalValue	encoding/xml.printer.writeEnd	1700
call	encoding/xml.(*printer).marshalValue	encoding/xml.printer.writeStart	1700
call	encoding/xml.(*printer).marshalValue	reflect.TypeAssert[...]	7700
call	encoding/xml.(*printer).marshalValue	reflect.Value.Addr	3800
call	encoding/xml.(*printer).marshalValue	reflect.Value.CanAddr	3800
call	encoding/xml.(*printer).marshalValue	reflect.Value.CanInterface	7700
call	encoding/xml.(*printer).marshalValue	reflect.Value.IsValid	2100
call	encoding/xml.(*printer).marshalValue	reflect.Value.Kind	8100
call	encoding/xml.(*printer).marshalValue	reflect.Value.Type	2000
call	encoding/xml.(*printer).writeEnd	encoding/xml.printer.WriteByte	5900
call	encoding/xml.(*printer).writeEnd	encoding/xml.printer.WriteString	2000
call	encoding/xml.(*printer).writeEnd	encoding/xml.printer.popPrefix	2000
call	encoding/xml.(*printer).writeEnd	encoding/xml.printer.writeIndent	2000
call	encoding/xml.(*printer).writeIndent	encoding/xml.printer.WriteByte	2400
call	encoding/xml.(*printer).writeIndent	encoding/xml.printer.WriteString	5600
call	encoding/xml.(*printer).writeStart	encoding/xml.printer.WriteByte	4400
call	encoding/xml.(*printer).writeStart	encoding/xml.printer.WriteString	2500
call	encoding/xml.(*printer).writeStart	encoding/xml.printer.markPrefix	2000
call	encoding/xml.(*printer).writeStart	encoding/xml.printer.writeIndent	2000
call	encoding/xml.copyValue	reflect.Value.Kind	3900
call	encoding/xml.escapeText	encoding/xml.isInCharacterRange	2800
call	encoding/xml.escapeText	unicode/utf8.DecodeRune	2800
call	encoding/xml.getTypeInfo	sync.Map.Load	2000
call	encoding/xml.isName	unicode.Is	21000
call	encoding/xml.isName	unicode/utf8.DecodeRune	21000
call	fmt.(*buffer).writeRune	unicode/utf8.AppendRune	5000
call	fmt.(*fmt).fmtBoolean	fmt.fmt.padString	2700
call	fmt.(*fmt).fmtFloat	fmt.fmt.pad	3500
call	fmt.(*fmt).fmtFloat	strconv.AppendFloat	3500
call	fmt.(*fmt).fmtInteger	fmt.fmt.pad	14000
call	fmt.(*fmt).fmtQ	fmt.fmt.pad	2700
call	fmt.(*fmt).fmtQ	fmt.fmt.truncateString	2700
call	fmt.(*fmt).fmtQ	strconv.AppendQuote	2700
call	fmt.(*fmt).fmtS	fmt.fmt.padString	27000
call	fmt.(*fmt).fmtS	fmt.fmt.truncateString	27000
call	fmt.(*fmt).init	fmt.fmt.clearflags	21000
call	fmt.(*fmt).pad	fmt.buffer.write	20000
call	fmt.(*fmt).pad	fmt.fmt.writePadding	5400
call	fmt.(*fmt).pad	unicode/utf8.RuneCount	5400
call	fmt.(*fmt).padString	fmt.buffer.writeString	29000
call	fmt.(*fmt).padString	fmt.fmt.writePadding	2700
call	fmt.(*fmt).padString	unicode/utf8.RuneCountInString	2700
call	fmt.(*pp).doPrint	fmt.pp.printArg	4700
call	fmt.(*pp).doPrint	reflect.(*rtype).Kind	4700
call	fmt.(*pp).doPrint	reflect.TypeOf	4700
call	fmt.(*pp).doPrintf	fmt.buffer.writeString	32000
call	fmt.(*pp).doPrintf	fmt.fmt.clearflags	35000
call	fmt.(*pp).doPrintf	fmt.parsenum	11000
call	fmt.(*pp).doPrintf	fmt.pp.argNumber	19000
call	fmt.(*pp).doPrintf	fmt.pp.printArg	35000
call	fmt.(*pp).doPrintf	unicode/utf8.DecodeRuneInString	8200
call	fmt.(*pp).doPrintln	fmt.buffer.writeByte	8100
call	fmt.(*pp).doPrintln	fmt.pp.printArg	8100
call	fmt.(*pp).fmtBool	fmt.fmt.fmtBoolean	2700
call	fmt.(*pp).fmtFloat	fmt.fmt.fmtFloat	3500
call	fmt.(*pp).fmtInteger	fmt.fmt.fmtInteger	14000
call	fmt.(*pp).fmtString	fmt.fmt.fmtQ	2700
call	fmt.(*pp).fmtString	fmt.fmt.fmtS	27000
call	fmt.(*pp).free	sync.Pool.Put	21000
call	fmt.(*pp).handleMethods	errors.(*errorString).Error	3100
call	fmt.(*pp).handleMethods	fmt.(*wrapError).Error	2700
call	fmt.(*pp).handleMethods	fmt.pp.fmtString	5800
call	fmt.(*pp).printArg	fmt.pp.fmtBool	2700
call	fmt.(*pp).printArg	fmt.pp.fmtFloat	3500
call	fmt.(*pp).printArg	fmt.pp.fmtInteger	13000
call	fmt.(*pp).printArg	fmt.pp.fmtString	22000
call	fmt.(*pp).printArg	fmt.pp.handleMethods	6400
call	fmt.(*pp).printValue	fmt.buffer.writeByte	4200
call	fmt.(*pp).printValue	fmt.buffer.writeString	1000
call	fmt.(*pp).printValue	fmt.getField	1000
call	fmt.(*pp).printValue	fmt.pp.fmtString	1900
call	fmt.(*pp).printValue	fmt.pp.handleMethods	2500
call	fmt.(*pp).printValue	fmt.pp.printValue	2500
call	fmt.(*pp).printValue	reflect.(*rtype).Field	1000
call	fmt.(*pp).printValue	reflect.Value.CanInterface	2500
call	fmt.(*pp).printValue	reflect.Value.Index	1500
call	fmt.(*pp).printValue	reflect.Value.Interface	2500
call	fmt.(*pp).printValue	reflect.Value.IsValid	2500
call	fmt.(*pp).printValue	reflect.Value.Kind	3200
call	fmt.(*pp).printValue	reflect.Value.Len	1900
call	fmt.(*pp).printValue	reflect.Value.NumField	1400
call	fmt.(*pp).printValue	reflect.Value.String	1900
call	fmt.(*pp).printValue	reflect.Value.Type	1000
call	fmt.(*readRune).ReadRune	fmt.readRune.readByte	5700
call	fmt.(*readRune).ReadRune	unicode/utf8.RuneLen	4300
call	fmt.(*readRune).readByte	io.ReadFull	5700
call	fmt.(*ss).ReadRune	fmt.(*readRune).ReadRune	9900
call	fmt.(*ss).SkipSpace	fmt.isSpace	1000
call	fmt.(*ss).SkipSpace	fmt.ss.getRune	1000
call	fmt.(*ss).UnreadRune	fmt.(*readRune).UnreadRune	4300
call	fmt.(*ss).accept	fmt.ss.consume	8000
call	fmt.(*ss).consume	fmt.buffer.writeRune	5000
call	fmt.(*ss).consume	fmt.indexRune	7200
call	fmt.(*ss).consume	fmt.ss.UnreadRune	2200
call	fmt.(*ss).consume	fmt.ss.getRune	8000
call	fmt.(*ss).floatToken	fmt.ss.accept	5400
call	fmt.(*ss).getRune	fmt.ss.ReadRune	10000
call	fmt.(*ss).notEOF	fmt.ss.UnreadRune	1000
call	fmt.(*ss).notEOF	fmt.ss.getRune	1000
call	fmt.(*ss).scanNumber	fmt.ss.accept	2300
call	fmt.Errorf	fmt.errorf	2700
call	fmt.Fprint	fmt.newPrinter	3200
call	fmt.Fprint	fmt.pp.doPrint	3200
call	fmt.Fprint	fmt.pp.free	3200
call	fmt.Fprint	io.(*discard).Write	3200
call	fmt.Fprintf	bufio.(*Writer).Write	6900
call	fmt.Fprintf	fmt.newPrinter	7300
call	fmt.Fprintf	fmt.pp.doPrintf	7300
call	fmt.Fprintf	fmt.pp.free	7300
call	fmt.Fprintln	bufio.(*Writer).Write	2700
call	fmt.Fprintln	fmt.newPrinter	2700
call	fmt.Fprintln	fmt.pp.doPrintln	2700
call	fmt.Fprintln	fmt.pp.free	2700
call	fmt.Sprintf	fmt.newPrinter	3200
call	fmt.Sprintf	fmt.pp.doPrintf	3200
call	fmt.Sprintf	fmt.pp.free	3200
call	fmt.errorf	fmt.newPrinter	2700
call	fmt.errorf	fmt.pp.doPrintf	2700
call	fmt.errorf	fmt.pp.free	2700
call	fmt.getField	reflect.Value.Field	1000
call	fmt.getField	reflect.Value.Kind	1000
call	fmt.newPrinter	fmt.fmt.init	21000
call	fmt.newPrinter	sync.Pool.Get	21000
call	fmt.parsenum	fmt.tooLarge	14000
call	go/ast.(*SelectorExpr).Pos	go/ast.(*Ident).Pos	1400
call	go/ast.Walk	go/ast.Walk	7500
call	go/ast.Walk	go/ast.inspector.Visit	20000
call	go/ast.Walk	go/ast.walkList[...]	3400
call	go/ast.Walk	go/parser.(*resolver).Visit	9600
call	go/ast.walkList[...]	go/ast.Walk	5300
call	go/build.(*importReader).nextByte	go/build.importReader.peekByte	6900
call	go/build.(*importReader).peekByte	go/build.importReader.readByte	90000
call	go/build.(*importReader).readByte	bufio.Reader.ReadByte	90000
call	go/build.(*importReader).readIdent	go/build.importReader.peekByte	1500
call	go/build.(*importReader).readIdent	go/build.isIdent	1500
call	go/build.(*importReader).readKeyword	go/build.importReader.nextByte	1700
call	go/build.(*importReader).readString	go/build.importReader.nextByte	5000
call	go/build.isGoBuildComment	bytes.HasPrefix	1100
call	go/build.isValidImport	strings.ContainsRune	4100
call	go/build.isValidImport	unicode.IsGraphic	4100
call	go/build.isValidImport	unicode.IsSpace	4100
call	go/build.parseFileHeader	bytes.Equal	1100
call	go/build.parseFileHeader	bytes.HasPrefix	2500
call	go/build.parseFileHeader	bytes.IndexByte	1500
call	go/build.parseFileHeader	bytes.TrimSpace	1500
call	go/build.parseFileHeader	go/build.isGoBuildComment	1100
call	go/build/constraint.(*exprParser).lex	unicode.IsLetter	2900
call	go/doc/comment.(*parseDoc).parseText	go/doc/comment.autoURL	2600
call	go/doc/comment.(*parseDoc).parseText	go/doc/comment.ident	2600
call	go/doc/comment.(*parseDoc).parseText	strings.HasPrefix	2900
call	go/doc/comment.ident	go/doc/comment.isIdentASCII	8800
call	go/parser.(*parser).consumeComment	go/parser.parser.lineFor	1900
call	go/parser.(*parser).consumeComment	go/parser.parser.next0	1900
call	go/parser.(*parser).consumeCommentGroup	go/parser.parser.consumeComment	1900
call	go/parser.(*parser).consumeCommentGroup	go/parser.parser.lineFor	2600
call	go/parser.(*parser).expect	go/parser.parser.next	9100
call	go/parser.(*parser).expectClosing	go/parser.parser.expect	1800
call	go/parser.(*parser).expectSemi	go/parser.parser.next	3400
call	go/parser.(*parser).lineFor	go/token.File.PositionFor	5800
call	go/parser.(*parser).next	go/parser.parser.lineFor	1400
call	go/parser.(*parser).next	go/parser.parser.next0	31000
call	go/parser.(*parser).next0	go/scanner.Scanner.Scan	34000
call	go/parser.(*parser).next0	go/scanner.init.0.func1	1100
call	go/parser.(*parser).parseBinaryExpr	go/parser.incNestLev	8700
call	go/parser.(*parser).parseBinaryExpr	go/parser.parser.parseUnaryExpr	7800
call	go/parser.(*parser).parseBinaryExpr	go/parser.parser.tokPrec	8700
call	go/parser.(*parser).parseCallOrConversion	go/parser.parser.atComma	1700
call	go/parser.(*parser).parseCallOrConversion	go/parser.parser.expect	1400
call	go/parser.(*parser).parseCallOrConversion	go/parser.parser.expectClosing	1400
call	go/parser.(*parser).parseCallOrConversion	go/parser.parser.parseRhs	1700
call	go/parser.(*parser).parseCallOrConversion	go/token.Pos.IsValid	1700
call	go/parser.(*parser).parseElement	go/parser.parser.parseValue	1800
call	go/parser.(*parser).parseElementList	go/parser.parser.atComma	1500
call	go/parser.(*parser).parseElementList	go/parser.parser.next	1200
call	go/parser.(*parser).parseElementList	go/parser.parser.parseElement	1500
call	go/parser.(*parser).parseExpr	go/parser.parser.parseBinaryExpr	6900
call	go/parser.(*parser).parseExprList	go/parser.parser.parseExpr	3300
call	go/parser.(*parser).parseIdent	go/parser.parser.next	9400
call	go/parser.(*parser).parseList	go/parser.parser.parseExprList	3000
call	go/parser.(*parser).parseOperand	go/parser.parser.next	2100
call	go/parser.(*parser).parseOperand	go/parser.parser.parseIdent	5600
call	go/parser.(*parser).parsePrimaryExpr	go/parser.incNestLev	11000
call	go/parser.(*parser).parsePrimaryExpr	go/parser.parser.next	1600
call	go/parser.(*parser).parsePrimaryExpr	go/parser.parser.parseCallOrConversion	1400
call	go/parser.(*parser).parsePrimaryExpr	go/parser.parser.parseOperand	7800
call	go/parser.(*parser).parsePrimaryExpr	go/parser.parser.parseSelector	1600
call	go/parser.(*parser).parseRhs	go/parser.parser.parseExpr	2100
call	go/parser.(*parser).parseSelector	go/parser.parser.parseIdent	1600
call	go/parser.(*parser).parseSimpleStmt	go/parser.parser.parseList	2500
call	go/parser.(*parser).parseStmt	go/parser.incNestLev	2100
call	go/parser.(*parser).parseStmt	go/parser.parser.expectSemi	1100
call	go/parser.(*parser).parseStmt	go/parser.parser.parseSimpleStmt	1100
call	go/parser.(*parser).parseStmtList	go/parser.parser.parseStmt	2100
call	go/parser.(*parser).parseUnaryExpr	go/parser.incNestLev	8100
call	go/parser.(*parser).parseUnaryExpr	go/parser.parser.parsePrimaryExpr	7800
call	go/parser.(*parser).parseValue	go/parser.parser.parseExpr	1600
call	go/parser.(*parser).tokPrec	go/token.Token.Precedence	8700
call	go/parser.(*parser).tryIdentOrType	go/parser.incNestLev	1400
call	go/parser.(*resolver).Visit	go/ast.Walk	2200
call	go/parser.(*resolver).Visit	go/parser.resolver.resolve	2600
call	go/parser.(*resolver).resolve	go/ast.Scope.Lookup	6700
call	go/parser.(*resolver).resolve	go/parser.assert	1500
call	go/parser.resolveFile	go/parser.assert	1200
call	go/printer.(*printer).expr	go/printer.printer.expr1	1600
call	go/printer.(*printer).expr0	go/printer.printer.expr1	2100
call	go/printer.(*printer).expr1	go/ast.(*Ident).Pos	2700
call	go/printer.(*printer).expr1	go/printer.printer.print	5400
call	go/printer.(*printer).expr1	go/printer.printer.setPos	6700
call	go/printer.(*printer).exprList	go/ast.(*Ident).Pos	1100
call	go/printer.(*printer).exprList	go/printer.printer.expr0	1900
call	go/printer.(*printer).exprList	go/printer.printer.lineFor	3100
call	go/printer.(*printer).exprList	go/printer.printer.posFor	2400
call	go/printer.(*printer).exprList	go/printer.printer.print	1000
call	go/printer.(*printer).exprList	go/token.Position.IsValid	2500
call	go/printer.(*printer).flush	go/printer.printer.commentBefore	9700
call	go/printer.(*printer).flush	go/printer.printer.writeWhitespace	9600
call	go/printer.(*printer).lineFor	go/token.FileSet.PositionFor	5700
call	go/printer.(*printer).linebreak	go/printer.nlimit	1300
call	go/printer.(*printer).linebreak	go/printer.printer.print	2800
call	go/printer.(*printer).posFor	go/token.FileSet.PositionFor	13000
call	go/printer.(*printer).print	go/printer.mayCombine	5100
call	go/printer.(*printer).print	go/printer.nlimit	5100
call	go/printer.(*printer).print	go/printer.printer.flush	9200
call	go/printer.(*printer).print	go/printer.printer.writeString	9200
call	go/printer.(*printer).print	go/token.Token.String	5100
call	go/printer.(*printer).selectorExpr	go/ast.Ident.Pos	1300
call	go/printer.(*printer).selectorExpr	go/printer.printer.print	1300
call	go/printer.(*printer).setPos	go/printer.printer.posFor	10000
call	go/printer.(*printer).setPos	go/token.Pos.IsValid	10000
call	go/printer.(*printer).writeString	go/printer.printer.writeIndent	2100
call	go/printer.(*printer).writeString	go/token.Position.IsValid	9500
call	go/printer.(*printer).writeWhitespace	go/printer.printer.writeByte	4100
call	go/printer.(*trimmer).Write	bytes.(*Buffer).Write	4400
call	go/printer.(*trimmer).Write	go/printer.(*sizeCounter).Write	3700
call	go/printer.(*trimmer).Write	go/printer.trimmer.resetSpace	6800
call	go/printer.(*trimmer).Write	io.(*discard).Write	4500
call	go/printer.walkBinary	go/token.Token.Precedence	1000
call	go/scanner.(*Scanner).Scan	go/scanner.Scanner.next	22000
call	go/scanner.(*Scanner).Scan	go/scanner.Scanner.peek	1800
call	go/scanner.(*Scanner).Scan	go/scanner.Scanner.scanComment	2800
call	go/scanner.(*Scanner).Scan	go/scanner.Scanner.scanIdentifier	11000
call	go/scanner.(*Scanner).Scan	go/scanner.Scanner.scanNumber	1300
call	go/scanner.(*Scanner).Scan	go/scanner.Scanner.scanString	1100
call	go/scanner.(*Scanner).Scan	go/scanner.Scanner.skipWhitespace	34000
call	go/scanner.(*Scanner).Scan	go/scanner.Scanner.switch2	2100
call	go/scanner.(*Scanner).Scan	go/scanner.isDecimal	25000
call	go/scanner.(*Scanner).Scan	go/scanner.isLetter	34000
call	go/scanner.(*Scanner).Scan	go/token.File.Pos	34000
call	go/scanner.(*Scanner).Scan	go/token.Lookup	9600
call	go/scanner.(*Scanner).Scan	go/token.Pos.IsValid	34000
call	go/scanner.(*Scanner).digits	go/scanner.Scanner.next	3200
call	go/scanner.(*Scanner).digits	go/scanner.isDecimal	2200
call	go/scanner.(*Scanner).digits	go/scanner.isHex	2400
call	go/scanner.(*Scanner).next	go/token.File.AddLine	9000
call	go/scanner.(*Scanner).scanComment	bytes.HasPrefix	2100
call	go/scanner.(*Scanner).scanComment	go/scanner.Scanner.next	140000
call	go/scanner.(*Scanner).scanNumber	go/scanner.Scanner.digits	1400
call	go/scanner.(*Scanner).scanNumber	go/scanner.Scanner.next	1200
call	go/scanner.(*Scanner).scanNumber	go/scanner.lower	2000
call	go/scanner.(*Scanner).scanString	go/scanner.Scanner.next	14000
call	go/scanner.(*Scanner).skipWhitespace	go/scanner.Scanner.next	24000
call	go/scanner.isHex	go/scanner.lower	1600
call	go/scanner.isLetter	go/scanner.lower	49000
call	go/token.(*File).AddLine	sync.Mutex.Lock	9000
call	go/token.(*File).AddLine	sync.Mutex.Unlock	9000
call	go/token.(*File).Pos	go/token.File.fixOffset	34000
call	go/token.(*File).PositionFor	go/token.File.position	5700
call	go/token.(*File).position	go/token.File.fixOffset	25000
call	go/token.(*File).position	go/token.File.unpack	25000
call	go/token.(*File).unpack	go/token.searchInts	25000
call	go/token.(*File).unpack	sync.Mutex.Lock	25000
call	go/token.(*File).unpack	sync.Mutex.Unlock	25000
call	go/token.(*FileSet).PositionFor	go/token.File.position	19000
call	go/token.(*FileSet).PositionFor	go/token.FileSet.file	19000
call	go/token.(*FileSet).file	sync/atomic.Pointer[...].Load	19000
call	go/token.(*node).update	go/token.node.safeHeight	1800
call	go/token.(*tree).locate	go/token.compareKey	1100
call	go/types.(*Checker).implicitTypeAndValue	go/types.isTyped	1100
call	go/types.(*Checker).implicitTypeAndValue	go/types.isUntyped	1100
call	go/types.(*Checker).implicitTypeAndValue	go/types.isValid	1100
call	go/types.(*Checker).overflow	go/constant.(*int64Val).Kind	1000
call	go/types.(*Checker).recordTypeAndValue	go/types.Checker.recordTypeAndValueInSyntax	1200
call	go/types.(*Checker).recordTypeAndValue	go/types.assert	3600
call	go/types.(*Checker).recordUse	go/types.assert	1100
call	go/types.(*Checker).sortObjects.func1	cmp.Compare[...]	2000
call	go/types.(*Checker).sortObjects.func1	go/types.(*Const).order	1300
call	go/types.(*Checker).sortObjects.func1	go/types.(*Func).order	2100
call	go/types.(*Named).stateHas	sync/atomic.LoadUint32	2600
call	go/types.(*Named).unpack	go/types.Named.stateHas	1400
call	go/types.(*Scope).Lookup	go/types.resolve	2100
call	go/types.(*comparer).identical	go/types.Unalias	2000
call	go/types.(*environment).lookupScope	go/types.Scope.Lookup	1400
call	go/types.(*operand).assignableTo	go/types.Unalias	1500
call	go/types.asNamed	go/types.Unalias	1000
call	go/types.isBasic	go/types.(*Basic).Underlying	2000
call	go/types.isInteger	go/types.isBasic	1000
call	go/types.isTypeParam	go/types.Unalias	1000
call	go/types.isUntyped	go/types.isTyped	3200
call	go/types.isValid	go/types.Unalias	2700
call	go/types.nodeQueue.Less	go/types.(*Const).order	1600
call	go/types.representableConst	go/constant.(*int64Val).Kind	1800
call	go/types.representableConst	go/types.isInteger	1000
call	html/template.htmlEscaper	html/template.htmlReplacer	1300
call	html/template.htmlEscaper	html/template.stringify	1300
call	html/template.htmlReplacer	unicode/utf8.DecodeRuneInString	13000
call	html/template.indirect	reflect.(*rtype).Kind	1700
call	html/template.indirect	reflect.TypeOf	1700
call	html/template.indirectToStringerOrError	reflect.(*rtype).Implements	1000
call	html/template.indirectToStringerOrError	reflect.Value.Type	1000
call	html/template.stringify	html/template.indirect	1700
call	image.(*YCbCr).RGBA64At	image.YCbCr.YCbCrAt	2600
call	image.(*YCbCr).RGBA64At	image/color.YCbCr.RGBA	2600
call	image.(*YCbCr).YCbCrAt	image.Point.In	2600
call	image.(*YCbCr).YCbCrAt	image.YCbCr.COffset	2600
call	image.(*YCbCr).YCbCrAt	image.YCbCr.YOffset	2600
call	image/draw.drawRGBA	image.(*YCbCr).RGBA64At	2600
call	image/jpeg.(*decoder).decodeHuffman	image/jpeg.decoder.ensureNBits	5900
call	image/jpeg.(*decoder).ensureNBits	image/jpeg.decoder.readByteStuffedByte	6500
call	image/jpeg.(*decoder).processSOS	image/jpeg.decoder.decodeHuffman	7100
call	image/jpeg.(*decoder).processSOS	image/jpeg.decoder.receiveExtend	6700
call	image/jpeg.(*decoder).refine	image/jpeg.decoder.decodeBit	2100
call	image/jpeg.(*decoder).refine	image/jpeg.decoder.decodeHuffman	2100
call	image/jpeg.(*decoder).refine	image/jpeg.decoder.refineNonZeroes	2100
call	image/jpeg.(*decoder).refineNonZeroes	image/jpeg.decoder.decodeBit	2800
call	image/jpeg.(*encoder).emit	image/jpeg.encoder.writeByte	3500
call	image/jpeg.(*encoder).emitHuff	image/jpeg.encoder.emit	4400
call	image/jpeg.(*encoder).emitHuffRLE	image/jpeg.encoder.emit	4000
call	image/jpeg.(*encoder).emitHuffRLE	image/jpeg.encoder.emitHuff	4000
call	image/jpeg.(*encoder).writeBlock	image/jpeg.div	23000
call	image/jpeg.(*encoder).writeBlock	image/jpeg.encoder.emitHuffRLE	4000
call	image/jpeg.(*encoder).writeByte	bufio.(*Writer).WriteByte	3500
call	image/jpeg.fdctCols	image/jpeg.c	23000
call	image/jpeg.fdctCols	image/jpeg.dctBox	8800
call	image/jpeg.fdctRows	image/jpeg.c	23000
call	image/jpeg.fdctRows	image/jpeg.dctBox	8800
call	image/jpeg.idctCols	image/jpeg.c	30000
call	image/jpeg.idctCols	image/jpeg.dctBox	11000
call	image/jpeg.idctRows	image/jpeg.c	30000
call	image/jpeg.idctRows	image/jpeg.dctBox	11000
call	image/jpeg.rgbaToYCbCr	image/color.RGBToYCbCr	16000
call	image/png.filter	image/png.abs8	150000
call	image/png.filter	image/png.paeth	40000
call	image/png.filterPaeth	image/png.abs	110000
call	image/png.paeth	image/png.abs	120000
call	internal/filepathlite.Base	internal/filepathlite.IsPathSeparator	6000
call	internal/filepathlite.Clean	internal/filepathlite.IsPathSeparator	47000
call	internal/filepathlite.Clean	internal/filepathlite.lazybuf.append	35000
call	internal/filepathlite.Split	internal/filepathlite.IsPathSeparator	2400
call	internal/godebug.(*Setting).Value	sync.Once.Do	1100
call	internal/godebug.(*Setting).Value	sync/atomic.Pointer[...].Load	1100
call	internal/poll.(*FD).Read	internal/poll.FD.eofError	2800
call	internal/poll.(*FD).Read	internal/poll.FD.readLock	3100
call	internal/poll.(*FD).Read	internal/poll.ignoringEINTRIO	4400
call	internal/poll.(*FD).Read	internal/poll.pollDesc.pollable	1700
call	internal/poll.(*FD).Read	internal/poll.pollDesc.prepareRead	3100
call	internal/poll.(*FD).Read	internal/poll.pollDesc.waitRead	1700
call	internal/poll.(*FD).SetReadDeadline	internal/poll.setDeadlineImpl	2600
call	internal/poll.(*FD).Write	internal/poll.FD.writeLock	2100
call	internal/poll.(*FD).Write	internal/poll.ignoringEINTRIO	2100
call	internal/poll.(*FD).Write	internal/poll.pollDesc.prepareWrite	2100
call	internal/poll.(*FD).decref	internal/poll.fdMutex.decref	4000
call	internal/poll.(*FD).incref	internal/poll.fdMutex.incref	3400
call	internal/poll.(*FD).readLock	internal/poll.fdMutex.rwlock	3100
call	internal/poll.(*FD).readUnlock	internal/poll.fdMutex.rwunlock	3100
call	internal/poll.(*FD).writeLock	internal/poll.fdMutex.rwlock	2100
call	internal/poll.(*FD).writeUnlock	internal/poll.fdMutex.rwunlock	2100
call	internal/poll.(*fdMutex).decref	sync/atomic.CompareAndSwapUint64	4000
call	internal/poll.(*fdMutex).decref	sync/atomic.LoadUint64	4000
call	internal/poll.(*fdMutex).incref	sync/atomic.CompareAndSwapUint64	3400
call	internal/poll.(*fdMutex).incref	sync/atomic.LoadUint64	3400
call	internal/poll.(*fdMutex).rwlock	sync/atomic.CompareAndSwapUint64	5200
call	internal/poll.(*fdMutex).rwlock	sync/atomic.LoadUint64	5200
call	internal/poll.(*fdMutex).rwunlock	sync/atomic.CompareAndSwapUint64	5200
call	internal/poll.(*fdMutex).rwunlock	sync/atomic.LoadUint64	5200
call	internal/poll.(*pollDesc).prepare	internal/poll.convertErr	4300
call	internal/poll.(*pollDesc).prepare	internal/poll.runtime_pollReset	4300
call	internal/poll.(*pollDesc).prepareRead	internal/poll.pollDesc.prepare	3100
call	internal/poll.(*pollDesc).prepareWrite	internal/poll.pollDesc.prepare	2100
call	internal/poll.(*pollDesc).wait	internal/poll.convertErr	1700
call	internal/poll.(*pollDesc).wait	internal/poll.runtime_pollWait	1700
call	internal/poll.(*pollDesc).waitRead	internal/poll.pollDesc.wait	1700
call	internal/poll.ignoringEINTRIO	syscall.Read	4400
call	internal/poll.ignoringEINTRIO	syscall.Write	2100
call	internal/poll.setDeadlineImpl	internal/poll.FD.incref	3000
call	internal/poll.setDeadlineImpl	internal/poll.runtime_pollSetDeadline	3000
call	internal/poll.setDeadlineImpl	time.Time.IsZero	3000
call	internal/reflectlite.Swapper.func9	internal/reflectlite.arrayAt	55000
call	internal/reflectlite.Swapper.func9	internal/reflectlite.typedmemmove	83000
call	internal/reflectlite.arrayAt	internal/reflectlite.add	55000
call	internal/sync.(*HashTrieMap[...]).Load	internal/sync.HashTrieMap[...].init	8800
call	internal/sync.(*HashTrieMap[...]).Load	internal/sync.entry[...].lookup	8600
call	internal/sync.(*HashTrieMap[...]).Load	internal/sync.node[...].entry	8600
call	internal/sync.(*HashTrieMap[...]).Load	internal/sync.node[...].indirect	3300
call	internal/sync.(*HashTrieMap[...]).Load	sync/atomic.Pointer[...].Load	21000
call	internal/sync.(*HashTrieMap[...]).LoadOrStore	sync/atomic.Pointer[...].Load	1900
call	internal/sync.(*HashTrieMap[...]).init	sync/atomic.Uint32.Load	9400
call	internal/sync.(*Mutex).Lock	sync/atomic.CompareAndSwapInt32	72000
call	internal/sync.(*Mutex).Unlock	sync/atomic.AddInt32	73000
call	io.ReadAtLeast	bufio.(*Reader).Read	1600
call	io.ReadAtLeast	bytes.(*Buffer).Read	1900
call	io.ReadAtLeast	encoding/gob.(*decBuffer).Read	1400
call	io.ReadAtLeast	fmt.(*stringReader).Read	5700
call	io.ReadFull	io.ReadAtLeast	12000
call	log.formatHeader	log.itoa	4600
call	log/slog.(*JSONHandler).Enabled	log/slog.commonHandler.enabled	2700
call	log/slog.(*JSONHandler).Handle	log/slog.commonHandler.handle	1500
call	log/slog.(*Logger).Debug	context.Background	2300
call	log/slog.(*Logger).Debug	log/slog.Logger.log	2300
call	log/slog.(*Logger).Enabled	log/slog.(*JSONHandler).Enabled	2700
call	log/slog.(*Logger).Enabled	log/slog.(*TextHandler).Enabled	2700
call	log/slog.(*Logger).Enabled	log/slog.Logger.Handler	5300
call	log/slog.(*Logger).Info	context.Background	2300
call	log/slog.(*Logger).Info	log/slog.Logger.log	2300
call	log/slog.(*Logger).log	log/slog.(*JSONHandler).Handle	1500
call	log/slog.(*Logger).log	log/slog.(*TextHandler).Handle	1500
call	log/slog.(*Logger).log	log/slog.Logger.Enabled	5300
call	log/slog.(*Logger).log	log/slog.Logger.Handler	3000
call	log/slog.(*Logger).log	log/slog.NewRecord	3000
call	log/slog.(*Logger).log	log/slog.Record.Add	3000
call	log/slog.(*Logger).log	time.Now	3000
call	log/slog.(*Record).Add	log/slog.Value.isEmptyGroup	8400
call	log/slog.(*Record).Add	log/slog.argsToAttr	8400
call	log/slog.(*TextHandler).Enabled	log/slog.commonHandler.enabled	2700
call	log/slog.(*TextHandler).Handle	log/slog.commonHandler.handle	1500
call	log/slog.(*commonHandler).handle	log/slog.Level.String	3000
call	log/slog.(*commonHandler).handle	log/slog.commonHandler.newHandleState	3000
call	log/slog.(*commonHandler).handle	log/slog.handleState.appendKey	9100
call	log/slog.(*commonHandler).handle	log/slog.handleState.appendNonBuiltIns	3000
call	log/slog.(*commonHandler).handle	log/slog.handleState.appendString	6100
call	log/slog.(*commonHandler).handle	log/slog.handleState.appendTime	3000
call	log/slog.(*commonHandler).handle	log/slog/internal/buffer.Buffer.WriteByte	4600
call	log/slog.(*commonHandler).handle	log/slog/internal/buffer.New	3000
call	log/slog.(*commonHandler).handle	sync.Mutex.Lock	3000
call	log/slog.(*commonHandler).handle	time.Time.IsZero	3000
call	log/slog.(*commonHandler).handle	time.Time.Round	3000
call	log/slog.(*commonHandler).newHandleState	log/slog/internal/buffer.New	3000
call	log/slog.(*handleState).appendAttr	log/slog.Attr.isEmpty	8400
call	log/slog.(*handleState).appendAttr	log/slog.Value.Kind	17000
call	log/slog.(*handleState).appendAttr	log/slog.Value.Resolve	8400
call	log/slog.(*handleState).appendAttr	log/slog.handleState.appendKey	8400
call	log/slog.(*handleState).appendAttr	log/slog.handleState.appendValue	8400
call	log/slog.(*handleState).appendKey	log/slog.commonHandler.attrSep	17000
call	log/slog.(*handleState).appendKey	log/slog.handleState.appendString	17000
call	log/slog.(*handleState).appendKey	log/slog/internal/buffer.Buffer.WriteByte	17000
call	log/slog.(*handleState).appendKey	log/slog/internal/buffer.Buffer.WriteString	17000
call	log/slog.(*handleState).appendNonBuiltIns	log/slog.Record.Attrs	3000
call	log/slog.(*handleState).appendNonBuiltIns	log/slog.Record.NumAttrs	3000
call	log/slog.(*handleState).appendNonBuiltIns	log/slog.commonHandler.attrSep	3000
call	log/slog.(*handleState).appendNonBuiltIns	log/slog.handleState.openGroups	3000
call	log/slog.(*handleState).appendNonBuiltIns	log/slog/internal/buffer.Buffer.Len	3000
call	log/slog.(*handleState).appendNonBuiltIns	log/slog/internal/buffer.Buffer.Write	3000
call	log/slog.(*handleState).appendNonBuiltIns	log/slog/internal/buffer.Buffer.WriteByte	1500
call	log/slog.(*handleState).appendNonBuiltIns	log/slog/internal/buffer.Buffer.WriteString	6100
call	log/slog.(*handleState).appendNonBuiltIns.func1	log/slog.handleState.appendAttr	8400
call	log/slog.(*handleState).appendString	log/slog.appendEscapedJSONString	13000
call	log/slog.(*handleState).appendString	log/slog.needsQuoting	13000
call	log/slog.(*handleState).appendString	log/slog/internal/buffer.Buffer.WriteByte	27000
call	log/slog.(*handleState).appendString	log/slog/internal/buffer.Buffer.WriteString	12000
call	log/slog.(*handleState).appendString	strconv.AppendQuote	1500
call	log/slog.(*handleState).appendTime	log/slog.appendJSONTime	1500
call	log/slog.(*handleState).appendTime	log/slog.appendRFC3339Millis	1500
call	log/slog.(*handleState).appendValue	log/slog.appendJSONValue	4200
call	log/slog.(*handleState).appendValue	log/slog.appendTextValue	4200
call	log/slog.(*handleState).free	log/slog/internal/buffer.Buffer.Free	6100
call	log/slog.Any	log/slog.AnyValue	7600
call	log/slog.AnyValue	log/slog.BoolValue	2300
call	log/slog.AnyValue	log/slog.Int64Value	2300
call	log/slog.AnyValue	log/slog.StringValue	2300
call	log/slog.Level.String	log/slog.Level.String.func1	3000
call	log/slog.Record.Attrs	log/slog.(*handleState).appendNonBuiltIns.func1	8400
call	log/slog.Value.Any	log/slog.Value.Kind	1500
call	log/slog.Value.Bool	log/slog.Value.Kind	1100
call	log/slog.Value.Bool	log/slog.Value.bool	1100
call	log/slog.Value.Int64	log/slog.Value.Kind	1100
call	log/slog.Value.Resolve	log/slog.Value.Kind	8400
call	log/slog.Value.append	log/slog.Value.Kind	2700
call	log/slog.Value.append	log/slog.Value.bool	1100
call	log/slog.Value.append	strconv.AppendBool	1100
call	log/slog.Value.append	strconv.AppendInt	1100
call	log/slog.Value.isEmptyGroup	log/slog.Value.Kind	8400
call	log/slog.appendEscapedJSONString	log/slog.appendEscapedJSONString.func2	13000
call	log/slog.appendJSONTime	log/slog/internal/buffer.Buffer.WriteByte	3000
call	log/slog.appendJSONTime	time.Time.AppendFormat	1500
call	log/slog.appendJSONTime	time.Time.Year	1500
call	log/slog.appendJSONValue	log/slog.Value.Bool	1100
call	log/slog.appendJSONValue	log/slog.Value.Int64	1100
call	log/slog.appendJSONValue	log/slog.Value.Kind	4200
call	log/slog.appendJSONValue	log/slog.Value.str	1100
call	log/slog.appendJSONValue	log/slog.handleState.appendString	1500
call	log/slog.appendJSONValue	strconv.AppendBool	1100
call	log/slog.appendJSONValue	strconv.AppendInt	1500
call	log/slog.appendRFC3339Millis	time.Time.Add	1500
call	log/slog.appendRFC3339Millis	time.Time.AppendFormat	1500
call	log/slog.appendRFC3339Millis	time.Time.Truncate	1500
call	log/slog.appendTextValue	log/slog.Value.Kind	4200
call	log/slog.appendTextValue	log/slog.Value.append	2700
call	log/slog.appendTextValue	log/slog.Value.str	1100
call	log/slog.appendTextValue	log/slog.handleState.appendString	1500
call	log/slog.argsToAttr	log/slog.Any	6800
call	log/slog/internal/buffer.(*Buffer).Free	sync.Pool.Put	6100
call	log/slog/internal/buffer.New	sync.Pool.Get	6100
call	math.Frexp	math.frexp	3300
call	math.IsInf	math.Abs	4100
call	math.Log	math.log	1800
call	math.Log2	math.log2	1500
call	math.frexp	math.Float64bits	3300
call	math.frexp	math.Float64frombits	3300
call	math.frexp	math.IsInf	3300
call	math.frexp	math.IsNaN	3300
call	math.frexp	math.normalize	3300
call	math.log	math.Frexp	1800
call	math.log	math.IsInf	1800
call	math.log	math.IsNaN	1800
call	math.log2	math.Frexp	1500
call	math.log2	math.Log	1500
call	math.normalize	math.Abs	3300
call	math/big.(*Int).Abs	math/big.Int.Set	6000
call	math/big.(*Int).Add	math/big.nat.add	3000
call	math/big.(*Int).Add	math/big.nat.cmp	8000
call	math/big.(*Int).Add	math/big.nat.sub	8000
call	math/big.(*Int).Cmp	math/big.nat.cmp	3200
call	math/big.(*Int).Lsh	math/big.nat.lsh	1500
call	math/big.(*Int).Mul	math/big.Int.mul	1500
call	math/big.(*Int).QuoRem	math/big.nat.div	1700
call	math/big.(*Int).Set	math/big.nat.set	9100
call	math/big.(*Int).SetInt64	math/big.nat.setUint64	1500
call	math/big.(*Int).SetString	math/big.Int.setFromScanner	1500
call	math/big.(*Int).SetString	strings.NewReader	1500
call	math/big.(*Int).String	math/big.Int.Text	1500
call	math/big.(*Int).Sub	math/big.nat.cmp	1500
call	math/big.(*Int).Sub	math/big.nat.sub	1500
call	math/big.(*Int).Text	math/big.nat.itoa	1500
call	math/big.(*Int).lehmerGCD	math/big.Int.Abs	6000
call	math/big.(*Int).lehmerGCD	math/big.Int.Set	3000
call	math/big.(*Int).lehmerGCD	math/big.lehmerSimulate	4000
call	math/big.(*Int).lehmerGCD	math/big.lehmerUpdate	4000
call	math/big.(*Int).lehmerGCD	math/big.nat.cmp	3000
call	math/big.(*Int).mul	math/big.nat.mul	1500
call	math/big.(*Int).scaleDenom	math/big.nat.mul	3000
call	math/big.(*Int).scan	math/big.nat.scan	1500
call	math/big.(*Int).scan	math/big.scanSign	1500
call	math/big.(*Int).setFromScanner	math/big.Int.scan	1500
call	math/big.(*Int).setFromScanner	strings.(*Reader).ReadByte	1500
call	math/big.(*Rat).Add	math/big.Int.Add	1500
call	math/big.(*Rat).Add	math/big.Int.scaleDenom	3000
call	math/big.(*Rat).Add	math/big.Rat.norm	1500
call	math/big.(*Rat).Add	math/big.getStack	1500
call	math/big.(*Rat).Add	math/big.mulDenom	1500
call	math/big.(*Rat).SetFrac64	math/big.Int.SetInt64	1500
call	math/big.(*Rat).SetFrac64	math/big.Rat.norm	1500
call	math/big.(*Rat).SetFrac64	math/big.nat.setUint64	1500
call	math/big.(*Rat).norm	math/big.Int.Cmp	3000
call	math/big.(*Rat).norm	math/big.Int.lehmerGCD	3000
call	math/big.(*Rat).norm	math/big.NewInt	3000
call	math/big.(*Rat).norm	math/big.getStack	3000
call	math/big.(*Rat).norm	math/big.nat.div	3000
call	math/big.(*stack).free	sync.Pool.Put	7100
call	math/big.(*stack).nat	slices.Grow[...]	2400
call	math/big.NewRat	math/big.Rat.SetFrac64	1500
call	math/big.addVV	math/big.addWords	3000
call	math/big.divWVW	math/big.divWW	29000
call	math/big.divWVW	math/big.reciprocalWord	7900
call	math/big.divWW	math/big.nlz	35000
call	math/big.getStack	sync.Pool.Get	7100
call	math/big.lehmerSimulate	math/big.nlz	4000
call	math/big.lehmerUpdate	math/big.Int.Add	8000
call	math/big.lehmerUpdate	math/big.mulW	16000
call	math/big.lshVU	math/big.lshVU_g	3700
call	math/big.mulAddVWW	math/big.mulAddVWW_g	17000
call	math/big.mulAddVWW	math/big.multiplyWords	17000
call	math/big.mulAddVWW_g	math/big.mulAddWWW_g	30000
call	math/big.mulDenom	math/big.nat.mul	1500
call	math/big.mulW	math/big.nat.mulAddWW	16000
call	math/big.nat.add	math/big.addVV	3000
call	math/big.nat.add	math/big.addVW	1400
call	math/big.nat.add	math/big.nat.make	3000
call	math/big.nat.add	math/big.nat.norm	3000
call	math/big.nat.convertWords	math/big.nat.divW	7400
call	math/big.nat.div	math/big.getStack	1100
call	math/big.nat.div	math/big.nat.cmp	1200
call	math/big.nat.div	math/big.nat.divLarge	1200
call	math/big.nat.div	math/big.nat.divW	3700
call	math/big.nat.div	math/big.nat.setWord	3700
call	math/big.nat.divBasic	math/big.divWW	5900
call	math/big.nat.divBasic	math/big.greaterThan	6600
call	math/big.nat.divBasic	math/big.mulAddVWW	5900
call	math/big.nat.divBasic	math/big.mulWW	6600
call	math/big.nat.divBasic	math/big.reciprocalWord	1200
call	math/big.nat.divBasic	math/big.stack.nat	1200
call	math/big.nat.divBasic	math/big.stack.save	1200
call	math/big.nat.divBasic	math/big.subVV	5900
call	math/big.nat.divLarge	math/big.alias	1200
call	math/big.nat.divLarge	math/big.lshVU	2100
call	math/big.nat.divLarge	math/big.nat.divBasic	1200
call	math/big.nat.divLarge	math/big.nat.make	2400
call	math/big.nat.divLarge	math/big.nat.norm	2400
call	math/big.nat.divLarge	math/big.nlz	1200
call	math/big.nat.divLarge	math/big.rshVU	1100
call	math/big.nat.divLarge	math/big.stack.nat	1200
call	math/big.nat.divLarge	math/big.stack.save	1200
call	math/big.nat.divW	math/big.divWVW	11000
call	math/big.nat.divW	math/big.nat.make	11000
call	math/big.nat.divW	math/big.nat.norm	11000
call	math/big.nat.itoa	math.Log2	1500
call	math/big.nat.itoa	math/big.divisors	1500
call	math/big.nat.itoa	math/big.getStack	1500
call	math/big.nat.itoa	math/big.maxPow	1500
call	math/big.nat.itoa	math/big.nat.bitLen	1500
call	math/big.nat.itoa	math/big.nat.convertWords	1500
call	math/big.nat.itoa	math/big.nat.set	1500
call	math/big.nat.lsh	math/big.lshVU	1500
call	math/big.nat.lsh	math/big.nat.make	1500
call	math/big.nat.lsh	math/big.nat.norm	1500
call	math/big.nat.mul	math/big.nat.mul	1100
call	math/big.nat.mul	math/big.nat.mulAddWW	5900
call	math/big.nat.mulAddWW	math/big.mulAddVWW	28000
call	math/big.nat.mulAddWW	math/big.nat.make	28000
call	math/big.nat.mulAddWW	math/big.nat.norm	28000
call	math/big.nat.mulAddWW	math/big.nat.setWord	1500
call	math/big.nat.scan	math/big.maxPow	1500
call	math/big.nat.scan	math/big.nat.mulAddWW	7300
call	math/big.nat.scan	math/big.pow	1400
call	math/big.nat.scan	strings.(*Reader).ReadByte	130000
call	math/big.nat.set	math/big.nat.make	11000
call	math/big.nat.setUint64	math/big.nat.setWord	3000
call	math/big.nat.setWord	math/big.nat.make	5200
call	math/big.nat.sub	math/big.nat.make	9500
call	math/big.nat.sub	math/big.nat.norm	9500
call	math/big.nat.sub	math/big.subVV	9500
call	math/big.nat.sub	math/big.subVW	1300
call	math/big.reciprocalWord	math/big.nlz	9000
call	math/big.rshVU	math/big.rshVU_g	1100
call	math/big.scanSign	strings.(*Reader).ReadByte	1500
call	math/big.scanSign	strings.(*Reader).UnreadByte	1500
call	math/big.subVV	math/big.subtractWords	15000
call	net.(*conn).Read	net.conn.ok	2200
call	net.(*conn).Read	net.netFD.Read	2200
call	net.(*conn).SetReadDeadline	net.conn.ok	2600
call	net.(*conn).SetReadDeadline	net.netFD.SetReadDeadline	2600
call	net.(*conn).Write	net.conn.ok	2100
call	net.(*conn).Write	net.netFD.Write	2100
call	net.(*netFD).Read	internal/poll.FD.Read	2200
call	net.(*netFD).Read	net.wrapSyscallError	2200
call	net.(*netFD).SetReadDeadline	internal/poll.FD.SetReadDeadline	2600
call	net.(*netFD).Write	internal/poll.FD.Write	2100
call	net.(*netFD).Write	net.wrapSyscallError	2100
call	net/http.(*Request).write	fmt.Fprintf	1300
call	net/http.(*Server).doKeepAlives	net/http.Server.shuttingDown	1300
call	net/http.(*Server).doKeepAlives	sync/atomic.Bool.Load	1300
call	net/http.(*Server).shuttingDown	sync/atomic.Bool.Load	1700
call	net/http.(*Transport).roundTrip	net/http.Request.Context	1300
call	net/http.(*Transport).roundTrip	net/http.validateHeaders	1700
call	net/http.(*chunkWriter).writeHeader	net/http.Request.ProtoAtLeast	1400
call	net/http.(*chunkWriter).writeHeader	net/http.bodyAllowedForStatus	1300
call	net/http.(*conn).hijacked	sync.Mutex.Lock	1700
call	net/http.(*conn).readRequest	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldName	2300
call	net/http.(*conn).readRequest	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldValue	2300
call	net/http.(*connReader).lock	sync.Mutex.Lock	2300
call	net/http.(*connReader).unlock	sync.Mutex.Unlock	2300
call	net/http.(*exactSig).match	bytes.HasPrefix	4200
call	net/http.(*http2ClientConn).writeHeader	vendor/golang.org/x/net/http2/hpack.Encoder.WriteField	3200
call	net/http.(*http2Framer).ReadFrame	net/http.http2Framer.ReadFrameForHeader	1200
call	net/http.(*http2Framer).ReadFrame	net/http.http2Framer.ReadFrameHeader	1200
call	net/http.(*http2Framer).ReadFrameForHeader	io.ReadFull	1200
call	net/http.(*http2Framer).ReadFrameForHeader	net/http.http2NewFramer.func2	1200
call	net/http.(*http2Framer).ReadFrameForHeader	net/http.http2typeFrameParser	1200
call	net/http.(*http2Framer).ReadFrameHeader	net/http.http2Framer.checkFrameOrder	1200
call	net/http.(*http2Framer).ReadFrameHeader	net/http.http2readFrameHeader	1200
call	net/http.(*http2Framer).WriteHeaders	net/http.http2PriorityParam.IsZero	1500
call	net/http.(*http2Framer).readMetaFrame.func1	net/http.http2validWireHeaderFieldName	2800
call	net/http.(*http2Framer).readMetaFrame.func1	strings.HasPrefix	4800
call	net/http.(*http2Framer).readMetaFrame.func1	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldValue	4800
call	net/http.(*http2Framer).readMetaFrame.func1	vendor/golang.org/x/net/http2/hpack.HeaderField.Size	4800
call	net/http.(*http2HeadersFrame).StreamEnded	net/http.http2Flags.Has	1600
call	net/http.(*http2MetaHeadersFrame).PseudoFields	vendor/golang.org/x/net/http2/hpack.HeaderField.IsPseudo	2700
call	net/http.(*http2MetaHeadersFrame).PseudoValue	vendor/golang.org/x/net/http2/hpack.HeaderField.IsPseudo	6200
call	net/http.(*http2MetaHeadersFrame).RegularFields	vendor/golang.org/x/net/http2/hpack.HeaderField.IsPseudo	2700
call	net/http.(*http2clientConnReadLoop).handleResponse	net/http/internal/httpcommon.CanonicalHeader	1200
call	net/http.(*http2clientStream).encodeAndWriteHeaders.func1	net/http.http2ClientConn.writeHeader	3200
call	net/http.(*http2pipe).closeWithError	sync.Mutex.Lock	1100
call	net/http.(*http2roundRobinWriteScheduler).Pop	net/http.http2writeQueue.empty	1800
call	net/http.(*http2serverConn).canonicalHeader	net/http.http2goroutineLock.check	1600
call	net/http.(*http2serverConn).canonicalHeader	net/http/internal/httpcommon.CachedCanonicalHeader	1600
call	net/http.(*http2serverConn).curOpenStreams	net/http.http2goroutineLock.check	3000
call	net/http.(*http2serverConn).newWriterAndRequest	net/http.Header.Add	1600
call	net/http.(*http2serverConn).newWriterAndRequest	net/http.http2MetaHeadersFrame.PseudoValue	1900
call	net/http.(*http2serverConn).newWriterAndRequest	net/http.http2serverConn.canonicalHeader	1600
call	net/http.(*http2serverConn).scheduleFrameWrite	net/http.(*http2roundRobinWriteScheduler).Pop	1800
call	net/http.(*http2serverConn).scheduleFrameWrite	net/http.http2goroutineLock.check	1900
call	net/http.(*http2serverConn).scheduleFrameWrite	net/http.http2serverConn.startFrameWrite	1200
call	net/http.(*http2serverConn).serve	net/http.http2serverConn.curOpenStreams	2600
call	net/http.(*http2serverConn).startFrameWrite	net/http.http2bufferedWriter.Available	1200
call	net/http.(*http2serverConn).startFrameWrite	net/http.http2goroutineLock.check	1200
call	net/http.(*http2serverConn).writeFrame	net/http.http2FrameWriteRequest.StreamID	1300
call	net/http.(*http2serverConn).wroteFrame	net/http.http2FrameWriteRequest.replyToWriter	1200
call	net/http.(*http2serverConn).wroteFrame	net/http.http2goroutineLock.check	1200
call	net/http.(*http2serverConn).wroteFrame	net/http.http2serverConn.scheduleFrameWrite	1200
call	net/http.(*http2serverConn).wroteFrame	net/http.http2writeEndsStream	1200
call	net/http.(*http2writeResHeaders).writeFrame	net/http.http2encKV	1200
call	net/http.(*persistConn).roundTrip	net/http.nop	1300
call	net/http.(*routingNode).findChild	net/http.mapping[...].find	2900
call	net/http.(*routingNode).match	net/http.routingNode.matchMethodAndPath	1700
call	net/http.(*routingNode).matchPath	net/http.firstSegment	1200
call	net/http.(*routingNode).matchPath	net/http.routingNode.findChild	1200
call	net/http.(*routingNode).matchPath	net/http.routingNode.matchPath	1700
call	net/http.DetectContentType	net/http.(*exactSig).match	4200
call	net/http.DetectContentType	net/http.(*htmlSig).match	3500
call	net/http.DetectContentType	net/http.(*maskedSig).match	2500
call	net/http.Header.Add	net/textproto.MIMEHeader.Add	1600
call	net/http.Header.Get	net/textproto.MIMEHeader.Get	3300
call	net/http.Header.Set	net/textproto.MIMEHeader.Set	2900
call	net/http.Header.sortedKeyValues	slices.SortFunc[...]	1300
call	net/http.Header.sortedKeyValues	sync.Pool.Get	1300
call	net/http.Header.writeSubset	bufio.(*Writer).WriteString	7100
call	net/http.Header.writeSubset	net/http.Header.sortedKeyValues	1300
call	net/http.Header.writeSubset	net/textproto.TrimString	1800
call	net/http.Header.writeSubset	strings.Replacer.Replace	1800
call	net/http.Header.writeSubset	sync.Pool.Put	1300
call	net/http.Header.writeSubset	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldName	1800
call	net/http.extraHeader.Write	bufio.Writer.Write	3000
call	net/http.firstSegment	net/http.pathUnescape	1200
call	net/http.firstSegment	strings.IndexByte	1200
call	net/http.hasPort	strings.LastIndex	1700
call	net/http.http2encKV	vendor/golang.org/x/net/http2/hpack.Encoder.WriteField	1600
call	net/http.http2parseHeadersFrame	net/http.http2Flags.Has	1500
call	net/http.http2readFrameHeader	encoding/binary.bigEndian.Uint32	1200
call	net/http.http2readFrameHeader	io.ReadFull	1200
call	net/http.http2transportResponseBody.Read	net/http.http2inflow.add	1300
call	net/http.http2validWireHeaderFieldName	vendor/golang.org/x/net/http/httpguts.IsTokenRune	35000
call	net/http.isToken	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldName	1700
call	net/http.pathUnescape	net/url.PathUnescape	1200
call	net/http.send	time.Time.IsZero	1700
call	net/http.validMethod	net/http.isToken	1700
call	net/http.validateHeaders	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldName	1700
call	net/http.validateHeaders	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldValue	1700
call	net/http.writeStatusLine	bufio.Writer.WriteString	1300
call	net/http/httptest.(*Server).wrap.func1	sync.Mutex.Lock	1700
call	net/http/httptrace.ContextClientTrace	context.(*timerCtx).Value	2800
call	net/http/internal/httpcommon.CachedCanonicalHeader	net/http/internal/httpcommon.buildCommonHeaderMapsOnce	1600
call	net/http/internal/httpcommon.CanonicalHeader	net/http/internal/httpcommon.buildCommonHeaderMapsOnce	1200
call	net/http/internal/httpcommon.EncodeHeaders.func1	net/http/internal/httpcommon.EncodeHeaders.func2	3200
call	net/http/internal/httpcommon.EncodeHeaders.func1	net/http/internal/httpcommon.EncodeHeaders.func3	3200
call	net/http/internal/httpcommon.EncodeHeaders.func1	net/http/internal/httpcommon.asciiEqualFold	14000
call	net/http/internal/httpcommon.EncodeHeaders.func2	vendor/golang.org/x/net/http2/hpack.HeaderField.Size	3200
call	net/http/internal/httpcommon.EncodeHeaders.func3	net/http.(*http2clientStream).encodeAndWriteHeaders.func1	3200
call	net/http/internal/httpcommon.EncodeHeaders.func3	net/http/internal/httpcommon.LowerHeader	3200
call	net/http/internal/httpcommon.LowerHeader	net/http/internal/httpcommon.asciiToLower	2800
call	net/http/internal/httpcommon.LowerHeader	net/http/internal/httpcommon.buildCommonHeaderMapsOnce	3600
call	net/http/internal/httpcommon.asciiEqualFold	net/http/internal/httpcommon.lower	1500
call	net/http/internal/httpcommon.asciiToLower	net/http/internal/httpcommon.isASCIIPrint	2800
call	net/http/internal/httpcommon.asciiToLower	strings.ToLower	2800
call	net/http/internal/httpcommon.buildCommonHeaderMapsOnce	sync.Once.Do	6400
call	net/textproto.(*Reader).readContinuedLineSlice	bufio.Reader.Buffered	3800
call	net/textproto.(*Reader).readContinuedLineSlice	bufio.Reader.Peek	3800
call	net/textproto.(*Reader).readContinuedLineSlice	net/textproto.Reader.readLineSlice	4600
call	net/textproto.(*Reader).readContinuedLineSlice	net/textproto.isASCIILetter	3800
call	net/textproto.(*Reader).readContinuedLineSlice	net/textproto.mustHaveFieldNameColon	3800
call	net/textproto.(*Reader).readContinuedLineSlice	net/textproto.trim	3800
call	net/textproto.(*Reader).readLineSlice	bufio.Reader.ReadLine	5500
call	net/textproto.(*Reader).readLineSlice	net/textproto.Reader.closeDot	5500
call	net/textproto.(*Reader).upcomingHeaderKeys	bufio.Reader.Peek	1800
call	net/textproto.(*Reader).upcomingHeaderKeys	bytes.Cut	4600
call	net/textproto.CanonicalMIMEHeaderKey	net/textproto.validHeaderFieldByte	95000
call	net/textproto.MIMEHeader.Add	net/textproto.CanonicalMIMEHeaderKey	1600
call	net/textproto.MIMEHeader.Get	net/textproto.CanonicalMIMEHeaderKey	2900
call	net/textproto.MIMEHeader.Set	net/textproto.CanonicalMIMEHeaderKey	2900
call	net/textproto.TrimString	net/textproto.isASCIISpace	5400
call	net/textproto.canonicalMIMEHeaderKey	net/textproto.validHeaderFieldByte	37000
call	net/textproto.canonicalMIMEHeaderKey	sync.Once.Do	3800
call	net/textproto.mustHaveFieldNameColon	bytes.IndexByte	3800
call	net/textproto.readMIMEHeader	bytes.Cut	3800
call	net/textproto.readMIMEHeader	bytes.TrimLeft	3800
call	net/textproto.readMIMEHeader	net/textproto.Reader.readContinuedLineSlice	4600
call	net/textproto.readMIMEHeader	net/textproto.canonicalMIMEHeaderKey	3800
call	net/textproto.readMIMEHeader	net/textproto.validHeaderValueByte	53000
call	net/url.(*URL).EscapedPath	net/url.escape	2500
call	net/url.(*URL).Query	net/url.ParseQuery	1000
call	net/url.(*URL).String	strings.Builder.WriteByte	1600
call	net/url.(*URL).String	strings.Builder.WriteString	4100
call	net/url.(*URL).setPath	net/url.escape	2500
call	net/url.(*URL).setPath	net/url.unescape	2500
call	net/url.Parse	net/url.parse	1600
call	net/url.Parse	strings.Cut	1600
call	net/url.ParseQuery	net/url.parseQuery	1000
call	net/url.PathUnescape	net/url.unescape	1200
call	net/url.QueryEscape	net/url.escape	3500
call	net/url.QueryUnescape	net/url.unescape	3700
call	net/url.Values.Encode	net/url.QueryEscape	3300
call	net/url.Values.Encode	strings.Builder.Len	1600
call	net/url.Values.Encode	strings.Builder.WriteByte	2400
call	net/url.Values.Encode	strings.Builder.WriteString	3300
call	net/url.escape	net/url.shouldEscape	130000
call	net/url.parse	net/url.URL.setPath	2500
call	net/url.parse	net/url.getScheme	2500
call	net/url.parse	net/url.parseAuthority	1600
call	net/url.parse	net/url.stringContainsCTLByte	2500
call	net/url.parse	strings.Cut	2500
call	net/url.parse	strings.HasPrefix	4100
call	net/url.parse	strings.HasSuffix	2500
call	net/url.parse	strings.Index	1600
call	net/url.parse	strings.ToLower	2500
call	net/url.parseAuthority	net/url.parseHost	1600
call	net/url.parseAuthority	strings.LastIndex	1600
call	net/url.parseHost	net/url.unescape	1600
call	net/url.parseHost	strings.Index	1600
call	net/url.parseHost	strings.LastIndex	2500
call	net/url.parseQuery	net/url.QueryUnescape	3700
call	net/url.parseQuery	net/url.urlParamsWithinMax	1000
call	net/url.parseQuery	strings.Contains	1800
call	net/url.parseQuery	strings.Count	1000
call	net/url.parseQuery	strings.Cut	3700
call	net/url.unescape	net/url.ishex	3800
call	net/url.unescape	net/url.shouldEscape	20000
call	net/url.unescape	net/url.unhex	3800
call	net/url.unescape	strings.Builder.Grow	1300
call	net/url.unescape	strings.Builder.String	1300
call	net/url.unescape	strings.Builder.WriteByte	26000
call	net/url.urlParamsWithinMax	internal/godebug.Setting.Value	1000
call	os.ReadDir.func1	os.(*unixDirent).Name	8100
call	os.direntReclen	os.readInt	1500
call	os.newFile	syscall.SetNonblock	1100
call	os.readInt	os.readIntLE	2200
call	path.Clean	path.lazybuf.append	30000
call	path.Clean	path.lazybuf.string	1700
call	reflect.(*MapIter).Key	reflect.Value.typ	1300
call	reflect.(*MapIter).Key	reflect.copyVal	1300
call	reflect.(*MapIter).Key	reflect.flag.ro	1300
call	reflect.(*MapIter).Next	reflect.Value.IsValid	1700
call	reflect.(*MapIter).Next	reflect.mapIterNext	1300
call	reflect.(*MapIter).Value	reflect.Value.typ	1300
call	reflect.(*MapIter).Value	reflect.copyVal	1300
call	reflect.(*MapIter).Value	reflect.flag.ro	1300
call	reflect.(*interfaceType).nameOff	reflect.rtype.nameOff	1000
call	reflect.(*interfaceType).nameOff	reflect.toRType	1000
call	reflect.(*rtype).AssignableTo	reflect.(*rtype).common	4400
call	reflect.(*rtype).AssignableTo	reflect.directlyAssignable	4400
call	reflect.(*rtype).AssignableTo	reflect.implements	3800
call	reflect.(*rtype).AssignableTo	reflect.rtype.common	8100
call	reflect.(*rtype).Bits	reflect.rtype.Kind	1100
call	reflect.(*rtype).Elem	reflect.elem	11000
call	reflect.(*rtype).Elem	reflect.rtype.common	11000
call	reflect.(*rtype).Elem	reflect.toType	11000
call	reflect.(*rtype).Field	reflect.rtype.Kind	1200
call	reflect.(*rtype).Field	reflect.structType.Field	1200
call	reflect.(*rtype).FieldByName	reflect.rtype.Kind	3300
call	reflect.(*rtype).FieldByName	reflect.structType.FieldByName	3300
call	reflect.(*rtype).Implements	reflect.(*rtype).Kind	12000
call	reflect.(*rtype).Implements	reflect.(*rtype).common	12000
call	reflect.(*rtype).Implements	reflect.implements	12000
call	reflect.(*rtype).Implements	reflect.rtype.common	12000
call	reflect.(*rtype).In	reflect.rtype.Kind	4600
call	reflect.(*rtype).In	reflect.toType	4600
call	reflect.(*rtype).IsVariadic	reflect.rtype.Kind	6900
call	reflect.(*rtype).MethodByName	reflect.rtype.Kind	3600
call	reflect.(*rtype).MethodByName	reflect.rtype.nameOff	2100
call	reflect.(*rtype).MethodByName	reflect.rtype.uncommon	3600
call	reflect.(*rtype).Name	reflect.rtype.String	5600
call	reflect.(*rtype).NumIn	reflect.rtype.Kind	6400
call	reflect.(*rtype).NumMethod	reflect.interfaceType.NumMethod	1200
call	reflect.(*rtype).NumMethod	reflect.rtype.Kind	7000
call	reflect.(*rtype).NumMethod	reflect.rtype.exportedMethods	5800
call	reflect.(*rtype).NumOut	reflect.rtype.Kind	2800
call	reflect.(*rtype).String	reflect.rtype.nameOff	6800
call	reflect.(*rtype).exportedMethods	reflect.rtype.uncommon	6100
call	reflect.(*rtype).nameOff	reflect.resolveNameOff	12000
call	reflect.(*rtype).ptrTo	reflect.rtype.typeOff	24000
call	reflect.(*rtype).ptrTo	sync/atomic.Pointer[...].Load	2500
call	reflect.(*rtype).typeOff	reflect.resolveTypeOff	25000
call	reflect.(*structType).Field	reflect.toType	4500
call	reflect.(*structType).FieldByName	reflect.structType.Field	3300
call	reflect.DeepEqual	reflect.Value.Type	1400
call	reflect.DeepEqual	reflect.ValueOf	1400
call	reflect.MakeSlice	reflect.(*rtype).Elem	2600
call	reflect.MakeSlice	reflect.(*rtype).Kind	2600
call	reflect.MakeSlice	reflect.unsafe_NewArray	2600
call	reflect.New	reflect.ptrTo	1100
call	reflect.New	reflect.unsafe_New	1100
call	reflect.PointerTo	reflect.rtype.ptrTo	3200
call	reflect.PointerTo	reflect.toRType	3200
call	reflect.TypeAssert[...]	reflect.Value.typ	26000
call	reflect.TypeAssert[...]	reflect.flag.kind	26000
call	reflect.TypeAssert[...]	reflect.packEfaceData	2400
call	reflect.TypeOf	reflect.toType	7500
call	reflect.Value.Addr	reflect.Value.typ	22000
call	reflect.Value.Addr	reflect.ptrTo	22000
call	reflect.Value.Bool	reflect.flag.kind	3600
call	reflect.Value.Call	reflect.Value.call	2400
call	reflect.Value.Call	reflect.flag.mustBe	2400
call	reflect.Value.Call	reflect.flag.mustBeExported	2400
call	reflect.Value.Cap	reflect.flag.kind	2400
call	reflect.Value.Elem	reflect.Value.typ	10000
call	reflect.Value.Elem	reflect.flag.kind	10000
call	reflect.Value.Elem	reflect.flag.ro	1200
call	reflect.Value.Elem	reflect.packIfaceValueIntoEmptyIface	1200
call	reflect.Value.Elem	reflect.unpackEface	1200
call	reflect.Value.Field	reflect.Value.typ	60000
call	reflect.Value.Field	reflect.add	60000
call	reflect.Value.Field	reflect.flag.kind	60000
call	reflect.Value.FieldByIndex	reflect.Value.Field	18000
call	reflect.Value.FieldByIndexErr	reflect.Value.Field	3300
call	reflect.Value.Float	reflect.flag.kind	3700
call	reflect.Value.Grow	reflect.Value.grow	1900
call	reflect.Value.Grow	reflect.flag.mustBe	1900
call	reflect.Value.Grow	reflect.flag.mustBeAssignable	1900
call	reflect.Value.Index	reflect.Value.typ	17000
call	reflect.Value.Index	reflect.arrayAt	17000
call	reflect.Value.Index	reflect.flag.kind	17000
call	reflect.Value.Index	reflect.flag.ro	17000
call	reflect.Value.Int	reflect.flag.kind	7900
call	reflect.Value.Interface	reflect.valueInterface	6800
call	reflect.Value.IsNil	reflect.flag.kind	20000
call	reflect.Value.IsZero	reflect.flag.kind	1100
call	reflect.Value.Kind	reflect.flag.kind	190000
call	reflect.Value.Len	reflect.Value.lenNonSlice	2600
call	reflect.Value.Len	reflect.flag.kind	18000
call	reflect.Value.Method	reflect.Value.typ	1200
call	reflect.Value.MethodByName	reflect.Value.typ	7300
call	reflect.Value.MethodByName	reflect.rtype.MethodByName	3600
call	reflect.Value.MethodByName	reflect.toRType	3600
call	reflect.Value.NumField	reflect.Value.typ	15000
call	reflect.Value.NumField	reflect.flag.mustBe	15000
call	reflect.Value.NumMethod	reflect.Value.typ	2500
call	reflect.Value.NumMethod	reflect.rtype.NumMethod	1200
call	reflect.Value.NumMethod	reflect.toRType	1200
call	reflect.Value.Set	reflect.Value.assignTo	3100
call	reflect.Value.Set	reflect.Value.typ	5700
call	reflect.Value.Set	reflect.flag.kind	3100
call	reflect.Value.Set	reflect.flag.mustBeAssignable	3100
call	reflect.Value.Set	reflect.flag.mustBeExported	3100
call	reflect.Value.Set	reflect.typedmemmove	2600
call	reflect.Value.SetBool	reflect.flag.mustBe	1000
call	reflect.Value.SetBool	reflect.flag.mustBeAssignable	1000
call	reflect.Value.SetFloat	reflect.flag.kind	1200
call	reflect.Value.SetFloat	reflect.flag.mustBeAssignable	1200
call	reflect.Value.SetInt	reflect.flag.kind	2700
call	reflect.Value.SetInt	reflect.flag.mustBeAssignable	2700
call	reflect.Value.SetLen	reflect.flag.mustBe	2400
call	reflect.Value.SetLen	reflect.flag.mustBeAssignable	2400
call	reflect.Value.SetMapIndex	reflect.Value.typ	1000
call	reflect.Value.SetString	reflect.flag.mustBe	5800
call	reflect.Value.SetString	reflect.flag.mustBeAssignable	5800
call	reflect.Value.SetUint	reflect.flag.kind	1500
call	reflect.Value.SetUint	reflect.flag.mustBeAssignable	1500
call	reflect.Value.String	reflect.flag.kind	21000
call	reflect.Value.Uint	reflect.flag.kind	5300
call	reflect.Value.UnsafePointer	reflect.Value.pointer	4200
call	reflect.Value.UnsafePointer	reflect.Value.typ	2800
call	reflect.Value.UnsafePointer	reflect.flag.kind	5600
call	reflect.Value.assignTo	reflect.Value.Kind	1900
call	reflect.Value.assignTo	reflect.Value.typ	7700
call	reflect.Value.assignTo	reflect.directlyAssignable	5900
call	reflect.Value.assignTo	reflect.flag.ro	4000
call	reflect.Value.assignTo	reflect.implements	1900
call	reflect.Value.assignTo	reflect.valueInterface	1900
call	reflect.Value.call	reflect.(*rtype).AssignableTo	2500
call	reflect.Value.call	reflect.MakeSlice	1900
call	reflect.Value.call	reflect.Value.Index	1900
call	reflect.Value.call	reflect.Value.Kind	2500
call	reflect.Value.call	reflect.Value.Set	1900
call	reflect.Value.call	reflect.Value.Type	2500
call	reflect.Value.call	reflect.Value.assignTo	2500
call	reflect.Value.call	reflect.Value.typ	2400
call	reflect.Value.call	reflect.abiSeq.stepsForValue	5200
call	reflect.Value.call	reflect.add	12000
call	reflect.Value.call	reflect.align	2400
call	reflect.Value.call	reflect.flag.mustBeExported	2500
call	reflect.Value.call	reflect.funcLayout	2400
call	reflect.Value.call	reflect.intFromReg	2700
call	reflect.Value.call	reflect.intToReg	7400
call	reflect.Value.call	reflect.rtype.Elem	1900
call	reflect.Value.call	reflect.toRType	6900
call	reflect.Value.call	reflect.unsafe_New	2700
call	reflect.Value.grow	reflect.Value.typ	1700
call	reflect.Value.grow	reflect.growslice	1700
call	reflect.Value.lenNonSlice	reflect.Value.pointer	2100
call	reflect.Value.lenNonSlice	reflect.flag.kind	2600
call	reflect.Value.lenNonSlice	reflect.maplen	2100
call	reflect.Value.pointer	reflect.Value.typ	17000
call	reflect.ValueOf	reflect.unpackEface	7200
call	reflect.arrayAt	reflect.add	17000
call	reflect.copyVal	reflect.typedmemmove	2700
call	reflect.copyVal	reflect.unsafe_New	2700
call	reflect.deepValueEqual	reflect.Value.Bool	1400
call	reflect.deepValueEqual	reflect.Value.Field	24000
call	reflect.deepValueEqual	reflect.Value.Float	1400
call	reflect.deepValueEqual	reflect.Value.Index	6100
call	reflect.deepValueEqual	reflect.Value.Int	4700
call	reflect.deepValueEqual	reflect.Value.IsNil	2800
call	reflect.deepValueEqual	reflect.Value.IsValid	33000
call	reflect.deepValueEqual	reflect.Value.Kind	16000
call	reflect.deepValueEqual	reflect.Value.Len	6600
call	reflect.deepValueEqual	reflect.Value.NumField	2300
call	reflect.deepValueEqual	reflect.Value.String	11000
call	reflect.deepValueEqual	reflect.Value.Type	34000
call	reflect.deepValueEqual	reflect.Value.Uint	3300
call	reflect.deepValueEqual	reflect.Value.UnsafePointer	5600
call	reflect.deepValueEqual	reflect.deepValueEqual	15000
call	reflect.deepValueEqual	reflect.deepValueEqual.func1	16000
call	reflect.deepValueEqual	reflect.deepValueEqual.func2	2000
call	reflect.deepValueEqual.func1	reflect.Value.IsNil	3800
call	reflect.deepValueEqual.func1	reflect.Value.Kind	16000
call	reflect.deepValueEqual.func1	reflect.Value.typ	1400
call	reflect.deepValueEqual.func2	reflect.Value.Kind	2000
call	reflect.funcLayout	sync.Map.Load	2400
call	reflect.implements	reflect.interfaceType.nameOff	1000
call	reflect.implements	reflect.nameOffFor	1000
call	reflect.intFromReg	reflect.memmove	2700
call	reflect.intToReg	reflect.memmove	7400
call	reflect.methodReceiver	reflect.Value.typ	1800
call	reflect.nameOffFor	reflect.rtype.nameOff	1300
call	reflect.nameOffFor	reflect.toRType	1300
call	reflect.packEface	reflect.Value.typ	8700
call	reflect.packEface	reflect.packEfaceData	8700
call	reflect.packEfaceData	reflect.Value.typ	11000
call	reflect.packEfaceData	reflect.typedmemmove	4300
call	reflect.packEfaceData	reflect.unsafe_New	4300
call	reflect.packIfaceValueIntoEmptyIface	reflect.Value.NumMethod	1200
call	reflect.ptrTo	reflect.rtype.ptrTo	23000
call	reflect.ptrTo	reflect.toRType	23000
call	reflect.toType	reflect.toRType	28000
call	reflect.valueInterface	reflect.flag.kind	8700
call	reflect.valueInterface	reflect.packEface	8700
call	regexp.(*Regexp).MatchString	regexp.Regexp.doMatch	1500
call	regexp.(*Regexp).ReplaceAllString.func1	regexp.Regexp.expand	1500
call	regexp.(*Regexp).backtrack	regexp.(*inputString).step	19000
call	regexp.(*Regexp).backtrack	regexp.Regexp.tryBacktrack	20000
call	regexp.(*Regexp).backtrack	regexp.bitState.reset	2300
call	regexp.(*Regexp).backtrack	regexp.freeBitState	2300
call	regexp.(*Regexp).backtrack	regexp.inputs.init	2300
call	regexp.(*Regexp).backtrack	regexp.newBitState	2300
call	regexp.(*Regexp).doExecute	regexp.Regexp.backtrack	2300
call	regexp.(*Regexp).doExecute	regexp.Regexp.doOnePass	1200
call	regexp.(*Regexp).doMatch	regexp.Regexp.doExecute	1500
call	regexp.(*Regexp).doOnePass	regexp.(*inputString).step	13000
call	regexp.(*Regexp).doOnePass	regexp.freeOnePassMachine	1200
call	regexp.(*Regexp).doOnePass	regexp.inputs.init	1200
call	regexp.(*Regexp).doOnePass	regexp.lazyFlag.match	3000
call	regexp.(*Regexp).doOnePass	regexp.newLazyFlag	12000
call	regexp.(*Regexp).doOnePass	regexp.newOnePassMachine	1200
call	regexp.(*Regexp).doOnePass	regexp.onePassNext	11000
call	regexp.(*Regexp).doOnePass	regexp/syntax.Inst.MatchRune	9800
call	regexp.(*Regexp).expand	strings.Cut	1500
call	regexp.(*Regexp).replaceAll	regexp.(*Regexp).ReplaceAllString.func1	1500
call	regexp.(*Regexp).replaceAll	regexp.Regexp.doExecute	1900
call	regexp.(*Regexp).replaceAll	unicode/utf8.DecodeRuneInString	1500
call	regexp.(*Regexp).tryBacktrack	regexp.(*inputString).context	9900
call	regexp.(*Regexp).tryBacktrack	regexp.(*inputString).step	24000
call	regexp.(*Regexp).tryBacktrack	regexp.bitState.push	30000
call	regexp.(*Regexp).tryBacktrack	regexp.bitState.shouldVisit	27000
call	regexp.(*Regexp).tryBacktrack	regexp.lazyFlag.match	9900
call	regexp.(*Regexp).tryBacktrack	regexp/syntax.Inst.MatchRune	22000
call	regexp.(*bitState).push	regexp.bitState.shouldVisit	20000
call	regexp.(*inputString).context	regexp.newLazyFlag	10000
call	regexp.(*inputString).context	unicode/utf8.DecodeLastRuneInString	9800
call	regexp.(*inputString).context	unicode/utf8.DecodeRuneInString	9800
call	regexp.(*inputString).step	unicode/utf8.DecodeRuneInString	88000
call	regexp.(*inputs).init	regexp.inputs.newString	3600
call	regexp.(*machine).add	regexp.lazyFlag.match	31000
call	regexp.(*machine).add	regexp.machine.add	36000
call	regexp.(*machine).add	regexp.machine.alloc	36000
call	regexp.(*machine).match	regexp.(*inputString).step	35000
call	regexp.(*machine).match	regexp.machine.add	35000
call	regexp.(*machine).match	regexp.machine.step	35000
call	regexp.(*machine).match	regexp.newLazyFlag	35000
call	regexp.(*machine).step	regexp.machine.add	5200
call	regexp.(*machine).step	regexp/syntax.Inst.MatchRune	33000
call	regexp.(*queueOnePass).insert	regexp.queueOnePass.contains	2200
call	regexp.(*queueOnePass).insert	regexp.queueOnePass.insertNew	2200
call	regexp.freeBitState	regexp.inputs.clear	2300
call	regexp.freeBitState	sync.Pool.Put	2300
call	regexp.freeOnePassMachine	regexp.inputs.clear	1200
call	regexp.freeOnePassMachine	sync.Pool.Put	1200
call	regexp.lazyFlag.match	regexp/syntax.IsWordChar	82000
call	regexp.makeOnePass.func1	regexp.queueOnePass.contains	1400
call	regexp.makeOnePass.func1	regexp.queueOnePass.insert	2200
call	regexp.newBitState	sync.Pool.Get	2300
call	regexp.newOnePassMachine	sync.Pool.Get	1200
call	regexp.onePassNext	regexp/syntax.Inst.MatchRunePos	11000
call	regexp/syntax.(*Inst).MatchRune	regexp/syntax.Inst.MatchRunePos	65000
call	regexp/syntax.(*Inst).MatchRunePos	unicode.SimpleFold	93000
call	slices.BinarySearch[...]	cmp.Less[...]	22000
call	slices.BinarySearch[...]	slices.isNaN[...]	1300
call	slices.SortFunc[...]	slices.pdqsortCmpFunc[...]	1600
call	slices.insertionSortOrdered[...]	cmp.Less[...]	6500
call	slices.medianCmpFunc[...]	slices.order2CmpFunc[...]	1300
call	slices.medianOrdered[...]	slices.order2Ordered[...]	3500
call	slices.order2Ordered[...]	cmp.Less[...]	3500
call	slices.partialInsertionSortOrdered[...]	cmp.Less[...]	1200
call	slices.partitionEqualOrdered[...]	cmp.Less[...]	11000
call	slices.partitionOrdered[...]	cmp.Less[...]	100000
call	slices.pdqsortCmpFunc[...]	slices.insertionSortCmpFunc[...]	1800
call	slices.pdqsortOrdered[...]	slices.insertionSortOrdered[...]	1300
call	slices.rotateCmpFunc[...]	slices.swapRangeCmpFunc[...]	6400
call	slices.symMergeCmpFunc[...]	slices.rotateCmpFunc[...]	1900
call	slices.symMergeCmpFunc[...]	slices.symMergeCmpFunc[...]	3600
call	sort.insertionSort	compress/flate.(*byFreq).Less	5100
call	sort.insertionSort	compress/flate.(*byFreq).Swap	3700
call	sort.insertionSort	compress/flate.(*byLiteral).Less	4400
call	sort.insertionSort	compress/flate.(*byLiteral).Swap	3100
call	sort.insertionSort	sort.(*reverse).Less	5300
call	sort.insertionSort	sort.(*reverse).Swap	3300
call	sort.insertionSort_func	internal/reflectlite.Swapper.func4	3400
call	sort.insertionSort_func	internal/reflectlite.Swapper.func9	6100
call	sort.median	sort.order2	5000
call	sort.median_func	sort.order2_func	3500
call	sort.order2	compress/flate.(*byFreq).Less	1100
call	sort.order2	sort.(*reverse).Less	3500
call	sort.partialInsertionSort	sort.(*reverse).Less	1000
call	sort.partition	compress/flate.(*byFreq).Less	8700
call	sort.partition	compress/flate.(*byFreq).Swap	2300
call	sort.partition	compress/flate.(*byLiteral).Less	2400
call	sort.partition	sort.(*reverse).Less	100000
call	sort.partition	sort.(*reverse).Swap	22000
call	sort.partitionEqual	sort.(*reverse).Less	11000
call	sort.partitionEqual	sort.(*reverse).Swap	2000
call	sort.partitionEqual_func	internal/reflectlite.Swapper.func4	1900
call	sort.partition_func	internal/reflectlite.Swapper.func4	22000
call	sort.pdqsort	sort.insertionSort	1300
call	sort.reverse.Less	sort.(*StringSlice).Less	130000
call	sort.rotate_func	sort.swapRange_func	6400
call	sort.swapRange_func	internal/reflectlite.Swapper.func9	19000
call	sort.symMerge_func	internal/reflectlite.Swapper.func9	2300
call	sort.symMerge_func	sort.rotate_func	1900
call	sort.symMerge_func	sort.symMerge_func	3700
call	strconv.AppendQuote	strconv.appendQuotedWith	4200
call	strconv.Quote	strconv.quoteWith	1700
call	strconv.appendEscapedRune	strconv.IsPrint	120000
call	strconv.appendEscapedRune	unicode/utf8.AppendRune	120000
call	strconv.appendQuotedWith	strconv.appendEscapedRune	120000
call	strconv.appendQuotedWith	unicode/utf8.DecodeRuneInString	120000
call	strconv.contains	strconv.index	1100
call	strconv.quoteWith	strconv.appendQuotedWith	1700
call	strconv.unquote	strconv.contains	1100
call	strings.(*Builder).Grow	strings.Builder.copyCheck	9200
call	strings.(*Builder).Grow	strings.Builder.grow	9200
call	strings.(*Builder).Write	strings.Builder.copyCheck	6500
call	strings.(*Builder).WriteByte	strings.Builder.copyCheck	37000
call	strings.(*Builder).WriteString	strings.Builder.copyCheck	93000
call	strings.(*Replacer).Replace	strings.(*byteReplacer).Replace	2200
call	strings.(*Replacer).Replace	strings.(*byteStringReplacer).Replace	6500
call	strings.(*Replacer).Replace	sync.Once.Do	8700
call	strings.(*byteStringReplacer).Replace	strings.Count	6700
call	strings.Contains	strings.Index	12000
call	strings.ContainsAny	strings.IndexAny	6800
call	strings.ContainsRune	strings.IndexRune	4500
call	strings.FieldsFunc	unicode.IsSpace	75000
call	strings.IndexAny	strings.IndexRune	9500
call	strings.IndexAny	strings.asciiSet.contains	190000
call	strings.IndexAny	strings.makeASCIISet	4800
call	strings.IndexRune	strings.IndexByte	14000
call	strings.Join	strings.Builder.Grow	4200
call	strings.Join	strings.Builder.String	4200
call	strings.Join	strings.Builder.WriteString	64000
call	strings.Lines.func1	strings.IndexByte	140000
call	strings.Map	strings.Builder.WriteByte	2100
call	strings.Map	unicode.ToLower	3800
call	strings.Replace	strings.Count	6500
call	strings.ReplaceAll	strings.Replace	6500
call	strings.Split	strings.genSplit	6900
call	strings.ToLower	strings.Builder.Grow	2600
call	strings.ToLower	strings.Builder.String	2600
call	strings.ToLower	strings.Builder.WriteByte	5100
call	strings.ToLower	strings.Builder.WriteString	6000
call	strings.Trim	strings.makeASCIISet	4600
call	strings.Trim	strings.trimLeftASCII	4600
call	strings.Trim	strings.trimRightASCII	4600
call	strings.genSplit	strings.Count	6900
call	strings.genSplit	strings.Index	2000
call	strings.trimLeftASCII	strings.asciiSet.contains	6800
call	strings.trimRightASCII	strings.asciiSet.contains	6400
call	sync.(*Cond).Broadcast	sync.copyChecker.check	1500
call	sync.(*Cond).Broadcast	sync.runtime_notifyListNotifyAll	1500
call	sync.(*Cond).Signal	sync.copyChecker.check	1300
call	sync.(*Cond).Signal	sync.runtime_notifyListNotifyOne	1300
call	sync.(*Map).Load	internal/sync.HashTrieMap[...].Load	8800
call	sync.(*Mutex).Lock	internal/sync.Mutex.Lock	72000
call	sync.(*Mutex).Unlock	internal/sync.Mutex.Unlock	72000
call	sync.(*Once).Do	sync/atomic.Bool.Load	39000
call	sync.(*Pool).Get	sync.Pool.pin	46000
call	sync.(*Pool).Get	sync.poolChain.popHead	5000
call	sync.(*Pool).Get	sync.runtime_procUnpin	46000
call	sync.(*Pool).Put	sync.Pool.pin	46000
call	sync.(*Pool).Put	sync.poolChain.pushHead	4600
call	sync.(*Pool).Put	sync.runtime_procUnpin	46000
call	sync.(*Pool).pin	sync.indexLocal	92000
call	sync.(*Pool).pin	sync.runtime_LoadAcquintptr	92000
call	sync.(*Pool).pin	sync.runtime_procPin	92000
call	sync.(*RWMutex).RLock	sync/atomic.Int32.Add	3400
call	sync.(*RWMutex).RUnlock	sync/atomic.Int32.Add	3400
call	sync.(*poolChain).popHead	sync.poolDequeue.popHead	4800
call	sync.(*poolChain).popTail	sync/atomic.Pointer[...].Load	1100
call	sync.(*poolChain).pushHead	sync.poolDequeue.pushHead	4600
call	sync.(*poolDequeue).popHead	sync.poolDequeue.pack	4600
call	sync.(*poolDequeue).popHead	sync.poolDequeue.unpack	4800
call	sync.(*poolDequeue).popHead	sync/atomic.Uint64.CompareAndSwap	4600
call	sync.(*poolDequeue).popHead	sync/atomic.Uint64.Load	4800
call	sync.(*poolDequeue).pushHead	sync.poolDequeue.unpack	4600
call	sync.(*poolDequeue).pushHead	sync/atomic.LoadPointer	4600
call	sync.(*poolDequeue).pushHead	sync/atomic.Uint64.Add	4600
call	sync.(*poolDequeue).pushHead	sync/atomic.Uint64.Load	4600
call	sync/atomic.(*Bool).Load	sync/atomic.LoadUint32	53000
call	sync/atomic.(*Bool).Store	sync/atomic.StoreUint32	1100
call	sync/atomic.(*Bool).Store	sync/atomic.b32	1100
call	sync/atomic.(*Int32).Add	sync/atomic.AddInt32	8200
call	sync/atomic.(*Int32).CompareAndSwap	sync/atomic.CompareAndSwapInt32	1100
call	sync/atomic.(*Int32).Load	sync/atomic.LoadInt32	1900
call	sync/atomic.(*Pointer[...]).Load	sync/atomic.LoadPointer	50000
call	sync/atomic.(*Pointer[...]).Store	sync/atomic.StorePointer	2200
call	sync/atomic.(*Uint32).Load	sync/atomic.LoadUint32	9400
call	sync/atomic.(*Uint64).Add	sync/atomic.AddUint64	4600
call	sync/atomic.(*Uint64).CompareAndSwap	sync/atomic.CompareAndSwapUint64	4600
call	sync/atomic.(*Uint64).Load	sync/atomic.LoadUint64	9700
call	sync/atomic.(*Value).Load	sync/atomic.LoadPointer	31000
call	sync/atomic.(*Value).Store	sync/atomic.CompareAndSwapPointer	4200
call	sync/atomic.(*Value).Store	sync/atomic.LoadPointer	4200
call	sync/atomic.(*Value).Store	sync/atomic.StorePointer	8400
call	sync/atomic.(*Value).Store	sync/atomic.runtime_procPin	4200
call	sync/atomic.(*Value).Store	sync/atomic.runtime_procUnpin	4200
call	syscall.Read	syscall.read	4400
call	syscall.SetNonblock	syscall.fcntl	2100
call	syscall.Write	syscall.write	2100
call	syscall.fcntl	syscall.Syscall	2100
call	syscall.read	syscall.Syscall	4400
call	syscall.read	syscall.errnoErr	1700
call	syscall.write	syscall.Syscall	2100
call	text/tabwriter.(*Writer).Write	text/tabwriter.Writer.addLine	1800
call	text/tabwriter.(*Writer).Write	text/tabwriter.Writer.append	6100
call	text/tabwriter.(*Writer).Write	text/tabwriter.Writer.flushNoDefers	1100
call	text/tabwriter.(*Writer).Write	text/tabwriter.Writer.terminateCell	4400
call	text/tabwriter.(*Writer).Write	text/tabwriter.Writer.updateWidth	5000
call	text/tabwriter.(*Writer).flushNoDefers	text/tabwriter.Writer.format	1100
call	text/tabwriter.(*Writer).flushNoDefers	text/tabwriter.Writer.reset	1100
call	text/tabwriter.(*Writer).format	text/tabwriter.Writer.format	1200
call	text/tabwriter.(*Writer).format	text/tabwriter.Writer.writeLines	3500
call	text/tabwriter.(*Writer).reset	text/tabwriter.Writer.addLine	1100
call	text/tabwriter.(*Writer).updateWidth	unicode/utf8.RuneCount	5700
call	text/tabwriter.(*Writer).write0	bufio.(*Writer).Write	6500
call	text/tabwriter.(*Writer).write0	go/printer.(*trimmer).Write	5900
call	text/tabwriter.(*Writer).writeLines	text/tabwriter.Writer.write0	5400
call	text/tabwriter.(*Writer).writeLines	text/tabwriter.Writer.writePadding	2500
call	text/tabwriter.(*Writer).writeN	text/tabwriter.Writer.write0	7000
call	text/tabwriter.(*Writer).writePadding	text/tabwriter.Writer.writeN	2500
call	text/template.(*state).evalArg	text/template.state.at	1300
call	text/template.(*state).evalCall	reflect.(*rtype).Elem	3600
call	text/template.(*state).evalCall	reflect.(*rtype).In	4600
call	text/template.(*state).evalCall	reflect.(*rtype).IsVariadic	6900
call	text/template.(*state).evalCall	reflect.(*rtype).NumIn	6400
call	text/template.(*state).evalCall	reflect.Value.Type	2700
call	text/template.(*state).evalCall	text/template.(*state).evalCall.func1	2400
call	text/template.(*state).evalCall	text/template.goodFunc	2700
call	text/template.(*state).evalCall	text/template.isMissing	5200
call	text/template.(*state).evalCall	text/template.safeCall	2400
call	text/template.(*state).evalCall	text/template.state.evalArg	1300
call	text/template.(*state).evalCall	text/template.state.validateType	1700
call	text/template.(*state).evalCall.func1	reflect.Value.Type	2400
call	text/template.(*state).evalCommand	text/template.state.at	1300
call	text/template.(*state).evalCommand	text/template.state.evalFieldNode	2100
call	text/template.(*state).evalCommand	text/template.state.evalFunction	2400
call	text/template.(*state).evalCommand	text/template.state.notAFunction	1300
call	text/template.(*state).evalField	reflect.(*rtype).FieldByName	3300
call	text/template.(*state).evalField	reflect.StructField.IsExported	3300
call	text/template.(*state).evalField	reflect.Value.Addr	3600
call	text/template.(*state).evalField	reflect.Value.CanAddr	3600
call	text/template.(*state).evalField	reflect.Value.FieldByIndexErr	3300
call	text/template.(*state).evalField	reflect.Value.IsValid	7300
call	text/template.(*state).evalField	reflect.Value.Kind	14000
call	text/template.(*state).evalField	reflect.Value.MethodByName	3600
call	text/template.(*state).evalField	reflect.Value.Type	7000
call	text/template.(*state).evalField	text/template.indirect	3600
call	text/template.(*state).evalField	text/template.isMissing	3300
call	text/template.(*state).evalFieldChain	text/template.state.evalField	3600
call	text/template.(*state).evalFieldNode	text/template.state.at	2700
call	text/template.(*state).evalFieldNode	text/template.state.evalFieldChain	2700
call	text/template.(*state).evalFunction	text/template.findFunction	2400
call	text/template.(*state).evalFunction	text/template.state.at	2400
call	text/template.(*state).evalFunction	text/template.state.evalCall	2400
call	text/template.(*state).evalPipeline	reflect.Value.Kind	6100
call	text/template.(*state).evalPipeline	text/template.state.at	4300
call	text/template.(*state).evalPipeline	text/template.state.evalCommand	6100
call	text/template.(*state).notAFunction	text/template.isMissing	1600
call	text/template.(*state).printValue	fmt.Fprint	3200
call	text/template.(*state).printValue	text/template.printableValue	3200
call	text/template.(*state).printValue	text/template.state.at	3200
call	text/template.(*state).validateType	reflect.(*rtype).AssignableTo	1900
call	text/template.(*state).validateType	reflect.Value.IsValid	2700
call	text/template.(*state).validateType	reflect.Value.Type	2700
call	text/template.(*state).walk	io.(*discard).Write	5400
call	text/template.(*state).walk	text/template.state.at	12000
call	text/template.(*state).walk	text/template.state.evalPipeline	3200
call	text/template.(*state).walk	text/template.state.printValue	3200
call	text/template.(*state).walk	text/template.state.walk	9500
call	text/template.(*state).walkRange	reflect.Value.Index	1600
call	text/template.(*state).walkRange	reflect.Value.Len	2200
call	text/template.(*state).walkRange	reflect.ValueOf	1600
call	text/template.(*state).walkRange	text/template.(*state).walkRange.func2	1600
call	text/template.(*state).walkRange.func2	text/template.state.walk	1600
call	text/template.findFunction	reflect.Value.IsValid	3100
call	text/template.findFunction	sync.RWMutex.RLock	2400
call	text/template.goodFunc	reflect.(*rtype).NumOut	2800
call	text/template.goodName	unicode.IsLetter	1200
call	text/template.indirect	reflect.Value.Kind	8000
call	text/template.indirectInterface	reflect.Value.Kind	1900
call	text/template.isMissing	reflect.Value.IsValid	10000
call	text/template.isMissing	reflect.Value.Type	10000
call	text/template.isTrue	reflect.Value.IsValid	1100
call	text/template.isTrue	reflect.Value.Kind	1100
call	text/template.printableValue	reflect.(*rtype).Implements	8900
call	text/template.printableValue	reflect.PointerTo	2500
call	text/template.printableValue	reflect.Value.CanAddr	3200
call	text/template.printableValue	reflect.Value.Interface	3200
call	text/template.printableValue	reflect.Value.IsValid	3200
call	text/template.printableValue	reflect.Value.Kind	6400
call	text/template.printableValue	reflect.Value.Type	8900
call	text/template.safeCall	reflect.Value.Call	2400
call	text/template/parse.(*Tree).nextNonSpace	text/template/parse.Tree.next	1400
call	text/template/parse.(*lexer).next	unicode/utf8.DecodeRuneInString	2000
call	text/template/parse.isAlphaNumeric	unicode.IsLetter	1000
call	time.(*Location).get	sync.Once.Do	11000
call	time.(*Location).lookup	time.Location.get	17000
call	time.(*Time).setLoc	time.Time.stripMono	30000
call	time.(*Time).stripMono	time.Time.sec	3900
call	time.(*Time).unixSec	time.Time.sec	32000
call	time.Date	time.Location.lookup	13000
call	time.Date	time.Time.setLoc	13000
call	time.Date	time.dateToAbsDays	13000
call	time.Date	time.norm	64000
call	time.Date	time.unixTime	13000
call	time.Duration.String	time.Duration.format	6600
call	time.Duration.format	time.fmtFrac	6600
call	time.Duration.format	time.fmtInt	19000
call	time.FixedZone	sync.Once.Do	4600
call	time.Now	time.runtimeNow	9000
call	time.Parse	time.parse	3100
call	time.Parse	time.parseRFC3339[...]	3100
call	time.ParseDuration	time.leadingFraction	3100
call	time.ParseDuration	time.leadingInt[...]	19000
call	time.Time.Add	time.Time.addSec	17000
call	time.Time.Add	time.Time.nsec	17000
call	time.Time.AddDate	time.Date	6200
call	time.Time.AddDate	time.Time.Clock	6200
call	time.Time.AddDate	time.Time.Date	6200
call	time.Time.AddDate	time.Time.Location	6200
call	time.Time.AddDate	time.Time.nsec	6200
call	time.Time.AppendFormat	time.Time.appendFormat	3900
call	time.Time.AppendFormat	time.Time.appendFormatRFC3339	6100
call	time.Time.Clock	time.Time.absSec	6900
call	time.Time.Clock	time.absSeconds.clock	6900
call	time.Time.Date	time.Time.absSec	6900
call	time.Time.Date	time.absDays.date	6900
call	time.Time.Date	time.absSeconds.days	6900
call	time.Time.Equal	time.Time.nsec	14000
call	time.Time.Equal	time.Time.sec	14000
call	time.Time.Format	time.Time.AppendFormat	6600
call	time.Time.In	time.Time.setLoc	6200
call	time.Time.Nanosecond	time.Time.nsec	5100
call	time.Time.Round	time.Time.stripMono	3100
call	time.Time.Sub	time.Time.Add	6600
call	time.Time.Sub	time.Time.Equal	6600
call	time.Time.Sub	time.Time.nsec	13000
call	time.Time.Sub	time.Time.sec	13000
call	time.Time.Truncate	time.Time.Add	7700
call	time.Time.Truncate	time.Time.stripMono	7700
call	time.Time.Truncate	time.div	7700
call	time.Time.UTC	time.Time.setLoc	5400
call	time.Time.Year	time.Time.absSec	1800
call	time.Time.Year	time.absCentury.year	1800
call	time.Time.Year	time.absDays.split	1800
call	time.Time.Year	time.absSeconds.days	1800
call	time.Time.Year	time.absYday.janFeb	1800
call	time.Time.absSec	time.Location.get	6400
call	time.Time.absSec	time.Time.unixSec	16000
call	time.Time.appendFormat	time.Month.String	2400
call	time.Time.appendFormat	time.Time.locabs	3900
call	time.Time.appendFormat	time.Weekday.String	2400
call	time.Time.appendFormat	time.absDays.date	3900
call	time.Time.appendFormat	time.absDays.weekday	2400
call	time.Time.appendFormat	time.absSeconds.clock	3900
call	time.Time.appendFormat	time.absSeconds.days	3900
call	time.Time.appendFormat	time.appendInt	24000
call	time.Time.appendFormat	time.nextStdChunk	28000
call	time.Time.appendFormatRFC3339	time.Time.Nanosecond	5100
call	time.Time.appendFormatRFC3339	time.Time.locabs	6700
call	time.Time.appendFormatRFC3339	time.absDays.date	6700
call	time.Time.appendFormatRFC3339	time.absSeconds.clock	6700
call	time.Time.appendFormatRFC3339	time.absSeconds.days	6700
call	time.Time.appendFormatRFC3339	time.appendInt	46000
call	time.Time.appendFormatRFC3339	time.appendNano	5100
call	time.Time.appendFormatRFC3339	time.stdFracSecond	5100
call	time.Time.locabs	time.Location.get	4400
call	time.Time.locabs	time.Time.unixSec	11000
call	time.Unix	time.unixTime	5000
call	time.absDays.date	time.absCentury.year	18000
call	time.absDays.date	time.absDays.split	18000
call	time.absDays.date	time.absMonth.month	18000
call	time.absDays.date	time.absYday.janFeb	18000
call	time.absDays.date	time.absYday.split	18000
call	time.appendInt	time.appendInt.func1	210000
call	time.appendNano	time.appendInt	4900
call	time.appendNano	time.digitsLen	5100
call	time.appendNano	time.separator	4900
call	time.atoi[...]	time.leadingInt[...]	4900
call	time.div	time.Time.nsec	7700
call	time.div	time.Time.sec	7700
call	time.getnum	time.isDigit[...]	37000
call	time.lookup	time.match	17000
call	time.nextStdChunk	time.startsWithLowerCase	7800
call	time.parse	time.Date	3100
call	time.parse	time.FixedZone	1500
call	time.parse	time.Location.lookup	1500
call	time.parse	time.Time.addSec	1500
call	time.parse	time.Time.setLoc	1500
call	time.parse	time.Time.unixSec	1500
call	time.parse	time.atoi[...]	3100
call	time.parse	time.commaOrPeriod	1500
call	time.parse	time.daysIn	3100
call	time.parse	time.getnum	19000
call	time.parse	time.isDigit[...]	3100
call	time.parse	time.lookup	3100
call	time.parse	time.nextStdChunk	25000
call	time.parse	time.skip	25000
call	time.parseNanoseconds[...]	time.atoi[...]	1800
call	time.parseNanoseconds[...]	time.commaOrPeriod	1800
call	time.parseRFC3339[...]	time.Date	3600
call	time.parseRFC3339[...]	time.FixedZone	3100
call	time.parseRFC3339[...]	time.Location.lookup	3100
call	time.parseRFC3339[...]	time.Time.addSec	3100
call	time.parseRFC3339[...]	time.Time.setLoc	3100
call	time.parseRFC3339[...]	time.Time.unixSec	3100
call	time.parseRFC3339[...]	time.daysIn	3600
call	time.parseRFC3339[...]	time.isDigit[...]	6900
call	time.parseRFC3339[...]	time.parseNanoseconds[...]	1800
call	time.skip	time.cutspace	19000
call	unicode.Is	unicode.is16	21000
call	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldValue	vendor/golang.org/x/net/http/httpguts.isCTL	110000
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).Write	vendor/golang.org/x/net/http2/hpack.Decoder.parseHeaderFieldRepr	4800
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).at	vendor/golang.org/x/net/http2/hpack.Decoder.maxTableIndex	3300
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).at	vendor/golang.org/x/net/http2/hpack.headerFieldTable.len	11000
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).callEmit	net/http.(*http2Framer).readMetaFrame.func1	4800
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).decodeString	bytes.Buffer.Reset	1400
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).maxTableIndex	vendor/golang.org/x/net/http2/hpack.headerFieldTable.len	6700
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).parseFieldIndexed	vendor/golang.org/x/net/http2/hpack.Decoder.at	4000
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).parseFieldIndexed	vendor/golang.org/x/net/http2/hpack.Decoder.callEmit	4000
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).parseFieldIndexed	vendor/golang.org/x/net/http2/hpack.readVarInt	4000
call	vendor/golang.org/x/net/http2/hpack.(*Decoder).parseHeaderFieldRepr	vendor/golang.org/x/net/http2/hpack.Decoder.parseFieldIndexed	4000
call	vendor/golang.org/x/net/http2/hpack.(*Encoder).WriteField	bytes.(*Buffer).Write	4800
call	vendor/golang.org/x/net/http2/hpack.(*Encoder).WriteField	vendor/golang.org/x/net/http2/hpack.Encoder.searchTable	4800
call	vendor/golang.org/x/net/http2/hpack.(*Encoder).WriteField	vendor/golang.org/x/net/http2/hpack.appendIndexed	4000
call	vendor/golang.org/x/net/http2/hpack.(*Encoder).searchTable	vendor/golang.org/x/net/http2/hpack.headerFieldTable.len	3300
call	vendor/golang.org/x/net/http2/hpack.(*Encoder).searchTable	vendor/golang.org/x/net/http2/hpack.headerFieldTable.search	8500
call	vendor/golang.org/x/net/http2/hpack.(*dynamicTable).add	vendor/golang.org/x/net/http2/hpack.HeaderField.Size	1500
call	vendor/golang.org/x/net/http2/hpack.(*dynamicTable).add	vendor/golang.org/x/net/http2/hpack.dynamicTable.evict	1500
call	vendor/golang.org/x/net/http2/hpack.(*dynamicTable).add	vendor/golang.org/x/net/http2/hpack.headerFieldTable.addEntry	1500
call	vendor/golang.org/x/net/http2/hpack.(*dynamicTable).evict	vendor/golang.org/x/net/http2/hpack.HeaderField.Size	1500
call	vendor/golang.org/x/net/http2/hpack.(*dynamicTable).evict	vendor/golang.org/x/net/http2/hpack.headerFieldTable.evictOldest	1500
call	vendor/golang.org/x/net/http2/hpack.(*dynamicTable).evict	vendor/golang.org/x/net/http2/hpack.headerFieldTable.len	1500
call	vendor/golang.org/x/net/http2/hpack.(*headerFieldTable).addEntry	vendor/golang.org/x/net/http2/hpack.headerFieldTable.len	1500
call	vendor/golang.org/x/net/http2/hpack.(*headerFieldTable).evictOldest	vendor/golang.org/x/net/http2/hpack.headerFieldTable.len	7600
call	vendor/golang.org/x/net/http2/hpack.(*headerFieldTable).idToIndex	vendor/golang.org/x/net/http2/hpack.headerFieldTable.len	3700
call	vendor/golang.org/x/net/http2/hpack.(*headerFieldTable).search	vendor/golang.org/x/net/http2/hpack.headerFieldTable.idToIndex	8100
call	vendor/golang.org/x/net/http2/hpack.appendIndexed	vendor/golang.org/x/net/http2/hpack.appendVarInt	4000
call	vendor/golang.org/x/net/http2/hpack.huffmanDecode	bytes.Buffer.Len	7000
call	vendor/golang.org/x/net/http2/hpack.huffmanDecode	bytes.Buffer.WriteByte	7000
call	vendor/golang.org/x/net/idna.(*Profile).process	strings.HasPrefix	1500
call	vendor/golang.org/x/net/idna.(*Profile).process	vendor/golang.org/x/net/idna.Profile.validateLabel	1500
call	vendor/golang.org/x/net/idna.(*Profile).process	vendor/golang.org/x/net/idna.ascii	1500
call	vendor/golang.org/x/net/idna.(*Profile).process	vendor/golang.org/x/net/idna.labelIter.done	3900
call	vendor/golang.org/x/net/idna.(*Profile).process	vendor/golang.org/x/net/idna.labelIter.label	3100
call	vendor/golang.org/x/net/idna.(*Profile).process	vendor/golang.org/x/net/idna.labelIter.next	3100
call	vendor/golang.org/x/net/idna.(*labelIter).label	strings.IndexByte	3100
func	archive/tar.(*block).computeChecksum	6d752e23	23	100	0	71	29	2	98
func	bufio.(*Reader).Peek	908ecd39	7900	0	100	12	88	100	0	100	0	0	100	0	100	0	0
func	bufio.(*Reader).Read	a0439650	2600	0	100	0	0	26	74	0	100	0	100	0	0	0	0	0	100	0	100
func	bufio.(*Reader).ReadByte	b74c65b5	150000	0	100	10	90
func	bufio.(*Reader).ReadLine	14b6eeb3	5500	0	100	0	0	0	0	0	0	0	100	0	0	100	0	100	0	100	0
func	bufio.(*Reader).ReadSlice	39cc091a	22000	99	1	6	94	0	100	100	0
func	bufio.(*Reader).fill	839a7e27	1300	83	17	0	100	100	0	0	100	1	99	100	0
func	bufio.(*Scanner).Scan	7aceb5f0	6500	0	100	100	0	20	80	0	100	0	0	100	0	99	1	100	0	0	0	0	0	1	99	99	1	99	1	0	0	1	99	0	0	0	0	0	0	0	100	0	100	1	99	100	0	0	0
func	bufio.(*Scanner).advance	40029522	6500	0	100	0	100
func	bufio.(*Writer).Flush	813969df	3300	0	100	8	92	0	100	0	0	0	100	0	0	0	0
func	bufio.(*Writer).Reset	7e4de641	2300	0	100	0	100
func	bufio.(*Writer).Write	c826356f	24000	1	99	100	0	7	93	0	100
func	bufio.(*Writer).WriteByte	e90e5841	85000	0	100	0	100	0	100
func	bufio.(*Writer).WriteRune	03e85bb2	49000	100	0	0	100	0	0	0	0	0	0	0	0
func	bufio.(*Writer).WriteString	f9495a4b	88000	0	100	100	0	55	45	100	0	43	57	55	45	0	100	0	100
func	bufio.ScanLines	7c04ef46	6500	0	100	0	0	99	1	0	100
func	bufio.dropCR	3e9e763b	6500	84	16	0	100
func	bytes.(*Buffer).Grow	002399b8	1200	0	100
func	bytes.(*Buffer).Next	765eff01	1100	0	100	100	0
func	bytes.(*Buffer).Read	2c1b3283	2100	1	99	0	100	100	0
func	bytes.(*Buffer).ReadByte	001f727d	33000	0	100
func	bytes.(*Buffer).Write	0023bd05	18000	98	2
func	bytes.(*Buffer).WriteByte	0023bd05	65000	100	0
func	bytes.(*Buffer).WriteString	0023bd05	5300	98	2
func	bytes.(*Buffer).grow	a5c717d7	2500	77	23	54	46	90	10	36	64	55	45	4	96	0	100
func	bytes.(*Buffer).tryGrowByReslice	f6f5150d	90000	99	1
func	bytes.(*Reader).Len	037afe8e	5600	59	41
func	bytes.(*Reader).Read	037afe8e	1700	0	100
func	bytes.(*Reader).ReadByte	037afe8e	58000	0	100
func	bytes.Cut	037afe8e	8700	97	3
func	bytes.Fields	afe0c2a9	6500	97	3	1	99	87	13	20	80	97	3	88	12	100	0	16	84	84	16
func	bytes.FieldsFunc	2d59890c	74	98	2	18	82	68	32	18	82	100	0	88	12
func	bytes.HasPrefix	037afe8e	10000	96	4
func	bytes.Index	698d95d5	9400	0	100	93	7	0	100	87	13	8	92	100	0	70	30	100	0	100	0	98	2	3	97	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	bytes.IndexRune	f496d472	64000	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	bytes.Join	d11e40c2	6500	16	84	35	65	0	100	0	0	89	11	0	100	87	13
func	bytes.TrimLeft	00c436a0	3800	0	100	0	100	0	100	0	0	100	0
func	bytes.TrimSpace	ef2269e3	2300	83	17	0	100	7	93	100	0	0	100	100	0
func	bytes.indexFunc	08420c5c	12	100	0	0	100
func	bytes.makeASCIISet	07ca9bb7	3900	67	33	0	100
func	bytes.trimLeftASCII	2296262f	3900	100	0	49	51	0	100
func	cmp.Compare[...]	a349b0a6	17000	0	100	0	0	0	100	55	45	99	1
func	cmp.Less[...]	03ee4f81	150000	0	100	0	0
func	compress/flate.(*compressor).deflate	c3d21935	130	9	91	4	96	0	100	2	98	92	8	0	100	1	99	59	41	100	0	0	100	100	0	64	36	46	54	0	100	0	0	100	0	100	0	93	7	85	15	0	100	0	0	100	0	23	77	89	11	0	100	100	0	0	100	90	10	100	0	100	0	0	100	0	0	0	100	74	26	0	100	0	100	0	100	100	0
func	compress/flate.(*compressor).findMatch	ff062f6b	32000	1	99	100	0	0	100	99	1	15	85	59	41	64	36	51	49	1	99	0	100	2	98	3	97
func	compress/flate.(*decompressor).huffSym	7cc28370	95000	45	55	0	100	4	96	100	0	0	100
func	compress/flate.(*decompressor).huffmanBlock	36f1c7d6	19	72	28	100	0	0	100	72	28	0	100	0	100	74	26	62	38	66	34	60	40	53	47	37	63	100	0	25	75	1	99	0	100	0	100	0	0	0	0	0	100	2	98	100	0	37	63	0	100	0	100	10	90	0	100	0	100
func	compress/flate.(*decompressor).moreBits	3cf0eea7	12000	0	100
func	compress/flate.(*decompressor).readHuffman	6a3b589e	14	66	34	0	100	0	100	0	100	94	6	26	74	0	100	78	22	100	0	99	1	0	100	93	7	49	51	0	100	63	37	100	0	28	72	0	100	0	100	94	6	100	0	100	0	100	0
func	compress/flate.(*deflateFast).encode	d4e66095	0	0	0	0	0	0	100	49	51	44	56	0	100	0	0	26	74	18	82
func	compress/flate.(*deflateFast).matchLen	e921eb2e	5200	0	100	94	6	100	0	13	87	0	100	96	4	100	0	12	88	100	0	0	0	0	0
func	compress/flate.(*dictDecoder).histSize	0023bd05	20000	52	48
func	compress/flate.(*dictDecoder).tryWriteCopy	c073a8b7	20000	9	91	0	100	52	48
func	compress/flate.(*dictDecoder).writeCopy	1f4810d9	1900	0	100	100	0	0	100
func	compress/flate.(*huffmanBitWriter).generateCodegen	72a40ff1	14	100	0	96	4	100	0	60	40	86	14	5	95	76	24	10	90	100	0	20	80	26	74
func	compress/flate.(*huffmanBitWriter).indexTokens	82b972a7	14	100	0	72	28	88	12	100	0	83	17	0	100
func	compress/flate.(*huffmanBitWriter).writeBits	33cfaec7	26000	0	100	14	86	2	98
func	compress/flate.(*huffmanBitWriter).writeCode	33cfaec7	95000	0	100	12	88	2	98
func	compress/flate.(*huffmanBitWriter).writeDynamicHeader	974bc25a	14	0	100	0	100	94	6	1	99	3	97	2	98	1	99
func	compress/flate.(*huffmanBitWriter).writeTokens	92cd2987	14	0	100	100	0	72	28	25	75	98	2
func	compress/flate.(*huffmanDecoder).init	0df71a79	41	46	54	99	1	47	53	2	98	3	97	5	95	0	100	87	13	0	100	0	0	0	0	38	62	93	7	99	1	47	53	71	29	93	7	89	11
func	compress/flate.(*huffmanEncoder).assignEncodingAndSize	7a6f7261	41	93	7	8	92	46	54	90	10
func	compress/flate.(*huffmanEncoder).bitCounts	651e13c1	41	0	100	7	93	92	8	8	92	0	100	0	100	56	44	43	57	0	100	0	100	92	8	43	57
func	compress/flate.(*huffmanEncoder).bitLength	41408bd0	66	99	1	48	52
func	compress/flate.(*huffmanEncoder).generate	b501806d	45	17	83	99	1	49	51	9	91	50	50
func	compress/flate.byFreq.Less	03f26f33	15000	21	79
func	compress/flate.emitLiteral	002399b8	2000	79	21
func	compress/flate.generateFixedLiteralEncoding	b8f435c1	4	100	0	50	50	79	21	80	20
func	compress/flate.matchLen	41408bd0	87000	100	0	13	87
func	compress/flate.offsetCode	047336e1	41000	35	65	100	0
func	context.(*cancelCtx).Done	651f554d	7300	83	17	100	0
func	context.(*cancelCtx).Value	03f26f33	4600	39	61
func	context.(*cancelCtx).cancel	223a8b69	2500	0	100	82	18	16	84	39	61	0	100	61	39
func	context.(*cancelCtx).propagateCancel	ba48cbf5	2500	50	50	0	100	100	0	0	100	35	65	0	0
func	context.parentCancelCtx	63b22863	3400	0	100	25	75	100	0	0	100
func	context.removeChild	c76d5e27	2100	0	100	61	39	100	0
func	context.value	0ce3d2ad	3600	18	82	0	100	22	78	100	0	0	100	0	0	0	100	0	0	100	0	0	0
func	context.withCancel	03f26f33	1700	0	100
func	encoding/base64.(*Encoding).Decode	3d4d5a06	700	0	100	82	18	92	8	100	0	0	100	100	0	21	79	100	0	0	0	50	50	0	100
func	encoding/base64.(*Encoding).Encode	81a59dae	700	0	100	87	13	65	35	43	57	43	57	100	0	100	0	100	0
func	encoding/base64.(*Encoding).decodeQuantum	29d7da39	710	85	15	0	100	0	0	0	0	0	0	91	9	1	99	0	100	0	100	0	100	0	100	57	43	100	0	0	100	0	100	0	100	0	100	0	100	0	0	0	0	0	100	65	35	43	57	0	100	0	0	100	0	0	100	0	0	0	0
func	encoding/base64.assemble64	03f26f33	2100	0	100
func	encoding/binary.AppendUvarint	037afe8e	700	67	33
func	encoding/binary.Uvarint	39ce48c3	700	100	0	0	100	33	67	0	100	0	0
func	encoding/csv.(*Reader).ReadAll	b74c65b5	15	0	100	0	100
func	encoding/csv.(*Reader).readLine	055a6096	16000	0	100	0	0	100	0	0	100	0	0	100	0	0	100	0	0
func	encoding/csv.(*Reader).readRecord	f10d8d1e	16000	0	100	100	0	0	100	0	0	100	0	0	100	0	0	100	0	0	100	0	100	0	100	0	0	0	100	98	2	75	25	0	100	0	100	75	25	100	0	20	80	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	80	20	100	0	0	100	0	0	100	0
func	encoding/csv.(*Writer).Write	7134de91	16000	100	0	80	20	75	25	0	100	2	98	0	100	55	45	80	20	0	100	20	80	100	0	0	0	0	0	0	0	0	0	0	100	0	100	0	100	0	100
func	encoding/csv.(*Writer).fieldNeedsQuotes	4d16a121	66000	15	85	0	100	100	0	93	7	0	100	0	100	0	100	0	100	0	0	0	0
func	encoding/csv.lengthNL	3e9e763b	33000	100	0	100	0
func	encoding/csv.validDelim	573528fd	33000	100	0	100	0	100	0	100	0	100	0
func	encoding/gob.(*Decoder).decodeStruct	dbb1f967	1600	100	0	0	100	17	83	0	100	100	0	3	97
func	encoding/gob.(*Decoder).newDecoderState	03f26f33	1600	0	100
func	encoding/gob.(*Encoder).encodeStruct	a047d437	1600	100	0	100	0	14	86	7	93	33	67
func	encoding/gob.(*Encoder).newEncoderState	7e4de641	3800	0	100	0	100
func	encoding/gob.(*decBuffer).Drop	3bb2f7f9	9200	0	100
func	encoding/gob.(*decBuffer).Read	b74c65b5	1400	0	100	0	0
func	encoding/gob.(*decBuffer).ReadByte	037afe8e	21000	0	100
func	encoding/gob.(*decoderState).decodeInt	3cf0eea7	1600	0	100
func	encoding/gob.(*decoderState).decodeUint	39b17bf3	21000	0	100	85	15	0	100	0	100	76	24
func	encoding/gob.(*decoderState).getLength	80e8ba2d	3000	0	100	0	100	0	100
func	encoding/gob.(*encBuffer).Reset	037afe8e	2100	0	100
func	encoding/gob.(*encoderState).encodeInt	002399b8	2300	0	100
func	encoding/gob.(*encoderState).encodeUint	f6f5150d	22000	80	20
func	encoding/gob.(*encoderState).update	3cf0eea7	8600	96	4
func	encoding/gob.catchError	6150a31f	1400	0	100	0	0
func	encoding/gob.decString	04777d34	2300	100	0	0	100
func	encoding/gob.decStringSlice	2fc9cf3b	700	100	0	81	19	0	100	0	100	0	100	0	100	0	100	0	100	0	100
func	encoding/gob.decodeUintReader	7e4e420e	1400	0	100	16	84	0	100	0	100	0	0	50	50
func	encoding/gob.encInt	6150a31f	1600	100	0	0	0
func	encoding/gob.encString	3acfc40d	2700	85	15	0	100
func	encoding/gob.encStringSlice	25dd9f92	700	100	0	81	19	100	0	0	0
func	encoding/gob.userType	3cf0eea7	1100	0	100
func	encoding/gob.valid	7e4de641	2300	0	100	20	80
func	encoding/gob.validUserType	2b85f7e3	1800	89	11	91	9	0	100	0	100	0	100	0	100	0	100	100	0
func	encoding/hex.Decode	bd6b943e	700	83	17	0	100	0	100	0	100	0	0
func	encoding/hex.Encode	002399b8	700	83	17
func	encoding/json.(*Decoder).readValue	22f88bff	55	100	0	100	0	0	100	1	99	0	100	29	71	0	100	0	100	0	0	0	0	0	0
func	encoding/json.(*decodeState).array	1b386d02	390	0	100	0	100	0	100	0	0	0	100	100	0	0	100	100	0	72	28	100	0	100	0	0	100	0	0	0	100	22	78	0	100	0	0	0	0	0	100	0	0	0	100
func	encoding/json.(*decodeState).literalStore	2747ae02	4600	0	100	7	93	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	6	94	2	98	0	100	0	0	0	0	100	0	0	0	0	0	0	0	61	39	100	0	0	100	0	0	0	0	100	0	0	100	0	0	0	0	0	0	0	0	100	0	0	100	0	100	0	0	0	100	0	0	0	0	29	71	0	100	0	100	0	100	30	70	0	100	0	100	0	100	0	100	0	100	57	43	0	100	0	100	0	100	0	100	0	100	100	0	0	100	0	100	0	0	0	0	0	0
func	encoding/json.(*decodeState).object	51de3f22	810	0	100	0	100	0	100	0	0	5	95	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	93	7	0	100	0	100	100	0	2	98	50	50	0	100	100	0	1	99	50	50	0	100	0	0	0	0	0	100	0	0	0	100	0	100	0	100	0	0	0	0	0	0	0	0	0	100	2	98	0	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	100	100	0	20	80	0	100
func	encoding/json.(*decodeState).rescanLiteral	98a906ee	10000	78	22	100	0	0	100	11	89	0	100	22	78	23	77	17	83	15	85	12	88	14	86	16	84	17	83	21	79	0	100	100	0	9	91	9	91	10	90	10	90	13	87	13	87	17	83	16	84	20	80	25	75	12	88	0	100	0	100	0	100	0	100	81	19	100	0	0	0	100	0
func	encoding/json.(*decodeState).scanNext	002399b8	1400	92	8
func	encoding/json.(*decodeState).scanWhile	41408bd0	12000	100	0	58	42
func	encoding/json.(*decodeState).value	1ea613dd	5800	7	93	100	0	0	100	15	85	100	0	0	100	100	0	100	0	0	100
func	encoding/json.(*decodeState).valueInterface	4f6150f3	1200	6	94	15	85	100	0
func	encoding/json.(*scanner).popParseState	03f26f33	3100	7	93
func	encoding/json.(*scanner).pushParseState	f6f5150d	3100	100	0
func	encoding/json.appendCompact	6e4ca918	400	96	4	100	0	0	100	0	100	0	100	0	0	100	0	0	100	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	100	100	0
func	encoding/json.appendIndent	6bb15214	0	100	0	0	100	0	100	1	99	100	0	100	0	79	21	4	96	2	98	25	75	29	71	8	92	4	96	0	100	0	0
func	encoding/json.appendNewline	002399b8	1400	70	30
func	encoding/json.appendString[...]	6345bfcf	4400	92	8	100	0	100	0	100	0	0	0	6	94	67	33	0	100	0	100	0	100	0	100	38	62	0	100	0	0	0	100	0	100
func	encoding/json.arrayEncoder.encode	40029522	520	82	18	79	21
func	encoding/json.checkValid	03f1ee38	55	100	0	0	100	0	100
func	encoding/json.indirect	0caef5d7	5800	96	4	93	7	100	0	0	100	0	0	0	0	0	0	0	0	0	0	50	50	0	100	0	0	0	100	0	0	2	98	6	94	100	0	100	0	0	0	0	0	96	4
func	encoding/json.interfaceEncoder	001f727d	1200	0	100
func	encoding/json.isEmptyValue	e971ae81	1200	0	100	33	67	0	100	50	50	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	100	0
func	encoding/json.isSpace	01dd9067	73000	25	75	84	16	0	100	0	100
func	encoding/json.mayAppendQuote	0023bd05	5300	0	100
func	encoding/json.state0	4f6150f3	2200	14	86	0	100	0	100
func	encoding/json.state1	dea2a181	8800	81	19	93	7
func	encoding/json.stateBeginString	07c14c37	18000	41	59	100	0
func	encoding/json.stateBeginStringOrEmpty	07c14c37	4200	50	50	0	100
func	encoding/json.stateBeginValue	2abc21fd	21000	25	75	14	86	7	93	61	39	0	100	0	100	14	86	4	96	0	100	100	0	100	0
func	encoding/json.stateBeginValueOrEmpty	07c14c37	1900	50	50	0	100
func	encoding/json.stateDot0	3ece27c1	2500	87	13	100	0	0	100	0	100
func	encoding/json.stateEndValue	56e9f88b	28000	2	98	8	92	41	59	100	0	70	30	80	20	100	0	100	0	78	22	100	0
func	encoding/json.stateInString	4b927b78	99000	10	90	0	100	0	100
func	encoding/json.stringEncoder	265ff049	3500	0	100	0	0	0	0	0	100
func	encoding/json.structEncoder.encode	9ce45f83	930	86	14	50	50	0	100	0	0	21	79	71	29	0	100	0	0	0	0	0	0	0	0	100	0	0	100
func	encoding/json.typeEncoder	0477a081	1300	100	0	0	100
func	encoding/json.unquoteBytes	6a43f5de	7800	0	100	0	100	0	100	89	11	0	100	0	100	0	100	0	100	0	0	100	0	94	6	0	100	10	90	0	100	64	36	16	84	0	100	0	100	0	100	0	100	0	100	0	100	38	62	100	0	0	100	0	100	0	0	0	100	0	100	100	0
func	encoding/json.valueEncoder	001f727d	1300	100	0
func	encoding/xml.(*Decoder).Token	222508df	7800	100	0	0	100	0	100	0	100	0	0	0	0	0	0	0	0	100	0	0	0	25	75	12	88	0	100	100	0	0	100	12	88	33	67	100	0
func	encoding/xml.(*Decoder).getc	9778b86c	76000	0	100	25	75	0	100	0	100	6	94
func	encoding/xml.(*Decoder).mustgetc	084652af	34000	100	0	0	0
func	encoding/xml.(*Decoder).name	03ee4f81	4200	100	0	100	0
func	encoding/xml.(*Decoder).nsname	e2727251	4200	100	0	0	100	0	100	0	0	0	0
func	encoding/xml.(*Decoder).pop	3cf0eea7	2000	100	0
func	encoding/xml.(*Decoder).popElement	3a22dd7d	2000	0	100	0	100	0	100	0	0	0	100	0	0	100	0	0	100	0	0	0	0
func	encoding/xml.(*Decoder).push	3cf0eea7	2000	99	1
func	encoding/xml.(*Decoder).rawToken	862fd354	7800	0	100	0	100	0	100	100	0	50	50	0	100	100	0	50	50	100	0	100	0	0	100	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	0	100	0	0	0	0	88	12	0	100	100	0	100	0	0	100	0	0	0	100	0	0	0	0
func	encoding/xml.(*Decoder).readName	ab62f361	4200	100	0	100	0	100	0	100	0	100	0	80	20
func	encoding/xml.(*Decoder).space	3ef0d785	4700	100	0	5	95	0	100	0	100	0	100
func	encoding/xml.(*Decoder).text	c76f59da	4200	100	0	92	8	0	100	0	100	0	0	0	0	13	87	0	100	0	100	9	91	11	89	0	100	0	100	100	0	85	15	100	0	12	88	0	0	100	0	65	35	12	88	0	0	0	0	12	88	0	0	0	0	100	0	0	100	100	0	100	0	100	0	0	0	100	0	0	100	100	0	100	0	0	0	100	0	0	0	0	0	0	100	0	100	0	0	0	0	0	0	86	14	0	100	0	0	100	0
func	encoding/xml.(*Decoder).translate	106d2add	4200	0	100	100	0	94	6	0	100	100	0	0	100	0	100	100	0
func	encoding/xml.(*Decoder).ungetc	03f26f33	19000	13	87
func	encoding/xml.(*Decoder).unmarshal	896c76a0	2500	0	100	0	100	0	100	100	0	0	100	0	0	0	0	0	0	2	98	100	0	100	0	0	100	100	0	100	0	0	100	100	0	0	100	100	0	100	0	5	95	0	100	29	71	0	100	0	100	8	92	0	100	8	92	12	88	0	100	0	100	0	100	0	100	0	100	0	100	0	100	14	86	0	100	0	100	72	28	100	0	0	100	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	46	54	90	10	22	78	50	50	100	0	0	0	0	100	0	100	0	0	100	0	0	0	0	0	85	15	0	100	0	100	0	0	0	100	0	0	0	100	0	100	0	0	0	100	0	0	0	0	0	100	0	100	22	78	100	0	0	100	100	0	0	0	0	0	100	0	0	0	35	65	0	100	0	0	82	18	100	0	0	100	0	0	82	18	100	0	100	0	0	100	0	0	0	100	0	100	0	100	0	100	0	100	0	0	100	0	45	55	0	0	0	0
func	encoding/xml.(*Decoder).unmarshalPath	2eeb0470	2000	100	0	27	73	33	67	0	100	0	0	11	89	0	100	94	6	42	58	11	89	43	57	100	0	0	100	41	59	0	100	100	0	0	0	16	84
func	encoding/xml.(*fieldInfo).value	cae10cea	4000	50	50	0	100	0	0	0	0	0	0	0	0
func	encoding/xml.(*parentStack).trim	48e47c00	1700	7	93	0	100	0	0	7	93	0	100
func	encoding/xml.(*printer).EscapeString	970fcea6	1700	90	10	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	100	0	0	100	0	0
func	encoding/xml.(*printer).Write	04767245	2100	0	100	0	0	100	0
func	encoding/xml.(*printer).WriteByte	04767245	13000	0	100	0	0	100	0
func	encoding/xml.(*printer).WriteString	04767245	12000	0	100	0	0	100	0
func	encoding/xml.(*printer).marshalSimple	3f9b62cb	1700	10	90	0	100	0	100	0	100	9	91	0	100	0	100	0	100	13	87	0	100	0	100	0	100	11	89	88	12	100	0	0	0	0	0	0	0	0	0	0	0
func	encoding/xml.(*printer).marshalStruct	c2e2396e	310	85	15	15	85	100	0	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	100	0	0	0	0	100	9	91	100	0	100	0	0	0	0	100	0	100
func	encoding/xml.(*printer).marshalValue	cfdc6e66	2100	0	100	0	0	100	0	100	0	6	94	59	41	0	100	6	94	67	33	100	0	0	100	99	1	100	0	0	100	100	0	7	93	99	1	100	0	0	100	7	93	0	100	100	0	84	16	0	100	0	100	0	100	0	100	0	0	0	0	0	0	100	0	100	0	0	100	0	100	0	100	50	50	85	15	0	100	0	0	0	0	0	100	0	0	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	100	18	82	0	100	0	100	0	100	0	100
func	encoding/xml.(*printer).popPrefix	3e9e763b	2000	100	0	100	0
func	encoding/xml.(*printer).writeEnd	9a6eb133	2000	0	100	0	100	0	100	0	100	0	0
func	encoding/xml.(*printer).writeIndent	6ce0fad9	3900	100	0	0	100	50	50	78	22	100	0	0	100	100	0	70	30	82	18
func	encoding/xml.(*printer).writeStart	e05fbb78	2000	0	100	0	100	12	88	0	100	0	100
func	encoding/xml.copyValue	d8933fb3	2000	0	100	0	0	16	84	10	90	0	100	0	100	0	100	9	91	0	100	0	100	0	100	0	100	0	100	13	87	0	100	0	100	0	100	0	100	0	100	11	89	0	100	0	100	12	88	0	100	0	100	100	0	0	0	0	0
func	encoding/xml.escapeText	b714ae54	130	96	4	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	0	0	100	100	0	0	100	0	0	0	0	0	0
func	encoding/xml.getTypeInfo	e0e9e527	2000	100	0	0	0	0	0	82	18	100	0	0	0	7	93	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	100
func	encoding/xml.isInCharacterRange	adcec01e	44000	0	100	5	95	0	100	100	0	100	0	0	0	0	0	0	0
func	encoding/xml.isName	e1379a6e	4200	0	100	0	100	0	0	100	0	80	20	0	100	0	0	100	0	0	0
func	encoding/xml.isNameByte	811c3c73	25000	83	17	6	94	82	18	100	0	97	3	0	100	0	100	0	100	0	100
func	fmt.(*fmt).fmtBoolean	0023bd05	2700	82	18
func	fmt.(*fmt).fmtFloat	74426fb4	3500	81	19	0	100	0	100	0	100	0	0	0	0	0	100	0	100	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	0	0	0	0	0	0	0
func	fmt.(*fmt).fmtInteger	2cc859eb	14000	78	22	0	100	20	80	0	100	0	100	0	100	0	0	0	0	20	80	0	100	100	0	0	100	0	100	0	100	79	21	78	22	100	0	74	26	0	0	0	0	0	0	0	0	100	0	5	95	0	100	0	0	0	0	0	0	0	0	0	100	0	100	0	100	0	100
func	fmt.(*fmt).fmtQ	8a1b260d	2700	0	100	0	0	0	100
func	fmt.(*fmt).pad	00a7c017	20000	27	73	0	100	0	100
func	fmt.(*fmt).padString	00a7c017	29000	9	91	0	100	100	0
func	fmt.(*fmt).truncateString	8a9bc2e5	29000	0	100	0	0	0	0
func	fmt.(*fmt).writePadding	67721d4c	8100	47	53	0	100	0	100	0	0	89	11
func	fmt.(*pp).argNumber	d49128d6	19000	0	100	100	0	0	0	0	0	0	0
func	fmt.(*pp).catchPanic	9e91cc55	5800	0	100	0	0	0	0	0	0
func	fmt.(*pp).doPrint	959a284a	4000	54	46	100	0	14	86	50	50	100	0
func	fmt.(*pp).doPrintf	e72823ef	14000	86	14	94	6	71	29	75	25	17	83	100	0	0	100	7	93	2	98	7	93	0	100	76	24	100	0	100	0	10	90	27	73	100	0	0	100	0	0	0	0	0	100	0	0	100	0	34	66	0	100	100	0	0	100	0	0	0	0	100	0	0	100	0	100	0	100	100	0	0	100	0	100	0	100	0	100	0	100	0	0	0	0	0	0
func	fmt.(*pp).doPrintln	40029522	2700	75	25	67	33
func	fmt.(*pp).fmtBool	7e4de641	2700	0	100	100	0
func	fmt.(*pp).fmtFloat	2ea7df41	3500	10	90	0	100	11	89	0	100	0	100	0	100	100	0	0	0	0	0	0	0
func	fmt.(*pp).fmtInteger	68fec341	14000	54	46	0	100	0	0	54	46	0	100	0	100	0	100	100	0	0	0	0	0	0	0	0	0
func	fmt.(*pp).fmtString	a17e1793	29000	46	54	0	100	83	17	0	100	0	100	100	0
func	fmt.(*pp).free	765eff01	21000	0	100	0	100
func	fmt.(*pp).handleMethods	d52a233d	9000	0	100	30	70	100	0	100	0	0	100	0	100	0	0	100	0	0	0	0	0	0	0	0	0	64	36	0	100
func	fmt.(*pp).printArg	af0e1d4c	47000	0	100	0	0	0	0	0	100	0	100	0	100	16	84	36	64	100	0	0	100	0	0	9	91	100	0	0	100	0	0	0	100	0	0	0	100	0	0	0	100	0	0	0	100	0	0	16	84	100	0	11	89	0	100	0	100	0	0	0	100	0	0	10	90	100	0	88	12	0	100	100	0	0	100	0	0	0	100	0	0	0	100	0	0	0	0	0	0	0	0	89	11
func	fmt.(*pp).printValue	2f4b1c64	3200	79	21	100	0	100	0	0	100	0	100	0	0	0	0	0	100	11	89	0	100	0	100	0	100	0	100	0	100	0	100	0	100	12	88	0	100	0	100	0	100	0	100	0	100	0	100	73	27	0	100	0	0	0	0	0	0	0	0	0	0	0	0	50	50	0	100	75	25	67	33	0	100	100	0	0	0	100	0	0	100	0	0	0	0	0	100	100	0	0	100	0	100	0	100	0	100	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	82	18	78	22	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	fmt.(*readRune).ReadRune	5e87ea0e	9900	43	57	6	94	100	0	0	0	0	0	0	0	0	0
func	fmt.(*readRune).UnreadRune	037afe8e	4300	0	100
func	fmt.(*readRune).readByte	779cf5af	5700	0	100	6	94
func	fmt.(*ss).ReadRune	37dd135c	10000	4	96	0	100	97	3	0	100	0	0	100	0
func	fmt.(*ss).SkipSpace	5d8332ef	680	0	100	0	100	0	0	0	100	0	0	33	67
func	fmt.(*ss).consume	c7590fa8	8000	10	90	69	31	100	0	100	0	100	0
func	fmt.(*ss).floatToken	73e9557d	340	0	100	0	0	0	0	0	100	0	0	0	0	0	100	0	0	75	25	66	34	89	11	0	100	0	0
func	fmt.(*ss).getRune	651f554d	10000	8	92	100	0
func	fmt.(*ss).notEOF	03f26f33	1000	0	100
func	fmt.(*ss).okVerb	08420c5c	680	100	0	13	87
func	fmt.(*ss).scanNumber	8a16db85	340	1	99	100	0	82	18
func	fmt.(*stringReader).Read	03f26f33	5700	6	94
func	fmt.Errorf	3cf0eea7	2700	100	0
func	fmt.errorf	3bbd3378	2700	0	100	100	0	0	100	100	0	0	0	0	0	0	0	0	0	0	0
func	fmt.getField	7a7ae98b	1000	0	100	0	0
func	fmt.indexRune	08420c5c	7900	93	7	13	87
func	fmt.isSpace	86e51480	1000	0	100	100	0	25	75	17	83
func	fmt.parsenum	de3ce7f3	11000	0	100	100	0	89	11	62	38	0	100
func	fmt.tooLarge	3bb2f7f9	14000	0	100
func	go/ast.Walk	aea83eab	17000	27	73	0	100	2	98	100	0	1	99	100	0	2	98	98	2	3	97	100	0	0	100	5	95	0	100	100	0	2	98	100	0	10	90	0	100	100	0	39	61	100	0	100	0	28	72	100	0	0	100	100	0	80	20	22	78	22	78	50	50	100	0	1	99	82	18	100	0	69	31	3	97	99	1	100	0	7	93	24	76	62	38	67	33	0	100	100	0	20	80	6	94	5	95	18	82	89	11	41	59	100	0	36	64	51	49	100	0	6	94	100	0	5	95	100	0	0	0	37	63	60	40	100	0	12	88	100	0	10	90	100	0	9	91	2	98	59	41	100	0	53	47	80	20	51	49	8	92	100	0	0	100	100	0	51	49	2	98	100	0	1	99	100	0	0	100	0	0	0	100	0	0	0	100	100	0	2	98	100	0	0	0	0	0	27	73	100	0	5	95	100	0	28	72	100	0	2	98	100	0	11	89	58	42	99	1	100	0	15	85	100	0	3	97	100	0	6	94	69	31	1	99	100	0	0	100	9	91	100	0	96	4	85	15	17	83	100	0	0	100	2	98	0	100	47	53	100	0	7	93	63	37	7	93	22	78	100	0	0	100	0	100	3	97	0	100	0	0	91	9	100	0	28	72	100	0	100	0	9	91
func	go/ast.inspector.Visit	c6c2b04f	20000	100	0
func	go/ast.walkList[...]	002399b8	3400	61	39
func	go/build.(*importReader).peekByte	d4a2219f	10000	0	100	0	0	81	19	100	0	0	100	41	59	5	95	0	100	8	92	0	100	27	73	0	100	40	60	100	0	98	2	100	0	0	100	100	0	100	0	62	38	100	0	0	100
func	go/build.(*importReader).readByte	6dfb3527	90000	100	0	0	100	0	100	100	0	0	0
func	go/build.(*importReader).readIdent	03ee4f81	160	100	0	88	12
func	go/build.(*importReader).readKeyword	e6f0608e	260	87	13	0	100	0	100
func	go/build.(*importReader).readString	dbdd28e5	430	0	100	0	0	0	0	0	0	100	0	100	0	10	90	0	100	0	100	0	100
func	go/build.isGoBuildComment	07c14c37	1100	7	93	0	100
func	go/build.isIdent	d6723ab3	2100	61	39	0	100	58	42	100	0	7	93	1	99	7	93
func	go/build.isValidImport	a8d809e6	430	90	10	100	0	0	100	0	100
func	go/build.parseFileHeader	60b7e591	170	99	1	100	0	20	80	8	92	77	23	10	90	7	93	0	100	10	90	0	100	98	2	8	92	3	97	86	14	2	98
func	go/build/constraint.(*exprParser).lex	b60a67d1	1100	92	8	39	61	0	100	12	88	5	95	5	95	14	86	16	84	30	70	0	100	0	100	96	4	74	26	56	44	100	0	98	2	0	100
func	go/doc/comment.(*parseDoc).parseLinkedText	fd2529f0	61	99	1	1	99	0	100	0	100	0	100	100	0	0	100	10	90	4	96	90	10
func	go/doc/comment.(*parseDoc).parseText	fa6306bc	67	98	2	98	2	0	100	46	54	0	100	0	0	0	100	0	0	0	0	0	0	0	0	0	100
func	go/doc/comment.autoURL	1f6c3ee9	2600	5	95	0	100	0	100	0	100	0	100	17	83	17	83	52	48	0	100	100	0	0	100	100	0	92	8	11	89	98	2	3	97	99	1	0	100	0	100	0	100	0	100	0	100	0	100	0	0	0	0	96	4
func	go/doc/comment.ident	957bd020	2700	99	1	100	0	71	29	80	20	0	100	99	1	0	0
func	go/parser.(*parser).atComma	9417aef5	3700	54	46	0	100	0	0	0	0
func	go/parser.(*parser).consumeComment	d955770e	1900	0	100	100	0	2	98
func	go/parser.(*parser).consumeCommentGroup	71508c1b	550	82	18	95	5
func	go/parser.(*parser).expect	3cf0eea7	9100	0	100
func	go/parser.(*parser).expectClosing	42bdc367	1800	0	100	0	0	0	0
func	go/parser.(*parser).expectSemi	7a9ec2b3	3400	0	100	0	100	0	100	100	0	1	99
func	go/parser.(*parser).next	5a5069e7	31000	1	99	12	88	13	87	100	0	0	0	53	47	39	61
func	go/parser.(*parser).next0	06d99f0d	33000	0	100	0	0	0	0	0	0	0	0	8	92	35	65	7	93	100	0	31	69	4	96
func	go/parser.(*parser).parseBinaryExpr	00a79cca	7800	0	100	100	0	90	10
func	go/parser.(*parser).parseCallOrConversion	4a7e65c3	1400	0	100	84	16	100	0	0	100	1	99	37	63
func	go/parser.(*parser).parseElement	084652af	1500	0	100	20	80
func	go/parser.(*parser).parseElementList	64a52a39	400	0	100	95	5	100	0	78	22
func	go/parser.(*parser).parseExpr	0023bd05	6900	0	100
func	go/parser.(*parser).parseExprList	084652af	3000	0	100	10	90
func	go/parser.(*parser).parseIdent	03f26f33	9400	100	0
func	go/parser.(*parser).parseOperand	0394a6b9	7800	0	100	72	28	59	41	3	97	0	100	6	94	76	24	31	69	39	61	27	73	100	0
func	go/parser.(*parser).parsePrimaryExpr	fd49de31	7800	0	100	100	0	14	86	99	1	100	0	0	0	2	98	15	85	8	92	0	100	12	88	0	100	59	41	100	0	25	75	98	2	76	24	2	98	100	0	0	100	0	0	74	26	28	72	100	0	1	99	100	0	9	91	100	0	0	100
func	go/parser.(*parser).parseSelector	0023bd05	1600	0	100
func	go/parser.(*parser).parseSimpleStmt	d44b0139	1700	0	100	25	75	24	76	2	98	1	99	0	100	0	100	0	100	0	100	1	99	0	100	0	100	0	100	0	100	6	94	61	39	100	0	0	0	0	100	0	100	100	0	100	0	0	100	3	97	1	99
func	go/parser.(*parser).parseStmt	28a17717	2100	0	100	1	99	0	100	2	98	55	45	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	1	99	0	100	0	100	0	100	0	100	0	100	0	100	3	97	35	65	2	98	2	98	1	99	0	100	0	100	82	18	22	78	4	96	100	0	0	0	0	0
func	go/parser.(*parser).parseStmtList	ca4f1485	860	0	100	98	2	100	0	72	28	100	0
func	go/parser.(*parser).parseUnaryExpr	11274d6f	8100	0	100	0	100	0	100	1	99	0	100	1	99	0	100	0	100	0	100	0	0	0	0	0	0	0	0	1	99
func	go/parser.(*parser).parseValue	084652af	1800	0	100	14	86
func	go/parser.(*parser).tokPrec	084652af	8700	66	34	0	100
func	go/parser.(*parser).tryIdentOrType	aa4677f3	1400	60	40	0	100	17	83	8	92	47	53	5	95	1	99	9	91	2	98	0	100	0	100
func	go/parser.(*resolver).Visit	ba45a899	9600	26	74	34	66	100	0	3	97	14	86	24	76	73	27	75	25	50	50	77	23	28	72	88	12	18	82	3	97	1	99	35	65	87	13	100	0	11	89	100	0	0	100	100	0	0	100	100	0	32	68	0	100	17	83	99	1	57	43	14	86	100	0	15	85	90	10	20	80	6	94	3	97	92	8	1	99	100	0	6	94	69	31	3	97	100	0	0	100	100	0	69	31	0	100	100	0	100	0	1	99	100	0	53	47	80	20	51	49	2	98	100	0	96	4	85	15	96	4	100	0	16	84	100	0	3	97	19	81	67	33	49	51	63	37	12	88	52	48	0	100	9	91	100	0	0	100	49	51	97	3
func	go/parser.(*resolver).resolve	020f148d	2600	0	100	1	99	86	14	22	78	0	100	83	17
func	go/parser.assert	0023bd05	3500	100	0
func	go/parser.incNestLev	3bb2f7f9	32000	0	100
func	go/printer.(*printer).commentBefore	04735a2e	10000	2	98	0	100
func	go/printer.(*printer).expr1	f3da59be	5100	0	100	5	95	0	100	100	0	0	100	56	44	99	1	100	0	7	93	100	0	4	96	100	0	0	100	4	96	100	0	0	100	0	100	43	57	100	0	46	54	1	99	100	0	0	100	30	70	100	0	1	99	100	0	100	0	3	97	100	0	0	100	0	0	2	98	100	0	1	99	73	27	67	33	55	45	20	80	14	86	44	56	67	33	50	50	48	52	9	91	57	43	8	92	53	47	72	28	100	0	31	69	0	100	0	100	0	100	0	100	1	99	100	0	0	100	0	100	61	39	97	3	36	64	96	4	100	0	88	12	0	0	0	0	9	91	100	0	88	12	62	38	100	0	5	95	48	52	100	0	35	65	100	0	16	84	100	0	100	0	100	0
func	go/printer.(*printer).exprList	cc58adb2	1300	11	89	0	100	0	0	0	0	75	25	95	5	98	2	60	40	33	67	0	100	86	14	17	83	69	31	100	0	65	35	91	9	44	56	100	0	23	77	36	64	93	7	0	100	90	10	98	2	6	94	55	45	46	54	54	46	54	46	23	77	100	0	35	65	46	54	57	43	17	83	94	6	96	4	40	60	14	86	100	0	82	18	0	100	100	0	100	0	0	100	16	84	1	99
func	go/printer.(*printer).flush	001f727d	9700	1	99
func	go/printer.(*printer).lineFor	3cf0eea7	6000	96	4
func	go/printer.(*printer).linebreak	5adbb56d	1300	100	0	66	34	33	67
func	go/printer.(*printer).print	20707c64	15000	52	48	42	58	7	93	1	99	4	96	41	59	18	82	0	100	12	88	20	80	36	64	13	87	100	0	0	100	0	0	0	100	0	100	0	100	2	98	0	100	0	100	13	87	2	98	9	91	0	0	44	56	2	98	0	100	0	100	0	100	8	92
func	go/printer.(*printer).setPos	001f727d	10000	100	0
func	go/printer.(*printer).writeByte	793d4f4a	4400	0	100	0	0	0	0	0	0	0	0	3	97	50	50	14	86	30	70
func	go/printer.(*printer).writeIndent	002399b8	2200	49	51
func	go/printer.(*printer).writeString	217ef348	9500	22	78	0	100	100	0	12	88	83	17	0	100	0	100	0	100	12	88
func	go/printer.(*printer).writeWhitespace	2dbcb1d8	10000	34	66	2	98	10	90	11	89	0	100	15	85	24	76	11	89	0	100
func	go/printer.(*sizeCounter).Write	42dae2b4	3700	60	40	78	22	1	99	0	100
func	go/printer.(*trimmer).Write	4d3d1650	6400	90	10	0	100	17	83	23	77	6	94	22	78	0	100	18	82	54	46	4	96	100	0	0	100	11	89	1	99	1	99	100	0	1	99	0	100	0	100	23	77
func	go/printer.mayCombine	c0843901	5100	3	97	0	100	0	100	0	100	0	100	0	0	0	100	0	0
func	go/scanner.(*Scanner).Scan	e05a984d	34000	0	100	33	67	85	15	81	19	1	99	1	99	0	100	17	83	6	94	8	92	0	100	1	99	0	100	16	84	6	94	0	100	0	100	5	95	11	89	1	99	100	0	16	84	1	99	17	83	21	79	4	96	5	95	18	82	21	79	3	97	18	82	3	97	7	93	7	93	68	32	99	1	33	67	3	97	0	100	0	100	1	99	1	99	8	92	9	91	6	94	52	48	49	51	72	28	2	98	99	1	100	0	0	0	0	0	0	0	100	0
func	go/scanner.(*Scanner).digits	f6c1e583	1400	68	32	58	42	0	100	0	100	0	100	28	72	81	19	0	100	0	100
func	go/scanner.(*Scanner).next	3300373c	200000	100	0	4	96	0	100	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	50	50
func	go/scanner.(*Scanner).peek	002399b8	1800	100	0
func	go/scanner.(*Scanner).scanComment	b53fbeb7	2800	100	0	98	2	100	0	0	100	100	0	100	0	0	100	2	98	3	97	0	100	74	26	0	100	0	0	0	0	0	0	100	0	0	100	75	25	0	100	0	100
func	go/scanner.(*Scanner).scanIdentifier	b237ac7c	11000	100	0	73	27	99	1	26	74	83	17	1	99	13	87	45	55	100	0	100	0	0	0	0	0
func	go/scanner.(*Scanner).scanNumber	9d5fec43	1300	100	0	55	45	60	40	0	100	0	100	1	99	0	100	0	100	0	100	1	99	0	100	99	1	12	88	0	100	1	99	0	0	19	81	31	69	0	100	34	66	0	100	0	100	98	2	0	100	0	100	0	0
func	go/scanner.(*Scanner).scanString	554bd9c6	1100	0	100	0	100	8	92	1	99
func	go/scanner.(*Scanner).skipWhitespace	04972f21	34000	19	81	17	83	22	78	38	62	0	100
func	go/scanner.(*Scanner).switch2	03f26f33	2100	38	62
func	go/scanner.isDecimal	f6f5150d	27000	36	64
func	go/scanner.isHex	eca6a38d	2400	82	18	69	31	59	41
func	go/scanner.isLetter	3e56b71c	34000	42	58	76	24	1	99	0	100
func	go/token.(*File).AddLine	d586a193	9000	0	100	100	0	98	2
func	go/token.(*File).PositionFor	3cf0eea7	5800	97	3
func	go/token.(*File).fixOffset	40029522	59000	0	100	0	100
func	go/token.(*File).unpack	0816f222	25000	100	0	2	98	0	100	0	0	0	0	0	0	0	0
func	go/token.(*FileSet).PositionFor	9e1dd4c1	20000	96	4	100	0
func	go/token.(*FileSet).file	fc2e44c1	19000	100	0	100	0	100	0	100	0
func	go/token.(*node).safeHeight	03f26f33	2400	37	63
func	go/token.(*tree).locate	04727248	180	87	13	3	97	99	1
func	go/token.Lookup	0023bd05	9600	19	81
func	go/token.Token.Precedence	bd149ef3	10000	1	99	2	98	2	98	4	96	1	99	0	100	1	99	0	100	8	92	1	99	3	97	0	100	1	99	0	100	0	100	2	98	0	100	0	100	0	100
func	go/token.Token.String	16460e68	5100	100	0	100	0	0	100
func	go/token.compareKey	047336e1	1100	3	97	99	1
func	go/token.searchInts	fb44b236	25000	90	10	55	45
func	go/types.(*Checker).implicitTypeAndValue	af123e0a	1100	0	100	1	99	100	0	8	92	100	0	100	0	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	go/types.(*Checker).recordTypeAndValue	632d21eb	1200	0	100	44	56	100	0	0	100
func	go/types.(*Checker).singleValue	7a7f3413	1600	22	78	0	100
func	go/types.(*Named).unpack	b92a419e	1400	98	2	0	100	9	91	18	82	0	100	0	0
func	go/types.(*Scope).Lookup	7a7ae98b	2100	0	100	100	0
func	go/types.(*environment).lookupScope	88bf96d1	470	100	0	34	66	0	100	0	0
func	go/types.Unalias	3cf0eea7	10000	1	99
func	go/types.assert	0477a081	11000	100	0	0	0
func	go/types.isBasic	3cf0eea7	2100	100	0
func	go/types.isTyped	03f26f33	5400	15	85
func	go/types.nodeQueue.Less	ccb1e982	1300	17	83	7	93	98	2
func	go/types.representableConst	25439576	1000	0	100	100	0	94	6	0	100	99	1	96	4	6	94	100	0	0	100	0	0	0	100	0	0	4	96	100	0	0	100	0	100	1	99	1	99	0	100	0	0	7	93	100	0	57	43	100	0	95	5	100	0	100	0	0	100	1	99	0	0	100	0	100	0	0	0	21	79	0	100	3	97	0	0	0	0	100	0	0	100	100	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	94	6	100	0
func	go/types.resolve	0023bd05	2100	0	100
func	hash/adler32.update	c6a3abcb	180	50	50	0	100	99	1	75	25
func	hash/crc32.simplePopulateTable	8de61453	4	100	0	89	11	50	50
func	html/template.htmlEscaper	03f26f33	1300	0	100
func	html/template.htmlReplacer	574bd599	1600	89	11	28	72	0	100	67	33	100	0	0	0	0	0	0	0	0	0	0	0	100	0
func	html/template.indirect	9044b23f	1700	0	100	100	0	0	0	0	0
func	html/template.processURLOnto	84baebbd	150	96	4	0	100	0	100	0	100	0	100	0	100	0	100	0	100	9	91	0	100	0	100	0	100	0	100	0	100	0	100	0	100	100	0	0	100	5	95	3	97	0	100	0	100	0	0	0	0	0	0	0	0	100	0	100	0	0	100	0	0	100	0	100	0
func	html/template.stringify	ddb17a04	1700	100	0	0	100	71	29	100	0	0	100	0	0	0	100	0	0	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	50	50	0	100
func	image.(*RGBA).Opaque	12703fcb	0	0	0	99	1	99	1	0	100
func	image.(*YCbCr).COffset	7a9ec2b3	2600	0	100	0	100	0	100	50	50	100	0
func	image.(*YCbCr).YCbCrAt	001f727d	2600	100	0
func	image.Point.In	0948b442	2600	100	0	100	0	100	0
func	image/color.RGBToYCbCr	7e4de641	16000	100	0	100	0
func	image/color.YCbCr.RGBA	4f6150f3	2600	94	6	98	2	77	23
func	image/draw.drawRGBA	6b22268d	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	99	1	99	1	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	image/internal/imageutil.DrawYCbCr	3b54f101	0	0	0	99	1	99	1	96	4	98	2	79	21	0	0	99	1	99	1	95	5	98	2	77	23	0	0	99	1	99	1	95	5	98	2	76	24	0	0	99	1	99	1	94	6	98	2	77	23
func	image/jpeg.(*decoder).applyBlack	1a71086c	0	0	0	0	0	0	0	0	0	0	0	0	0	99	1	0	100	99	1	0	100
func	image/jpeg.(*decoder).decodeBit	b74c65b5	4900	4	96	0	100
func	image/jpeg.(*decoder).decodeHuffman	71c6eb31	9200	0	100	64	36	0	100	0	100	0	0	100	0	98	2	100	0	3	97	0	100	79	21	10	90
func	image/jpeg.(*decoder).ensureNBits	1875a7e8	6500	0	100	0	100	8	92	100	0
func	image/jpeg.(*decoder).processDHT	f71f6862	5	50	50	0	100	0	100	0	100	0	100	29	71	0	100	94	6	0	100	0	100	0	100	0	100	89	11	64	36	95	5	94	6	48	52
func	image/jpeg.(*decoder).processSOS	28c01f17	4	0	100	0	100	0	100	0	100	0	100	0	100	60	40	75	25	33	67	0	100	34	66	0	100	0	100	20	80	0	100	0	100	20	80	0	100	100	0	0	100	90	10	23	77	0	0	0	100	0	100	77	23	0	100	48	52	0	100	100	0	19	81	90	10	57	43	23	77	91	9	93	7	61	39	59	41	49	51	2	98	3	97	80	20	37	63	0	100	61	39	0	100	0	100	0	100	72	28	16	84	96	4	0	100	94	6	0	100	0	100	98	2	7	93	0	100	80	20	0	100	1	99	4	96	0	0	0	0	0	0	0	0	0	0	0	0
func	image/jpeg.(*decoder).readByteStuffedByte	b29b0a4d	6500	100	0	100	0	7	93	0	100	100	0	0	0	0	0
func	image/jpeg.(*decoder).receiveExtend	e6f487c9	6700	6	94	0	100	50	50
func	image/jpeg.(*decoder).reconstructBlock	a41611dd	460	98	2	0	100	48	52	48	52	92	8	100	0	89	11	89	11	0	100	1	99
func	image/jpeg.(*decoder).refine	923f2ae1	460	41	59	0	100	0	100	49	51	85	15	99	1	0	100	10	90	94	6	10	90	0	100	100	0	0	100	50	50	0	100	0	100	99	1	90	10	0	100
func	image/jpeg.(*decoder).refineNonZeroes	fbe66364	2100	99	1	84	16	13	87	0	100	44	56	50	50
func	image/jpeg.(*encoder).emit	6fd74246	8400	29	71	2	98
func	image/jpeg.(*encoder).emitHuffRLE	c5a69d19	4000	50	50	100	0	99	1
func	image/jpeg.(*encoder).writeBlock	764f609c	370	98	2	84	16	0	100	100	0
func	image/jpeg.(*encoder).writeByte	3cf0eea7	3500	0	100
func	image/jpeg.(*huffmanLUT).init	4e2507c2	16	99	1	22	78	94	6	84	16
func	image/jpeg.div	037afe8e	23000	60	40
func	image/jpeg.fdctCols	002399b8	370	89	11
func	image/jpeg.fdctRows	002399b8	370	89	11
func	image/jpeg.idctCols	002399b8	460	89	11
func	image/jpeg.idctRows	002399b8	460	89	11
func	image/jpeg.rgbaToYCbCr	89b46603	240	89	11	8	92	89	11	6	94
func	image/jpeg.scale	8a173ed8	120	80	20	80	20	80	20
func	image/png.(*decoder).readImagePass	d62eafbc	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	99	1	0	100	0	0	0	0	0	100	1	99	100	0	3	97	100	0	9	91	75	25	100	0	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	100	0	0	100	0	0	100	0	0	0	0	0	0	0	0	99	1	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	image/png.(*encoder).writeImage	5e62d45d	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	83	17	100	0	0	0	99	1	0	100	0	0	0	0	100	0	100	0	0	0	100	0	99	1	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	100	0	100	0	100	0	0	100
func	image/png.abs8	002399b8	150000	64	36
func	image/png.filter	8f9b7d95	90	100	0	75	25	100	0	0	100	96	4	100	0	1	99	0	100	75	25	100	0	0	100	2	98	75	25	100	0	0	100	9	91
func	image/png.filterPaeth	c84580ad	78	75	25	99	1	62	38	91	9	80	20
func	image/png.paeth	eca6a38d	40000	62	38	91	9	80	20
func	internal/filepathlite.(*lazybuf).append	d955770e	35000	100	0	100	0	100	0
func	internal/filepathlite.Base	68a6394b	450	0	100	100	0	0	100	100	0	8	92	100	0	0	100
func	internal/filepathlite.Clean	453e0f3d	680	1	99	0	100	0	0	0	0	100	0	95	5	47	53	11	89	0	100	0	100	11	89	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	89	11	100	0	0	0	98	2	16	84	0	100
func	internal/filepathlite.Split	6c044590	170	100	0	7	93
func	internal/godebug.(*Setting).Value	614c5897	1100	0	100	0	0
func	internal/poll.(*FD).Read	a9f5b751	3100	0	100	0	100	12	88	100	0	0	100	38	62	100	0	100	0	99	1
func	internal/poll.(*FD).Write	cc7bfd77	2100	0	100	0	100	100	0	0	100	100	0	0	100	100	0	0	0	0	0	0	0	0	0	0	0
func	internal/poll.(*FD).decref	001f727d	4000	14	86
func	internal/poll.(*FD).eofError	4b929ec5	2800	14	86	94	6	100	0
func	internal/poll.(*FD).incref	001f727d	3400	100	0
func	internal/poll.(*FD).readLock	001f727d	3100	100	0
func	internal/poll.(*FD).readUnlock	001f727d	3100	0	100
func	internal/poll.(*FD).writeLock	001f727d	2100	100	0
func	internal/poll.(*FD).writeUnlock	001f727d	2100	0	100
func	internal/poll.(*fdMutex).decref	7a7ae98b	4000	0	100	100	0
func	internal/poll.(*fdMutex).incref	3eeac6b1	3400	0	100	0	100	100	0
func	internal/poll.(*fdMutex).rwlock	81055bc7	5200	60	40	0	100	100	0	0	100	0	0	100	0	100	0
func	internal/poll.(*fdMutex).rwunlock	58eae00d	5200	60	40	0	100	0	100	0	100	100	0	0	100
func	internal/poll.(*pollDesc).prepare	03f26f33	5200	18	82
func	internal/poll.(*pollDesc).wait	03f26f33	1700	0	100
func	internal/poll.convertErr	a0bb3c81	5900	93	7	0	100	100	0	0	0
func	internal/poll.ignoringEINTRIO	3cf0eea7	6500	100	0
func	internal/poll.setDeadlineImpl	81be6c03	3000	87	13	0	100	0	100	0	100
func	internal/reflectlite.Swapper.func9	6f5fd1a1	28000	0	100	0	100
func	internal/sync.(*HashTrieMap[...]).Load	3eef1139	8800	100	0	2	98	72	28
func	internal/sync.(*HashTrieMap[...]).init	03f26f33	9400	0	100
func	internal/sync.(*Mutex).Lock	001f727d	72000	100	0
func	internal/sync.(*Mutex).Unlock	3cf0eea7	73000	0	100
func	internal/sync.(*entry[...]).lookup	651f554d	8900	95	5	95	5
func	internal/sync.(*node[...]).entry	0023bd05	8900	100	0
func	internal/sync.(*node[...]).indirect	0023bd05	3500	0	100
func	io.ReadAll	8ecdb8c7	1000	46	54	100	0	79	21	82	18	82	18
func	io.ReadAtLeast	38eab7f6	12000	0	100	52	48	97	3	97	3	0	100	0	0
func	io.WriteString	0023bd05	1300	97	3
func	log.itoa	a797cb0c	4600	43	57	25	75
func	log/slog.(*Logger).Enabled	03f26f33	5300	0	100
func	log/slog.(*Logger).log	d50604bb	5300	0	100	57	43	0	100
func	log/slog.(*Record).Add	be1534e0	3000	73	27	0	100	100	0	0	0
func	log/slog.(*commonHandler).attrSep	0023bd05	21000	50	50
func	log/slog.(*commonHandler).enabled	3cf0eea7	5300	0	100
func	log/slog.(*commonHandler).handle	ae3f890d	3000	50	50	0	100	100	0	100	0	0	100	0	0	100	0
func	log/slog.(*commonHandler).newHandleState	3cf0eea7	3000	0	100
func	log/slog.(*handleState).appendAttr	23c2161b	8400	0	100	0	0	0	0	0	100	9	91	0	100	0	0	0	0	0	100	0	0	0	0	0	0	0	0
func	log/slog.(*handleState).appendKey	ff3fa133	17000	100	0	0	100	50	50
func	log/slog.(*handleState).appendNonBuiltIns	5d2ed7e6	3000	100	0	50	50	0	100	100	0	0	100	50	50	0	100
func	log/slog.(*handleState).appendNonBuiltIns.func1	001f727d	8400	100	0
func	log/slog.(*handleState).appendString	047355f9	27000	50	50	11	89
func	log/slog.(*handleState).appendTime	0023bd05	3000	50	50
func	log/slog.(*handleState).appendValue	4144d223	8400	50	50	0	100
func	log/slog.(*handleState).appendValue.func1	3eeac6b1	8400	0	100	0	0	0	0
func	log/slog.(*handleState).free	4144d223	3000	100	0	0	100
func	log/slog.(*handleState).openGroups	002399b8	3000	0	100
func	log/slog.AnyValue	9faf7e6f	7600	0	100	30	70	100	0	43	57	100	0	0	0	0	100	0	0	0	100	0	0	0	100	0	0	75	25	100	0	0	100	0	0	0	100	0	0	0	0	0	100	0	0	0	100	0	0	0	100	0	0	0	100	0	0	0	0	0	100	0	0	0	100	0	0	0	100	0	0	0	100	0	0	0	100	0	0
func	log/slog.Attr.isEmpty	7e4de641	8400	0	100	0	0
func	log/slog.BoolValue	0023bd05	2300	82	18
func	log/slog.Level.String	8a173ed8	3000	0	100	75	25	100	0
func	log/slog.Level.String.func1	b60e6f07	3000	100	0	0	0
func	log/slog.Record.Attrs	1ac7192f	3000	73	27	100	0	0	100	0	0
func	log/slog.Value.Any	507a9661	1500	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	log/slog.Value.Bool	3cf0eea7	1100	0	100
func	log/slog.Value.Int64	3cf0eea7	1100	0	100
func	log/slog.Value.Kind	be5f94e0	49000	66	34	68	32	0	100	0	100	0	100	0	100	0	100
func	log/slog.Value.Resolve	41408bd0	8400	100	0	100	0
func	log/slog.Value.Resolve.func1	3cf0eea7	8400	0	100
func	log/slog.Value.append	2ea7df41	2700	0	100	43	57	0	100	0	100	75	25	100	0	0	0	0	0	0	0	0	0
func	log/slog.Value.isEmptyGroup	3cf0eea7	8400	100	0
func	log/slog.appendEscapedJSONString	2b569db9	13000	86	14	100	0	100	0	100	0	0	100	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	98	2
func	log/slog.appendJSONTime	07ca9bb7	1500	0	100	0	100
func	log/slog.appendJSONValue	62a64aa7	4200	27	73	38	62	0	100	0	100	0	0	60	40	50	50	0	100	100	0	100	0	0	100
func	log/slog.appendTextValue	7543e0f1	4200	27	73	0	100	13	87	0	100	0	0	0	100
func	log/slog.argsToAttr	ee60244d	8400	82	18	0	100	100	0
func	log/slog.needsQuoting	550a2543	13000	2	98	85	15	100	0	100	0	2	98	0	100	100	0	0	0	0	0	0	0
func	log/slog/internal/buffer.(*Buffer).Free	f6f5150d	6100	100	0
func	math.IsInf	7a7f10c6	5800	70	30	0	100
func	math.frexp	d501ba33	3300	0	100	0	100	0	100
func	math.log	7198993d	1800	0	100	0	100	0	100	0	100	95	5
func	math.log2	03f26f33	1500	0	100
func	math.normalize	002399b8	3300	0	100
func	math/big.(*Int).Add	78ab35be	11000	27	73	50	50	100	0
func	math/big.(*Int).Cmp	26e4f6c1	4500	0	100	71	29	0	100	100	0
func	math/big.(*Int).QuoRem	765eff01	1700	100	0	100	0
func	math/big.(*Int).Set	3cf0eea7	9100	100	0
func	math/big.(*Int).SetInt64	002399b8	1500	0	100
func	math/big.(*Int).Sub	6c07a832	1500	0	100	14	86	100	0
func	math/big.(*Int).Text	03f26f33	1500	0	100
func	math/big.(*Int).lehmerGCD	c11b84ce	3000	0	100	0	100	1	99	57	43	100	0	0	100	100	0	8	92	100	0	0	100	0	0	94	6	0	100	0	0	0	0	0	100	0	0
func	math/big.(*Int).mul	b60e6f07	1500	0	100	100	0
func	math/big.(*Int).scaleDenom	03f26f33	3000	1	99
func	math/big.(*Int).scan	614fbb39	1500	0	100	0	100	100	0
func	math/big.(*Int).setFromScanner	9e1dd4c1	1500	0	100	0	100
func	math/big.(*Rat).Denom	03f26f33	1500	0	100
func	math/big.(*Rat).SetFrac64	7a7f10c6	1500	0	100	0	100
func	math/big.(*Rat).norm	885fd067	3000	0	100	0	100	50	50
func	math/big.(*stack).nat	3bb2f7f9	2400	100	0
func	math/big.NewInt	08420c5c	6100	0	100	50	50
func	math/big.addVV	03f26f33	3000	0	100
func	math/big.addVW	4b0f44b8	1400	0	100	0	100	100	0	10	90	0	0	0	0	0	0
func	math/big.alias	765eff01	1200	10	90	100	0
func	math/big.divWVW	7dd6759c	11000	29	71	79	21
func	math/big.divWW	2917c1ce	35000	16	84	1	99	37	63
func	math/big.divisors	a9d2e2be	1500	0	100	93	7	0	100	0	0	100	0	1	99	50	50	100	0	100	0	67	33	100	0
func	math/big.getStack	03f26f33	7100	0	100
func	math/big.greaterThan	3e9e763b	6600	16	84	11	89
func	math/big.lehmerSimulate	91cd27e1	4000	93	7	100	0	96	4	98	2
func	math/big.lshVU_g	50ada153	3700	0	100	0	100	0	100	66	34
func	math/big.maxPow	f6f5150d	3000	95	5
func	math/big.mulAddVWW	e7d14979	34000	49	51	100	0
func	math/big.mulAddVWW_g	61507fd2	17000	0	100	65	35
func	math/big.mulDenom	a0bb3c81	1500	3	97	0	100	3	97	0	100
func	math/big.nat.add	b5fed0a2	3000	1	99	0	100	1	99	48	52
func	math/big.nat.bitLen	037afe8e	1700	100	0
func	math/big.nat.cmp	ed42adc9	17000	18	82	0	100	39	61	100	0	67	33	47	53	30	70	84	16
func	math/big.nat.convertWords	b6a3c06c	1600	14	86	33	67	0	100	0	0	0	100	0	0	0	0	100	0	82	18	96	4	99	1	0	0	0	0	0	0	1	99
func	math/big.nat.div	2aaf629c	4900	0	100	76	24	0	100	90	10
func	math/big.nat.divBasic	eb3e80d4	1200	83	17	100	0	16	84	32	68	20	80	100	0	0	100	0	0	20	80	100	0	100	0
func	math/big.nat.divLarge	08a73ada	1200	11	89	0	100	100	0	89	11
func	math/big.nat.divW	4f6150f3	11000	0	100	0	100	0	100
func	math/big.nat.itoa	968da2dc	1500	0	100	0	100	0	100	0	100	0	100	0	0	0	0	0	0	0	0	14	86	0	100
func	math/big.nat.lsh	19c9dbf3	1500	0	100	91	9	0	0	0	100	0	100
func	math/big.nat.make	eb9ffba7	71000	62	38	40	60
func	math/big.nat.mul	34bfdf97	7000	15	85	0	100	1	99	100	0	17	83	0	0	100	0	0	0	0	0	0	0
func	math/big.nat.mulAddWW	7e4de641	29000	5	95	0	100
func	math/big.nat.norm	3e9e763b	55000	98	2	43	57
func	math/big.nat.scan	a0b6bb73	1500	2	98	0	100	100	0	100	0	0	0	0	0	0	0	0	0	100	0	2	98	100	0	53	47	100	0	0	100	0	100	0	100	0	100	93	7	0	100	100	0	93	7	100	0	0	100	0	100	1	99	99	1	0	100	100	0	0	100	0	100	0	0	0	0	100	0	100	0	100	0	100	0	0	0	0	0	0	0	0	100	5	95	0	100	99	1	100	0	0	100	0	100	0	100	0	0	1	99	2	98	2	98	94	6	1	99
func	math/big.nat.setUint64	03f26f33	3000	100	0
func	math/big.nat.setWord	03f26f33	8200	36	64
func	math/big.nat.sub	46cc3226	9500	0	100	0	100	0	100	14	86	0	100
func	math/big.pow	779cf5af	1400	78	22	58	42
func	math/big.rshVU_g	151e4312	1100	0	100	0	100	0	100	86	14
func	math/big.scanSign	42bdc367	1500	0	100	0	100	0	100
func	math/big.subVV	03f26f33	15000	0	100
func	math/big.subVW	4b0f44b8	1300	0	100	0	100	100	0	100	0	0	0	0	0	0	0
func	net.(*conn).Read	142a983d	2200	100	0	18	82	100	0
func	net.(*conn).SetReadDeadline	40bfcbab	2600	100	0	0	100
func	net.(*conn).Write	40bfcbab	2100	100	0	0	100
func	net.(*conn).ok	3cf0eea7	7300	100	0
func	net.SplitHostPort	9664ae78	1200	0	100	0	100	0	0	0	0	0	0	0	0	0	100	0	100	0	100
func	net.wrapSyscallError	0023bd05	4300	0	100
func	net/http.(*Request).Context	3cf0eea7	3700	100	0
func	net/http.(*Request).ProtoAtLeast	3e9e763b	2300	0	100	100	0
func	net/http.(*Server).doKeepAlives	001f727d	1300	0	100
func	net/http.(*conn).readRequest	6b14d68e	440	0	100	0	100	0	100	0	100	25	75	0	100	0	0	100	0	100	0	100	0	0	100	0	0	0	0	100	0	100	0	84	16	100	0	50	50	100	0	9	91	100	0	0	100
func	net/http.(*connReader).lock	03f26f33	2300	0	100
func	net/http.(*exactSig).match	001f727d	4200	0	100
func	net/http.(*http2ClientConn).writeHeader	0023bd05	3200	0	100
func	net/http.(*http2FrameHeader).checkValid	0023bd05	1000	100	0
func	net/http.(*http2FrameWriteRequest).replyToWriter	7e4de641	1200	63	37	100	0
func	net/http.(*http2Framer).ReadFrame	3cf0eea7	1200	0	100
func	net/http.(*http2Framer).ReadFrameForHeader	70f396a9	1200	100	0	0	100	0	0	0	100	0	0	0	100	65	35	100	0
func	net/http.(*http2Framer).ReadFrameHeader	9bad0747	1200	0	100	0	100	0	0	0	100
func	net/http.(*http2Framer).checkFrameOrder	bc00e52d	1200	0	100	0	100	0	0	0	0	0	100	65	35	0	100	100	0
func	net/http.(*http2Framer).endWrite	43714c0c	1200	0	100	0	100	100	0	0	100
func	net/http.(*http2Framer).maxHeaderListSize	03f26f33	1500	0	100
func	net/http.(*http2Framer).readMetaFrame.func1	6eb92c93	4800	0	100	0	0	100	0	40	60	0	100	100	0	0	100	0	100
func	net/http.(*http2MetaHeadersFrame).PseudoFields	046f0fa6	770	100	0	71	29
func	net/http.(*http2MetaHeadersFrame).PseudoValue	8d65542e	2300	100	0	94	6	33	67
func	net/http.(*http2MetaHeadersFrame).RegularFields	046f0fa6	770	100	0	71	29
func	net/http.(*http2MetaHeadersFrame).checkPseudos	2108c5d3	770	71	29	20	80	25	75	33	67	50	50	0	100	100	0	55	45	0	100	50	50	0	100
func	net/http.(*http2bufferedWriter).Available	03f26f33	1200	46	54
func	net/http.(*http2clientConnReadLoop).handleResponse	9b881f92	390	0	100	0	100	0	100	76	24	0	100	0	0	100	0	100	0	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	88	12	100	0	0	100	0	100	0	0	0	100	54	46	0	100	100	0	0	100
func	net/http.(*http2inflow).add	4e2507c2	1900	0	100	0	100	93	7	100	0
func	net/http.(*http2pipe).closeWithError	a6f9b49b	1100	0	100	20	80	43	57	30	70	0	100
func	net/http.(*http2roundRobinWriteScheduler).Pop	24e56965	1800	100	0	48	52	69	31	100	0
func	net/http.(*http2serverConn).canonicalHeader	36620c9b	1600	76	24	100	0	0	0	0	0
func	net/http.(*http2serverConn).newWriterAndRequest	854f4616	390	100	0	0	100	0	100	0	0	0	0	0	0	0	0	0	100	0	100	0	100	0	0	81	19	0	100	0	100	0	100	9	91	100	0	100	0
func	net/http.(*http2serverConn).scheduleFrameWrite	0e94d31b	1900	6	94	10	90	36	64	0	100	0	100	0	100	0	0	36	64	0	100	47	53
func	net/http.(*http2serverConn).serve	435c091f	0	0	0	0	0	0	0	0	0	0	0	0	0	24	76	0	100	50	50	57	43	1	99	0	100	100	0	0	100	9	91	100	0	0	100	100	0	0	100	0	100	0	100	0	100	0	100	100	0	0	0	0	0	0	100	0	100	0	0	100	0	0	100	0	0	0	0	0	0
func	net/http.(*http2serverConn).startFrameWrite	d40b12ea	1200	0	100	54	46	0	100	0	0	0	0	0	0	0	100	0	100	0	0	15	85	6	94
func	net/http.(*http2serverConn).wroteFrame	65dccba3	1200	100	0	0	100	33	67	0	100	0	100	100	0	0	100	0	0	0	100
func	net/http.(*mapping[...]).find	1e0bd510	2900	0	100	0	100	63	37	80	20
func	net/http.(*maskedSig).match	2ea5f665	2500	8	92	0	100	0	100	100	0	26	74
func	net/http.(*routingNode).findChild	03f26f33	2900	0	100
func	net/http.(*routingNode).matchMethodAndPath	cd162e69	1700	50	50	100	0	0	0	0	0
func	net/http.(*routingNode).matchPath	d9ec1b75	2500	17	83	40	60	0	100	67	33	100	0	100	0	0	0	0	0
func	net/http.DetectContentType	9f30822d	210	100	0	100	0	0	100	100	0	2	98
func	net/http.Header.Clone	b62715c1	1000	0	100	67	33	67	33	0	100
func	net/http.Header.get	3bb2f7f9	3200	14	86
func	net/http.Header.sortedKeyValues	ada9464f	1300	0	100	57	43	0	100
func	net/http.Header.writeSubset	9abd5e7e	1300	100	0	57	43	100	0	50	50	80	20	0	100	0	100	0	0	0	100	0	0
func	net/http.bodyAllowedForStatus	924e42a0	1900	100	0	0	100	0	100	0	100
func	net/http.chunked	3bb2f7f9	2200	0	100
func	net/http.extraHeader.Write	cf3c3090	440	100	0	87	13	75	25	13	87
func	net/http.firstSegment	7a7f10c6	1200	0	100	67	33
func	net/http.hasToken	2ffba58f	1800	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	net/http.htmlSig.match	ba0960f7	3500	0	100	97	3	43	57	100	0	43	57	0	100
func	net/http.http2FrameWriteRequest.StreamID	7a7f3413	1900	0	100	0	0
func	net/http.http2NewFramer.func2	037afe8e	1200	100	0
func	net/http.http2checkValidHTTP2RequestHeaders	82698f6e	390	83	17	0	100	0	100	0	0	0	0	0	0
func	net/http.http2encKV	0023bd05	1600	0	100
func	net/http.http2goroutineLock.check	c6e857af	14000	0	100	0	0	0	0
func	net/http.http2goroutineLock.checkNotOn	8de9d83b	1500	0	100	0	0	0	0
func	net/http.http2readFrameHeader	3cf0eea7	1200	0	100
func	net/http.http2typeFrameParser	002399b8	1200	100	0
func	net/http.http2validStreamID	3cf0eea7	1000	100	0
func	net/http.http2validWireHeaderFieldName	5d6fe218	3200	0	100	92	8	100	0	92	8	0	100
func	net/http.http2writeEndsStream	5dc75b53	1200	21	79	42	58	0	100
func	net/http.http2writeWithByteTimeout	fe0a93b1	1100	100	0	0	0	0	0	0	0
func	net/http.pathUnescape	3cf0eea7	1200	0	100
func	net/http.stringContainsCTLByte	8de61453	440	94	6	0	100	0	100
func	net/http.textSig.match	0151d01e	210	100	0	0	100	0	100	96	4	0	100	96	4	0	100
func	net/http.validateHeaders	1f2492fa	1700	50	50	100	0	50	50	100	0
func	net/http/httptest.(*Server).wrap.func1	c1619b09	1700	0	100	0	0	0	0	0	0	50	50	100	0	100	0	0	100	100	0	100	0	0	100	0	100	0	0	0	0	0	0	0	100
func	net/http/internal.(*chunkedReader).Read	510ea6c4	440	96	4	17	83	100	0	0	100	100	0	0	100	0	0	21	79	80	20	100	0	36	64	36	64	34	66	100	0	0	100
func	net/http/internal/ascii.Is	40029522	440	90	10	0	100
func	net/http/internal/httpcommon.CanonicalHeader	0023bd05	1200	100	0
func	net/http/internal/httpcommon.EncodeHeaders.func1	16ff9805	770	0	100	0	100	0	100	0	100	67	33	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	100	50	50	25	75	100	0	0	100
func	net/http/internal/httpcommon.EncodeHeaders.func3	244660c5	3200	100	0	0	100	0	0
func	net/http/internal/httpcommon.LowerHeader	0023bd05	3600	22	78
func	net/http/internal/httpcommon.asciiEqualFold	05b068f6	14000	94	6	100	0	100	0
func	net/http/internal/httpcommon.asciiToLower	001f727d	2800	100	0
func	net/http/internal/httpcommon.isASCIIPrint	c5a69d19	2800	91	9	0	100	0	100
func	net/http/internal/httpcommon.lower	dea2a181	1500	100	0	50	50
func	net/textproto.(*Reader).closeDot	b74c65b5	5500	100	0	0	0
func	net/textproto.(*Reader).readContinuedLineSlice	1e1fe72f	4600	0	100	0	100	19	81	0	100	100	0	100	0	76	24	0	100	100	0	100	0	100	0	0	0	0	0	0	0	0	0
func	net/textproto.(*Reader).readLineSlice	6498a962	5500	0	100	84	16	0	100	100	0	0	100	0	0
func	net/textproto.(*Reader).upcomingHeaderKeys	eabe35e2	890	0	100	100	0	100	0	0	100	19	81	100	0	0	100	0	100
func	net/textproto.CanonicalMIMEHeaderKey	27dce166	8100	92	8	100	0	16	84	0	100	100	0	16	84	91	9	0	100
func	net/textproto.MIMEHeader.Get	7e4de641	3300	12	88	100	0
func	net/textproto.TrimString	f09ea209	2700	100	0	0	100	100	0	0	100
func	net/textproto.canonicalMIMEHeaderKey	c3475339	3800	0	100	91	9	100	0	0	0	0	100	91	9	18	82	0	100	100	0	18	82	91	9	0	100	87	13
func	net/textproto.isASCIILetter	f6f5150d	3800	76	24
func	net/textproto.isASCIISpace	4f6150f3	5400	0	100	0	100	0	100
func	net/textproto.mustHaveFieldNameColon	002399b8	3800	0	100
func	net/textproto.readMIMEHeader	384d9bc8	890	100	0	0	100	100	0	0	100	0	100	0	0	19	81	100	0	100	0	93	7	100	0	0	100	100	0	0	100	100	0	100	0	0	100
func	net/textproto.trim	a5bbc7f7	3800	100	0	0	100	0	100	100	0	0	100	0	100
func	net/url.(*URL).EscapedPath	02da289d	2500	0	100	0	0	0	0	0	0	0	100
func	net/url.(*URL).setPath	651f554d	2500	0	100	100	0
func	net/url.Parse	7bbc42db	1600	0	100	100	0	0	0
func	net/url.Values.Encode	4432e323	810	0	100	67	33	67	33	50	50	50	50
func	net/url.Values.Get	03f26f33	1000	0	100
func	net/url.escape	e14655cc	9200	93	7	3	97	52	48	100	0	97	3	88	12	93	7	12	88	98	2	14	86	94	6	6	94	100	0	11	89
func	net/url.getScheme	b66f2678	2500	100	0	76	24	100	0	0	100	0	0	66	34	0	100	0	100	0	100	0	100	0	0	66	34	0	100
func	net/url.parse	db6014c0	2500	0	100	0	100	0	0	0	100	0	100	0	100	0	0	100	0	0	0	0	0	0	0	66	34	100	0	0	0	100	0	100	0	0	100	0	100	0	0	0	100
func	net/url.parseAuthority	d914479f	1600	100	0	0	100	100	0	0	0	0	0	0	0	0	0	0	0
func	net/url.parseHost	149dfe27	1600	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	50	50	0	100	0	0	0	0	0	0	100	0	0	100
func	net/url.parseQuery	9851acf9	1000	100	0	64	36	0	100	0	100	0	100	0	0	0	100	0	0
func	net/url.stringContainsCTLByte	8de61453	2500	98	2	0	100	0	100
func	net/url.unescape	8c2db9b0	9000	92	8	2	98	0	100	100	0	100	0	0	100	0	0	0	0	0	100	0	0	0	0	0	0	0	0	2	98	21	79	0	100	100	0	0	100	87	13	2	98	100	0	95	5	7	93	9	91
func	net/url.urlParamsWithinMax	cd162e69	1000	100	0	0	0	0	0	0	0
func	net/url.validOptionalPort	6915eae5	1700	0	100	0	100	83	17	0	100	0	100
func	os.(*File).readdir	d1b65133	30	0	100	100	0	100	0	0	100	100	0	8	92	0	100	49	51	100	0	0	100	100	0	0	100	100	0	0	100	100	0	7	93	4	96	4	96	0	100	0	100	100	0	0	100	0	100	0	0	0	0	0	100	0	0
func	os.readInt	002399b8	2200	0	100
func	os.readIntLE	a0bb3c81	2200	0	100	67	33	0	100	100	0
func	path.(*lazybuf).append	d955770e	30000	100	0	100	0	100	0
func	path.(*lazybuf).string	03f26f33	1700	100	0
func	path.Clean	f4bf348b	1700	0	100	50	50	81	19	39	61	0	100	0	100	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	28	72	33	67	21	79	74	26	95	5	90	10	0	100
func	path.Join	abf015cf	820	67	33	0	100	67	33	50	50	100	0	50	50
func	reflect.(*MapIter).Key	07c14c37	1300	100	0	0	100
func	reflect.(*MapIter).Next	7dce0fb3	1700	100	0	76	24	0	100
func	reflect.(*MapIter).Value	07c14c37	1300	100	0	0	100
func	reflect.(*abiSeq).stepsForValue	03f26f33	5200	88	12
func	reflect.(*rtype).AssignableTo	7a7ae98b	4400	0	100	14	86
func	reflect.(*rtype).Bits	1115ffd4	1100	0	100	0	100	0	100
func	reflect.(*rtype).Field	3cf0eea7	1200	0	100
func	reflect.(*rtype).FieldByName	3cf0eea7	3300	0	100
func	reflect.(*rtype).Implements	b74c65b5	12000	0	100	0	100
func	reflect.(*rtype).In	3cf0eea7	4600	0	100
func	reflect.(*rtype).IsVariadic	3cf0eea7	6900	0	100
func	reflect.(*rtype).MethodByName	844558d2	3600	0	100	92	8	86	14	33	67	100	0	100	0
func	reflect.(*rtype).Name	5d293612	6100	91	9	88	12	97	3	0	100	0	100	0	100
func	reflect.(*rtype).NumIn	3cf0eea7	6400	0	100
func	reflect.(*rtype).NumMethod	03f26f33	7000	18	82
func	reflect.(*rtype).NumOut	3cf0eea7	2800	0	100
func	reflect.(*rtype).String	3cf0eea7	6800	0	100
func	reflect.(*rtype).exportedMethods	03f26f33	6100	85	15
func	reflect.(*rtype).ptrTo	0c498b01	26000	90	10	97	3	100	0	100	0
func	reflect.(*structType).Field	8a1b83d8	4500	0	100	0	100	100	0	58	42	100	0
func	reflect.(*structType).FieldByName	6bd0274a	3300	100	0	100	0	20	80	0	100	0	0
func	reflect.MakeSlice	8f3264b3	2600	0	100	0	100	0	100	0	100
func	reflect.New	7a7ae98b	1100	0	100	100	0
func	reflect.TypeAssert[...]	c1cbeadf	26000	0	100	0	100	0	100	0	100	95	5	10	90	0	100	0	100
func	reflect.Value.Addr	03f26f33	22000	0	100
func	reflect.Value.Bool	3cf0eea7	3600	0	100
func	reflect.Value.CanInterface	03f26f33	26000	0	100
func	reflect.Value.Cap	03f26f33	2400	100	0
func	reflect.Value.Elem	a610684b	10000	12	88	100	0	100	0	16	84	100	0	0	0	1	99
func	reflect.Value.Field	8f2d8ee8	60000	0	100	0	100	93	7	0	100	0	100	0	0
func	reflect.Value.FieldByIndex	9aa3df8a	18000	100	0	0	0	0	0	0	0	0	0	0	0
func	reflect.Value.FieldByIndexErr	9aa3df8a	3300	100	0	0	0	0	0	0	0	0	0	0	0
func	reflect.Value.Float	7e4de641	3700	0	100	100	0
func	reflect.Value.Index	fc022092	17000	0	100	0	0	100	0	0	100	0	0	0	0
func	reflect.Value.Int	7a9ec2b3	7900	49	51	0	100	0	100	0	100	100	0
func	reflect.Value.IsNil	bf83a4b3	20000	0	100	0	100	17	83	71	29	0	100	0	100	49	51	30	70	100	0
func	reflect.Value.IsZero	5d459a01	1100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	100	0	100	36	64	0	100	0	100	0	100	100	0	0	100	0	100	100	0	100	0	0	0	0	0	0	0	0	0
func	reflect.Value.Len	03f26f33	18000	86	14
func	reflect.Value.MethodByName	32640dd1	3600	0	100	0	100	8	92
func	reflect.Value.NumMethod	b74c65b5	1200	0	100	0	100
func	reflect.Value.Set	3632bfff	3100	61	39	83	17	0	100
func	reflect.Value.SetFloat	7e4de641	1200	0	100	100	0
func	reflect.Value.SetInt	7a9ec2b3	2700	57	43	0	100	0	100	0	100	100	0
func	reflect.Value.SetLen	3bb2f7f9	2400	0	100
func	reflect.Value.SetUint	dd2c02c1	1500	0	100	0	100	0	100	100	0	0	0	0	0
func	reflect.Value.String	03f26f33	21000	100	0
func	reflect.Value.Type	651f554d	100000	100	0	100	0
func	reflect.Value.Uint	dd2c02c1	5300	0	100	0	100	0	100	73	27	100	0	0	0
func	reflect.Value.UnsafePointer	1e17efb3	5600	50	50	100	0	0	0	0	100	50	50	0	100	0	100	0	0	0	0	100	0	0	0
func	reflect.Value.assignTo	243ffef1	5900	0	100	68	32	100	0	0	100	0	0	0	100	100	0
func	reflect.Value.call	97feaeb2	2400	12	88	0	100	0	100	0	100	0	0	0	0	0	0	77	23	0	100	77	23	0	100	51	49	0	100	20	80	100	0	0	100	77	23	50	50	100	0	0	100	0	100	0	0	12	88	0	100	100	0	0	0	0	0	51	49	75	25	0	100	0	0	59	41	100	0	100	0	41	59	0	0	0	0	0	0	0	100	0	100	0	100	0	0	0	100	52	48	0	100	0	100	0	100	0	0	64	36	56	44	100	0	0	0	0	0
func	reflect.Value.grow	c5a69d19	1900	0	100	0	100	87	13
func	reflect.Value.lenNonSlice	dd2c02c1	2600	0	100	0	100	80	20	100	0	0	0	0	0
func	reflect.Value.pointer	052fa8d1	8400	0	100	100	0	89	11
func	reflect.ValueOf	03f26f33	7200	0	100
func	reflect.copyVal	001f727d	2700	0	100
func	reflect.deepValueEqual	e24b1535	16000	100	0	100	0	0	100	6	94	3	97	0	100	0	100	0	0	0	0	4	96	0	100	0	100	0	100	0	100	81	19	100	0	0	100	0	0	0	0	9	91	83	17	17	83	84	16	100	0	6	94	0	100	0	100	87	13	67	33	100	0	100	0	100	0	0	100	0	0	0	0	9	91	0	100	0	100	0	100	14	86	0	100	0	100	0	100	11	89	9	91	0	100	80	20	50	50	0	100	100	0	0	0	0	0
func	reflect.deepValueEqual.func1	255f5455	16000	9	91	100	0	5	95	5	95	0	100	64	36
func	reflect.deepValueEqual.func2	7e4de641	2000	23	77	11	89
func	reflect.directlyAssignable	12ed873f	10000	45	55	0	100	0	0	100	0	0	0	0	0
func	reflect.elem	3cf0eea7	11000	100	0
func	reflect.flag.mustBe	3cf0eea7	29000	0	100
func	reflect.flag.mustBeAssignable	651f554d	20000	0	100	0	100
func	reflect.flag.mustBeExported	b74c65b5	8800	0	100	0	100
func	reflect.flag.ro	3cf0eea7	25000	0	100
func	reflect.fnv1	002399b8	960	74	26
func	reflect.funcLayout	4cc4e201	2400	0	100	12	88	0	100	100	0	0	0	0	0
func	reflect.implements	47a4100d	17000	0	100	33	67	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	30	70	11	89	0	100	0	0	0	0	0	0	0	0	0	0	0	0
func	reflect.packEfaceData	c747eedf	11000	14	86	0	100	0	100	45	55
func	reflect.packIfaceValueIntoEmptyIface	03f26f33	1200	97	3
func	reflect.toType	03f26f33	28000	0	100
func	reflect.unpackEface	7a7ae98b	8400	0	100	13	87
func	reflect.valueInterface	425bad21	8700	0	100	78	22	0	100	0	100	0	100
func	regexp.(*Regexp).backtrack	3fcd7496	2300	0	100	0	100	0	0	0	100	0	0	0	0	100	0	97	3	1	99	83	17	51	49	8	92
func	regexp.(*Regexp).doExecute	9d7829e9	3800	43	57	100	0	6	94	33	67	100	0	95	5	100	0
func	regexp.(*Regexp).doOnePass	210e696e	1200	0	100	0	100	0	100	100	0	100	0	100	0	100	0	0	100	0	0	0	0	2	98	0	100	41	59	94	6	4	96	0	100	0	100	8	92	0	100	0	100	95	5	73	27	47	53	0	100	0	100	100	0	100	0	49	51	0	0	0	0
func	regexp.(*Regexp).expand	2f676127	1500	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	regexp.(*Regexp).replaceAll	c0b9ce69	310	0	100	0	100	100	0	17	83	0	100	100	0	0	0	0	100	0	100	0	100	0	100
func	regexp.(*Regexp).tryBacktrack	45e30fe2	20000	61	39	0	100	30	70	48	52	0	100	0	0	0	0	0	0	0	0	58	42	12	88	5	95	43	57	2	98	0	100	0	100	0	100	0	0	25	75	9	91	13	87	86	14	31	69	0	100	100	0	100	0	1	99	100	0	100	0	0	0	0	0	0	0	0	100	0	0	0	100	0	0
func	regexp.(*bitState).push	c8e3331f	30000	100	0	31	69	100	0
func	regexp.(*bitState).reset	c8435c06	2300	0	100	0	100	0	100	68	32	0	100	68	32
func	regexp.(*bitState).shouldVisit	3cf0eea7	47000	0	100
func	regexp.(*inputString).context	047336e1	10000	98	2	98	2
func	regexp.(*inputString).step	002399b8	90000	98	2
func	regexp.(*inputs).clear	9e1dd4c1	3600	0	100	0	100
func	regexp.(*inputs).init	9e1dd4c1	3600	0	100	0	100
func	regexp.(*machine).add	f227fe77	76000	0	100	4	96	0	100	0	100	21	79	0	100	36	64	32	68	0	100	24	76	100	0	0	100	80	20	84	16	0	100	100	0	88	12	100	0	88	12
func	regexp.(*machine).alloc	3bb2f7f9	36000	100	0
func	regexp.(*machine).match	621c505f	120	0	100	84	16	100	0	0	100	86	14	0	100	0	0	0	100	0	100	96	4	100	0	0	100	0	100	100	0	0	100	0	100	0	0	100	0
func	regexp.(*machine).step	8baf697f	35000	76	24	62	38	0	100	0	0	0	0	0	0	0	100	100	0	0	100	0	0	0	0	0	100	85	15	52	48	80	20	85	15	0	100	100	0	13	87	88	12
func	regexp.(*queueOnePass).contains	6c086ccb	3600	0	100	35	65
func	regexp.(*queueOnePass).insert	001f727d	2200	0	100
func	regexp.(*queueOnePass).insertNew	037afe8e	2200	0	100
func	regexp.cleanupOnePass	f21675dc	21	98	2	17	83	0	100	23	77	7	93	7	93	0	100	4	96	4	96	100	0	0	0	0	0
func	regexp.compileOnePass	a2f71575	30	0	100	28	72	0	100	100	0	3	97	0	100	98	2	17	83	0	100	0	100	0	100	5	95	50	50	100	0	0	100	0	0	100	0
func	regexp.lazyFlag.match	cad489b9	44000	0	100	0	100	0	0	0	0	5	95	0	100	5	95	0	100	0	0	0	0	1	99	0	100	1	99	32	68
func	regexp.makeOnePass	8742f0b1	21	0	100	3	97	100	0	100	0	98	2
func	regexp.makeOnePass.func1	4daf28dc	1400	0	100	12	88	0	100	100	0	0	100	0	0	87	13	87	13	100	0	0	100	15	85	0	100	57	43	18	82	53	47	19	81	0	100	29	71	10	90	0	100	0	100	0	0	0	0	74	26	100	0	0	100	0	100	0	0	67	33	0	0	0	0	0	0	0	0	0	0
func	regexp.newBitState	0023bd05	2300	100	0
func	regexp.newOnePassMachine	0023bd05	1200	100	0
func	regexp.onePassCopy	726b48cf	21	98	2	98	2	17	83	0	100	0	100	0	100	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0
func	regexp.onePassNext	6fd74246	11000	95	5	100	0
func	regexp/syntax.(*Inst).MatchRunePos	cf12cfcd	76000	0	100	54	46	0	100	100	0	58	42	3	97	0	100	0	0	0	0	10	90	43	57	48	52	88	12	3	97	19	81	100	0	92	8	57	43
func	regexp/syntax.(*parser).maybeConcat	9f656f9f	1000	12	88	30	70	10	90	0	100	0	100
func	regexp/syntax.IsWordChar	4098c481	82000	67	33	99	1	9	91	59	41	28	72	16	84
func	regexp/syntax.patchList.patch	651f554d	910	54	46	86	14
func	slices.BinarySearch[...]	f86c83bd	1400	94	6	46	54	100	0	8	92	0	100
func	slices.Grow[...]	40029522	2400	0	100	0	100
func	slices.Index[...]	08420c5c	990	91	9	0	100
func	slices.insertionSortCmpFunc[...]	c073a8b7	1900	70	30	94	6	77	23
func	slices.insertionSortOrdered[...]	c06f817c	1300	72	28	94	6	56	44
func	slices.order2CmpFunc[...]	002399b8	1300	48	52
func	slices.order2Ordered[...]	001f727d	3500	36	64
func	slices.partitionCmpFunc[...]	2f02e541	260	100	0	60	40	100	0	41	59	0	100	98	2	53	47	96	4	46	54	8	92
func	slices.partitionEqualOrdered[...]	361d3219	120	99	1	27	73	97	3	52	48	6	94
func	slices.partitionOrdered[...]	c5638f01	450	100	0	54	46	99	1	24	76	2	98	100	0	54	46	99	1	40	60	2	98
func	slices.pdqsortCmpFunc[...]	6d9f9f3b	1800	88	12	0	100	99	1	0	100	99	1	37	63	22	78	4	96	85	15	100	0	50	50
func	slices.pdqsortOrdered[...]	6d1edf16	1300	69	31	0	100	94	6	0	100	94	6	37	63	24	76	19	81	99	1	79	21	62	38
func	slices.rotateCmpFunc[...]	9cdfde13	1900	71	29	55	45
func	slices.swapRangeCmpFunc[...]	002399b8	6400	75	25
func	slices.symMergeCmpFunc[...]	98ea7f4e	3700	25	75	62	38	42	58	52	48	20	80	68	32	59	41	65	35	47	53	72	28	55	45	94	6	90	10	89	11	85	15	94	6	94	6
func	sort.insertionSort	c2c39900	1300	83	17	92	8	69	31
func	sort.insertionSort_func	8712bf4e	500	88	12	96	4	74	26
func	sort.order2	02738a01	5000	39	61
func	sort.order2_func	c6c2b04f	3500	36	64
func	sort.partition	f662aa01	790	100	0	65	35	100	0	29	71	2	98	99	1	52	48	99	1	37	63	3	97
func	sort.partitionEqual	76289511	130	99	1	26	74	97	3	47	53	6	94
func	sort.partitionEqual_func	f278c775	120	99	1	27	73	97	3	52	48	6	94
func	sort.partition_func	25568881	440	100	0	54	46	99	1	24	76	2	98	100	0	54	46	99	1	40	60	2	98
func	sort.pdqsort	b54db812	1300	57	43	0	100	95	5	0	100	95	5	41	59	24	76	17	83	84	16	84	16	56	44
func	sort.rotate_func	9cdfde13	1900	70	30	55	45
func	sort.swapRange_func	002399b8	6400	75	25
func	sort.symMerge_func	8f3b50d3	3800	27	73	62	38	45	55	53	47	22	78	68	32	58	42	66	34	46	54	72	28	54	46	95	5	92	8	91	9	89	11	95	5	95	5
func	strconv.Atoi	3cf0eea7	1400	11	89
func	strconv.IsPrint	654c8497	120000	100	0	100	0	100	0	67	33	100	0	100	0	94	6	0	100	0	100	0	100	0	100	0	100	0	100	0	100
func	strconv.ParseFloat	3cf0eea7	18000	0	100
func	strconv.ParseInt	3cf0eea7	18000	0	100
func	strconv.ParseUint	3cf0eea7	1600	0	100
func	strconv.appendEscapedRune	920f11de	120000	1	99	0	100	0	100	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	strconv.appendQuotedWith	c7ffb722	5900	0	100	95	5	100	0	0	100
func	strings.(*Builder).Grow	047336e1	9200	0	100	100	0
func	strings.(*Builder).copyCheck	b74c65b5	150000	7	93	0	100
func	strings.(*Reader).ReadByte	037afe8e	130000	2	98
func	strings.(*Reader).UnreadByte	f6f5150d	1500	0	100
func	strings.(*byteReplacer).Replace	719aba50	2200	92	8	0	100	0	0	100	0
func	strings.(*byteStringReplacer).Replace	e9f7a8aa	6500	52	48	67	33	23	77	77	23	16	84	49	51	97	3	5	95
func	strings.Count	4f6150f3	26000	0	100	100	0	33	67
func	strings.EqualFold	1548d59e	6900	85	15	0	100	100	0	0	100	0	100	100	0	0	100	0	0	0	0	0	0	0	100	0	0	0	100	44	56	73	27	3	97	0	100	0	0
func	strings.Fields	afe0c2a9	4600	98	2	0	100	100	0	0	100	98	2	88	12	82	18	4	96	0	100
func	strings.FieldsFunc	2d59890c	6500	98	2	26	74	59	41	22	78	20	80	87	13
func	strings.IndexAny	cbece6b5	8300	0	100	0	100	0	0	58	42	100	0	98	2	0	100	75	25	3	97
func	strings.IndexRune	f496d472	14000	100	0	100	0	0	100	0	0	0	0	100	0	27	73	100	0	100	0	0	0	0	0	0	0	0	0	0	0
func	strings.Join	d11e40c2	7100	16	84	30	70	100	0	0	100	89	11	0	100	88	12
func	strings.LastIndex	a0f6ca59	6500	0	100	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	strings.Lines.func1	4d7c5d5a	330	100	0	100	0	100	0
func	strings.Map	ee9a71ca	74	99	1	97	3	100	0	0	100	0	0	0	0	100	0	28	72	98	2	100	0	98	2
func	strings.Replace	40cc6447	6500	0	100	0	100	100	0	100	0	0	0	100	0	65	35	0	0
func	strings.ToLower	57681d9a	12000	95	5	0	100	48	52	74	26	99	1	22	78	98	2	75	25	5	95	67	33	98	2
func	strings.Trim	00c436a0	4600	0	100	0	100	0	100	0	0	100	0
func	strings.TrimSpace	ef2269e3	8000	89	11	0	100	21	79	100	0	0	100	100	0
func	strings.genSplit	8a95ce02	6900	0	100	0	100	100	0	0	100	22	78	0	100
func	strings.makeASCIISet	07ca9bb7	9300	73	27	0	100
func	strings.trimLeftASCII	3acb7985	4600	72	28	73	27
func	strings.trimRightASCII	3acb7985	4600	70	30	71	29
func	sync.(*Once).Do	001f727d	39000	99	1
func	sync.(*Pool).Get	d9b9bbf5	46000	11	89	8	92	1	99	96	4
func	sync.(*Pool).Put	7e4de641	46000	0	100	90	10
func	sync.(*Pool).pin	7a7f10c6	92000	0	100	100	0
func	sync.(*RWMutex).RLock	002399b8	3400	0	100
func	sync.(*RWMutex).RUnlock	002399b8	3400	0	100
func	sync.(*copyChecker).check	052fa8d1	3200	13	87	100	0	0	0
func	sync.(*poolChain).popHead	6150a31f	5000	92	8	97	3
func	sync.(*poolChain).pushHead	d85d4644	4600	0	100	100	0	0	0
func	sync.(*poolDequeue).popHead	d8d4b6e9	4800	3	97	100	0	0	100
func	sync.(*poolDequeue).pushHead	3632bfff	4600	0	100	0	100	0	100
func	sync/atomic.(*Value).Load	7e4de641	19000	42	58	0	100
func	sync/atomic.(*Value).Store	58969af1	4200	0	100	100	0	100	0	0	100	0	100
func	sync/atomic.b32	0023bd05	1300	58	42
func	syscall.SetNonblock	3eef1139	1100	0	100	0	100	50	50
func	syscall.errnoErr	a0bb3c81	1700	0	100	99	1	0	100	97	3
func	syscall.fcntl	3cf0eea7	2100	0	100
func	syscall.init.func1	2f0032f3	4	98	2	100	0	6	94	0	100
func	syscall.read	779cf5af	4400	100	0	38	62
func	syscall.write	779cf5af	2100	100	0	0	100
func	text/tabwriter.(*Writer).Write	ba58e344	340	100	0	74	26	4	96	0	100	2	98	2	98	19	81	28	72	54	46	12	88	91	9	0	100	1	99	0	100	0	100	0	100	0	100	3	97	100	0	0	100
func	text/tabwriter.(*Writer).addLine	e03c9684	2900	99	1	72	28	100	0	47	53
func	text/tabwriter.(*Writer).flushNoDefers	779cf5af	1100	0	100	0	0
func	text/tabwriter.(*Writer).format	6da130bb	2300	60	40	65	35	86	14	21	79	49	51	31	69	100	0	0	100	100	0
func	text/tabwriter.(*Writer).write0	7bbc42db	12000	0	100	0	0	0	100
func	text/tabwriter.(*Writer).writeLines	991af834	3500	46	54	60	40	58	42	0	100	44	56	91	9	100	0	32	68	0	0	38	62
func	text/tabwriter.(*Writer).writeN	3bb2f7f9	2500	64	36
func	text/tabwriter.(*Writer).writePadding	52018858	2500	0	100	69	31	0	100	0	100
func	text/template.(*state).evalArg	9c2328f0	1300	0	100	0	100	0	0	52	48	0	100	39	61	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	0	65	35	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0
func	text/template.(*state).evalCall	f07e3295	2700	100	0	36	64	80	20	0	100	0	100	0	100	25	75	44	56	0	100	80	20	31	69	100	0	20	80	100	0	77	23	7	93	28	72	100	0	0	100	16	84	0	100	0	0	0	100
func	text/template.(*state).evalCall.func1	03f26f33	2400	0	100
func	text/template.(*state).evalCommand	2bc09f61	6100	34	66	0	100	60	40	0	100	19	81	0	100	100	0	0	0	0	0	0	0
func	text/template.(*state).evalField	52cf75e5	3600	100	0	0	100	0	0	100	0	100	0	100	0	8	92	0	100	100	0	100	0	100	0	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	text/template.(*state).evalFieldChain	002399b8	2700	25	75
func	text/template.(*state).evalFunction	0023bd05	2400	100	0
func	text/template.(*state).evalPipeline	362fd6b3	4300	0	100	58	42	0	100	0	0	0	100	0	100
func	text/template.(*state).notAFunction	3acb7985	1600	0	100	100	0
func	text/template.(*state).printValue	4144d223	3200	100	0	0	100
func	text/template.(*state).validateType	67ee5709	2700	100	0	0	0	0	0	30	70	100	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	text/template.(*state).walk	5b6f8456	12000	0	100	30	70	91	9	100	0	100	0	0	100	0	0	0	100	0	0	0	100	0	0	4	96	100	0	26	74	100	0	83	17	5	95	100	0	0	100	0	0	100	0	100	0	0	100
func	text/template.(*state).walkRange	6d74927b	300	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	100	0	0	0	0	0	0	0	100	100	0	0	100	84	16	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	text/template.(*state).walkRange.func2	4d93ce79	1600	19	81	0	100	0	0	19	81	0	100
func	text/template.(*state).walkRange.func2.1	9e1dd4c1	1600	0	100	0	0
func	text/template.findFunction	91e9f441	2400	100	0	100	0	72	28	100	0
func	text/template.goodFunc	a0bb3c81	2800	91	9	100	0	100	0	0	0
func	text/template.goodName	7fce2718	55	0	100	96	4	11	89	0	100	100	0	100	0	0	0
func	text/template.indirect	4b8e543d	3900	2	98	0	100	0	100
func	text/template.indirectInterface	614c5897	1900	100	0	0	0
func	text/template.isMissing	001f727d	10000	100	0
func	text/template.isTrue	0159e0bd	1100	100	0	0	100	0	100	0	100	0	100	74	26	0	100	0	100	0	100	0	100	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	text/template.printableValue	fb2ee1f3	3200	0	100	100	0	0	100	0	100	39	61	0	100	0	100	0	100	0	100
func	text/template.safeCall	7a7ae98b	2400	10	90	100	0
func	text/template.safeCall.func1	6150a31f	2400	0	100	0	0
func	text/template/parse.(*Tree).next	3bb2f7f9	1600	72	28
func	text/template/parse.(*Tree).nextNonSpace	3cf0eea7	1300	97	3
func	text/template/parse.(*lexer).next	6fd74246	2000	0	100	0	100
func	text/template/parse.isAlphaNumeric	7a7ae98b	1000	0	100	80	20
func	text/template/parse.isSpace	4f6150f3	1500	28	72	0	100	0	100
func	time.(*Location).get	7e4de641	28000	17	83	46	54
func	time.(*Location).lookup	8490cc9e	17000	47	53	100	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	time.(*Time).addSec	de7bdc2d	21000	6	94	100	0	100	0	100	0	0	0
func	time.(*Time).sec	3cf0eea7	71000	10	90
func	time.(*Time).setLoc	03f26f33	30000	48	52
func	time.(*Time).stripMono	3cf0eea7	41000	10	90
func	time.Date	1d94646b	13000	0	100	36	64	0	100	0	100
func	time.Duration.format	17d44626	6600	0	100	6	94	0	100	3	97	89	11	100	0	100	0	0	100
func	time.FixedZone	4afde941	4600	100	0	100	0	100	0	100	0
func	time.Month.String	dea2a181	2400	100	0	100	0
func	time.Now	b74c65b5	9000	0	100	0	100
func	time.Parse	4b929ec5	6200	25	75	33	67	100	0
func	time.ParseDuration	22ca9ce2	6200	100	0	0	100	0	100	0	100	0	100	75	25	0	100	100	0	100	0	0	100	100	0	17	83	100	0	0	0	83	17	0	100	100	0	40	60	0	100	100	0	0	100	17	83	0	100	0	100	0	100	0	100
func	time.Time.Add	697c9ebd	17000	19	81	0	100	7	93	33	67	0	100	67	33	0	100
func	time.Time.AppendFormat	7e4de641	10000	15	85	54	46
func	time.Time.Equal	651f554d	7000	0	100	100	0
func	time.Time.Format	002399b8	6600	100	0
func	time.Time.In	03f26f33	6200	0	100
func	time.Time.IsZero	03f26f33	9100	66	34
func	time.Time.Location	03f26f33	6900	33	67
func	time.Time.Round	e7ccfef1	3100	100	0	98	2
func	time.Time.Sub	c85e2ca7	6600	0	100	100	0	0	0
func	time.Time.Truncate	f6f5150d	7700	0	100
func	time.Time.absSec	b23d912c	16000	22	78	25	75	78	22	100	0	100	0	100	0
func	time.Time.appendFormat	2c6f64ec	3900	90	10	86	14	3	97	14	86	100	0	100	0	0	100	66	34	22	78	0	100	0	0	14	86	10	90	0	100	0	100	7	93	12	88	0	100	0	100	0	100	0	0	23	77	0	100	0	0	0	0	0	100	29	71	0	100	0	0	0	100	0	0	0	100	42	58	0	100	72	28	0	100	0	0	0	100	0	0	0	100	0	100	0	100	0	100	0	100	100	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	100	0	100	0	100	100	0	100	0	0	100	0	100	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	time.Time.appendFormatRFC3339	00a79cca	6700	77	23	54	46	0	100
func	time.Time.locabs	b23d912c	11000	13	87	33	67	87	13	100	0	100	0	100	0
func	time.Unix	f1ac74c2	5000	0	100	14	86	0	100
func	time.Until	614c5897	1200	67	33	0	100
func	time.Weekday.String	dea2a181	2400	100	0	100	0
func	time.absYday.janFeb	037afe8e	19000	43	57
func	time.appendInt	02e0f3e7	75000	0	100	79	21	100	0	69	31	100	0	0	100	90	10	9	91	100	0	89	11	100	0
func	time.appendNano	c0a970e6	5100	100	0	0	100	5	95	0	100	100	0	100	0	80	20	100	0	0	100
func	time.atoi[...]	923e55fb	4900	100	0	0	100	0	100	0	100	0	100	0	100
func	time.commaOrPeriod	03f26f33	3300	54	46
func	time.cutspace	3e9e763b	19000	75	25	67	33
func	time.dateToAbsDays	002399b8	13000	16	84
func	time.daysIn	7a7ae98b	6600	7	93	12	88
func	time.div	de1fceb7	7700	0	100	0	0	20	80	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	0
func	time.fmtFrac	b97d236e	6600	90	10	12	88	18	82	53	47
func	time.fmtInt	b60e6f07	19000	1	99	66	34
func	time.getnum	79ff5d85	19000	100	0	100	0	0	0
func	time.isDigit[...]	dea2a181	47000	0	100	97	3
func	time.leadingFraction	d48ab6ed	3100	100	0	0	100	26	74	0	100	0	100	0	100
func	time.leadingInt[...]	6cd2b619	23000	94	6	4	96	23	77	0	100	0	100
func	time.lookup	f1a84d87	3100	100	0	100	0	18	82
func	time.match	7ac02019	17000	89	11	58	42	100	0	0	0	0	0
func	time.nextStdChunk	909bb4df	53000	96	4	4	96	100	0	100	0	100	0	0	100	0	100	5	95	83	17	100	0	100	0	0	100	0	100	0	0	27	73	100	0	100	0	100	0	0	0	0	0	0	0	11	89	100	0	100	0	12	88	100	0	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	100	0	100	0	0	0	0	0	100	0	0	0	0	18	82	67	33	0	100	67	33	0	100	100	0	33	67	100	0	0	100	100	0	0	100	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	9	91	100	0	0	100	0	100	0	0	0	0	0	0	0	0
func	time.norm	07ca9bb7	64000	0	100	0	100
func	time.parse	79ba0f66	3100	0	100	13	87	0	100	0	100	0	0	0	100	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100	0	100	0	100	0	100	50	50	0	100	0	0	0	0	0	100	0	0	0	0	0	0	0	100	0	0	0	0	0	0	14	86	0	100	100	0	8	92	0	100	0	100	9	91	100	0	0	100	0	100	10	90	0	100	0	100	0	100	22	78	0	100	0	0	0	0	0	100	0	100	0	0	0	0	0	0	0	0	29	71	0	100	0	100	0	100	0	100	0	0	0	0	0	100	40	60	0	100	0	100	0	100	67	33	0	100	0	100	0	100	50	50	0	100	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	100	0	100	0	100	0	100	0	100	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	100	0	100	0	0	0	0	0	100	0	100	0	0	0	100	0	100	0	0	0	0	0	0	0	100	0	100	0	0	0	100	100	0	100	0	0	100	0	100	0	100	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	100	0	100
func	time.parseNanoseconds[...]	2e934d8b	1800	100	0	0	100	0	100	0	100	86	14
func	time.parseRFC3339[...]	2e59123e	3600	0	100	100	0	100	0	100	0	100	0	100	0	100	0	94	6	53	47	100	0	100	0	65	35	87	13	0	100	0	100	100	0	0	100	100	0	100	0	0	100	0	100
func	time.parseRFC3339[...].func1	65b61bf8	28000	69	31	0	100	0	100	0	100	0	100
func	time.separator	03f26f33	4900	100	0
func	time.skip	fd27711d	25000	45	55	46	54	100	0	0	100	0	100	0	100
func	time.startsWithLowerCase	71508c1b	7800	0	100	0	100
func	time.stdFracSecond	03f26f33	5100	100	0
func	unicode.Is	8bf16caa	21000	100	0	100	0	0	0	0	0
func	unicode.IsGraphic	f6f5150d	4400	100	0
func	unicode.IsLetter	f6f5150d	210000	100	0
func	unicode.IsSpace	82c9820d	140000	100	0	0	100	2	98	0	100	0	100	0	100	8	92	0	100	0	100
func	unicode.SimpleFold	470ec572	94000	0	100	0	100	86	14	87	13	43	57	100	0	100	0	0	0	0	0
func	unicode.ToLower	eca6a38d	3800	98	2	59	41	6	94
func	unicode.is16	a850f037	21000	0	100	100	0	100	0	0	100	26	74	100	0	94	6	51	49	17	83	61	39	54	46
func	unicode/utf8.AppendRune	f6f5150d	120000	100	0
func	unicode/utf8.DecodeLastRuneInString	cc98cfe4	11000	0	100	100	0	100	0	53	47	0	100	0	100
func	unicode/utf8.DecodeRune	047336e1	120000	100	0	100	0
func	unicode/utf8.DecodeRuneInString	61507fd2	310000	100	0	100	0
func	unicode/utf8.RuneCount	07ca9bb7	11000	88	12	1	99
func	unicode/utf8.RuneCountInString	002399b8	3400	94	6
func	unicode/utf8.RuneLen	c479f8f8	21000	0	100	100	0	100	0	0	0	0	0	0	0	0	0
func	unicode/utf8.ValidRune	3364f9a1	33000	100	0	100	0	0	0	0	0
func	unicode/utf8.ValidString	b2abb5bd	550	85	15	100	0	9	91	100	0	2	98	100	0	3	97	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	vendor/golang.org/x/net/http/httpguts.HeaderValuesContainsToken	046f0fa6	2000	0	100	0	0
func	vendor/golang.org/x/net/http/httpguts.IsTokenRune	002399b8	35000	100	0
func	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldName	d586c4e0	8200	0	100	89	11	100	0
func	vendor/golang.org/x/net/http/httpguts.ValidHeaderFieldValue	89925778	9900	92	8	0	100	0	0
func	vendor/golang.org/x/net/http/httpguts.ValidHostHeader	04735a2e	1300	94	6	100	0
func	vendor/golang.org/x/net/http/httpguts.isASCII	07ca9bb7	830	94	6	0	100
func	vendor/golang.org/x/net/http/httpguts.isCTL	002399b8	110000	0	100
func	vendor/golang.org/x/net/http2/hpack.(*Decoder).Write	9814fc1b	770	0	100	100	0	86	14	0	100	0	0	0	0	0	100
func	vendor/golang.org/x/net/http2/hpack.(*Decoder).at	f473ef1f	4800	0	100	30	70	0	100
func	vendor/golang.org/x/net/http2/hpack.(*Decoder).callEmit	1f30659f	4800	100	0	0	100	0	100	100	0
func	vendor/golang.org/x/net/http2/hpack.(*Decoder).parseFieldIndexed	6150a31f	4000	0	100	100	0
func	vendor/golang.org/x/net/http2/hpack.(*Decoder).parseHeaderFieldRepr	08a86827	4800	84	16	100	0	0	0	0	0	0	0
func	vendor/golang.org/x/net/http2/hpack.(*Encoder).WriteField	38342a94	4800	0	100	0	0	84	16	100	0	0	100	100	0	0	100
func	vendor/golang.org/x/net/http2/hpack.(*Encoder).searchTable	7c5de635	4800	22	78	80	20	51	49	100	0
func	vendor/golang.org/x/net/http2/hpack.(*dynamicTable).evict	3acfa0c0	1500	50	50	100	0
func	vendor/golang.org/x/net/http2/hpack.(*headerFieldTable).evictOldest	3b63b660	1500	0	100	50	50	5	95	100	0	50	50	0	100
func	vendor/golang.org/x/net/http2/hpack.(*headerFieldTable).idToIndex	249e7b1b	8100	0	100	46	54
func	vendor/golang.org/x/net/http2/hpack.(*headerFieldTable).search	244660c5	8500	0	100	47	53	91	9
func	vendor/golang.org/x/net/http2/hpack.AppendHuffmanString	55f1be83	680	91	9	12	88	92	8	3	97	9	91	31	69	29	71
func	vendor/golang.org/x/net/http2/hpack.HeaderField.IsPseudo	3cf0eea7	12000	100	0
func	vendor/golang.org/x/net/http2/hpack.HuffmanEncodeLength	002399b8	760	90	10
func	vendor/golang.org/x/net/http2/hpack.appendVarInt	07ca9bb7	5500	83	17	0	100
func	vendor/golang.org/x/net/http2/hpack.huffmanDecode	62912a09	680	89	11	57	43	0	100	99	1	100	0	0	100	94	6	0	100	5	95	75	25	100	0	0	100	0	100	0	100
func	vendor/golang.org/x/net/http2/hpack.readVarInt	5f83e523	5500	0	100	0	100	0	100	100	0	83	17	100	0	100	0	0	0
func	vendor/golang.org/x/net/idna.(*Profile).process	a31f11d8	390	0	100	0	100	0	0	0	0	100	0	0	100	0	0	20	80	0	100	0	0	0	0	0	0	0	0	100	0	20	80	100	0	0	0	0	100	0	0	0	0	0	0	100	0	0	100	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	100	0
func	vendor/golang.org/x/net/idna.(*Profile).validateLabel	28ea0475	1500	0	100	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	100	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0	0
func	vendor/golang.org/x/net/idna.(*labelIter).label	651f554d	3100	0	100	25	75
func	vendor/golang.org/x/net/idna.(*labelIter).next	f00275a8	3100	0	100	0	0	0	0	0	0	25	75	0	100
func	vendor/golang.org/x/net/idna.ascii	07ca9bb7	1500	60	40	0	100
end
