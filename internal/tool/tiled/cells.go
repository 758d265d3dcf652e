package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"

	"github.com/fraysim/fray/internal/load/spelling"
)

// tileID is what Tiled calls a global tile ID. 0 is an empty cell.
type tileID uint32

const (
	flipFlags = 0xf000_0000 // two flips and two rotations, which change only the picture
	idBytes   = 4
)

var errTooLong = errors.New("more cells than it should")

// cellReader decodes the cells of layers and chunks. It never unpacks much more than their size calls for.
// It keeps its decompressors, since making one costs more than reading a chunk.
type cellReader struct {
	gzip gzip.Reader
	zlib io.Reader
	zstd *zstd.Decoder
}

func newCellReader() (*cellReader, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	return &cellReader{zstd: decoder}, err
}

// read returns the tiles of a patch, row by row.
func (r *cellReader) read(from patch) (tiles []tileID, err error) {
	count := from.Dx() * from.Dy()
	switch encoding := from.layer.attributes["encoding"]; encoding {
	case "", "csv":
		tiles, err = readCSV(from, count)
	case "base64":
		tiles, err = r.readBase64(from, count)
	default:
		err = fmt.Errorf("its encoding is %s, not csv or base64", spelling.Quote(encoding))
	}
	if errors.Is(err, errTooLong) {
		return nil, fmt.Errorf("its data holds more than its %d by %d cells", from.Dx(), from.Dy())
	} else if err == nil && len(tiles) < count {
		return nil, fmt.Errorf("its data holds only %d of its %d by %d cells", len(tiles), from.Dx(), from.Dy())
	}
	return tiles, err
}

func readCSV(from patch, count int) ([]tileID, error) {
	tiles := make([]tileID, 0, count)
	for rest := bytes.TrimSpace(from.cells); len(rest) > 0; {
		if len(tiles) == count {
			return nil, errTooLong
		}
		var field []byte
		field, rest, _ = bytes.Cut(rest, []byte(","))
		field = bytes.TrimSpace(field)
		id, isWhole := wholeNumber(string(field))
		if !isWhole || id < 0 || id > math.MaxUint32 {
			return nil, fmt.Errorf("cell %v is %s, not a tile's number", from.cell(len(tiles)), spelling.Quote(string(field)))
		}
		tiles = append(tiles, tileID(id)&^flipFlags)
	}
	return tiles, nil
}

func (r *cellReader) readBase64(from patch, count int) ([]tileID, error) {
	packed, err := base64.StdEncoding.AppendDecode(nil, bytes.Map(dropSpace, from.cells))
	if err != nil {
		return nil, errors.New("its data is not base64")
	}
	data, err := r.unpack(packed, from.layer.attributes["compression"], count*idBytes)
	if err != nil {
		return nil, err
	}
	if len(data) > count*idBytes {
		return nil, errTooLong
	}
	tiles := make([]tileID, len(data)/idBytes)
	for index := range tiles {
		tiles[index] = tileID(binary.LittleEndian.Uint32(data[index*idBytes:]) &^ flipFlags)
	}
	return tiles, nil
}

func dropSpace(letter rune) rune {
	if letter <= ' ' {
		return -1
	}
	return letter
}

// unpack stops just past a size.
func (r *cellReader) unpack(packed []byte, compression string, size int) (data []byte, err error) {
	var stream io.Reader
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		stream, err = &r.gzip, r.gzip.Reset(bytes.NewReader(packed))
	case "zlib":
		if used, isUsed := r.zlib.(zlib.Resetter); isUsed {
			err = used.Reset(bytes.NewReader(packed), nil)
		} else {
			r.zlib, err = zlib.NewReader(bytes.NewReader(packed))
		}
		stream = r.zlib
	case "zstd":
		if data, err = r.zstd.DecodeAll(packed, make([]byte, 0, size)); errors.Is(err, zstd.ErrDecoderSizeExceeded) {
			return nil, errTooLong
		}
	default:
		return nil, fmt.Errorf("its compression is %s, not gzip, zlib or zstd", spelling.Quote(compression))
	}
	if err == nil && stream != nil {
		data, err = io.ReadAll(io.LimitReader(stream, int64(size)+1))
	}
	if err != nil {
		return nil, fmt.Errorf("its %s data is damaged: %w", compression, err)
	}
	return data, nil
}
