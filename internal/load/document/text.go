package document

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// encodingOf follows YAML's rule: the byte order mark, or else the zero of an ASCII first character.
func encodingOf(data []byte) encoding.Encoding {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\xfe\xff") || starts("\x00"):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case starts("\xff\xfe") || len(data) > 1 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return unicode.UTF8
}

// ToUTF8 decodes Unicode text, and drops its byte order mark. It isn't intact if a broken character became U+FFFD.
func ToUTF8(data []byte) (text []byte, intact bool) {
	codec := encodingOf(data)
	text, _ = codec.NewDecoder().Bytes(data) // These encodings replace what is broken, and never fail.
	again, _ := codec.NewEncoder().Bytes(text)
	return bytes.TrimLeft(text, "\uFEFF"), bytes.Equal(again, data)
}

// Normal returns a file's text as it is read: in UTF-8, with \n at the end of each line.
func Normal(data []byte) string {
	var source Source
	_ = source.decode(data) // Reading it reports that.
	return source.Text
}

// SavedLike undoes [Normal]: it gives a text the encoding, the byte order mark and the line ends of a file.
func SavedLike(file []byte, text string) []byte {
	codec := encodingOf(file)
	old, _ := codec.NewDecoder().Bytes(file)
	if bytes.HasPrefix(old, []byte("\uFEFF")) {
		text = "\uFEFF" + text
	}
	if 2*bytes.Count(old, []byte("\r\n")) > bytes.Count(old, []byte("\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	saved, _ := codec.NewEncoder().Bytes([]byte(text))
	return saved
}

// decode sets the text from a file's bytes, with any line ends.
func (s *Source) decode(data []byte) *Problem {
	text, intact := ToUTF8(data)
	s.Text = strings.TrimRight(string(text), "\x1a") // DOS tools end a file with Ctrl-Z.
	if strings.Contains(s.Text, "\r") {
		s.Text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(s.Text)
	}
	for offset, letter := range s.Text {
		switch {
		case letter == utf8.RuneError && !intact:
			return s.problemAt(offset, "this is not Unicode text; save the file as UTF-8")
		case letter < ' ' && letter != '\n' && letter != '\t':
			return s.problemAt(offset, fmt.Sprintf("the control character %U has no place in a text file", letter))
		}
	}
	return nil
}
