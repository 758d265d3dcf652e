package document

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\uFEFF"

// decode sets the text from bytes in any Unicode encoding, with any line ends.
func (s *Source) decode(data []byte) *Problem {
	text := strings.TrimLeft(ToUTF8(data), byteOrderMark)
	text = strings.TrimRight(text, "\x1a") // DOS tools end a file with Ctrl-Z.
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	s.Text = text
	for offset, letter := range text {
		switch {
		case letter == utf8.RuneError && !strings.HasPrefix(text[offset:], string(utf8.RuneError)):
			return s.problemAt(offset, "this is not Unicode text; save the file as UTF-8")
		case letter < ' ' && letter != '\n' && letter != '\t':
			return s.problemAt(offset, fmt.Sprintf("the control character %U has no place in a text file", letter))
		}
	}
	return nil
}

// ToUTF8 converts text from any Unicode encoding, and keeps its byte order mark. It tells encodings apart as
// YAML does: by that mark, else by the zeros of an ASCII first character.
func ToUTF8(data []byte) string {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case len(data) < 2:
		return string(data)
	case starts("\x00\x00\xfe\xff"):
		return fromUTF32(data, binary.BigEndian)
	case starts("\xff\xfe\x00\x00"):
		return fromUTF32(data, binary.LittleEndian)
	case starts("\xfe\xff") || data[0] == 0:
		return fromUTF16(data, binary.BigEndian)
	case starts("\xff\xfe") || data[1] == 0:
		return fromUTF16(data, binary.LittleEndian)
	}
	return string(data)
}

// invalid marks a broken or cut character, so that decode reports its place.
const invalid = 0xff

func fromUTF16(data []byte, order binary.ByteOrder) string {
	text := make([]byte, 0, len(data)/2)
	for ; len(data) >= 2; data = data[2:] {
		letter := rune(order.Uint16(data))
		if utf16.IsSurrogate(letter) {
			if len(data) < 4 {
				break
			}
			if letter = utf16.DecodeRune(letter, rune(order.Uint16(data[2:]))); letter == utf8.RuneError {
				break
			}
			data = data[2:]
		}
		text = utf8.AppendRune(text, letter)
	}
	if len(data) > 0 {
		text = append(text, invalid)
	}
	return string(text)
}

func fromUTF32(data []byte, order binary.ByteOrder) string {
	text := make([]byte, 0, len(data)/4)
	for ; len(data) >= 4 && utf8.ValidRune(rune(order.Uint32(data))); data = data[4:] {
		text = utf8.AppendRune(text, rune(order.Uint32(data)))
	}
	if len(data) > 0 {
		text = append(text, invalid)
	}
	return string(text)
}
