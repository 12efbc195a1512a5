package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"trifuse/game/internal/text"
)

// MaxSize is the size in bytes of the largest document.
const MaxSize = text.FileLimit

// The ways in which a document can be unusable. Each reads as the rest of a
// sentence that starts with the file's name.
var (
	ErrCutShort   = errors.New("is cut short")
	ErrGarbled    = errors.New("is damaged")
	ErrImpossible = errors.New("holds impossible values")
	ErrNewer      = errors.New("is from a newer version of Trifuse")
	ErrTooLarge   = errors.New("is over the limit of 64 MB")
)

// ErrNotFound reports that there is no such document.
var ErrNotFound = fs.ErrNotExist

// Normalize undoes what a text editor may do to a document, such as adding a
// byte-order mark or saving it as UTF-16.
func Normalize(data []byte) []byte {
	if len(data) > MaxSize || bytes.HasPrefix(data, []byte("{")) && utf8.Valid(data) {
		return data
	}
	return []byte(text.Decode(data))
}

// Check makes sure that data is one whole JSON object, in a format no newer
// than newest. It returns the format, which is 0 if the object names none.
func Check(data []byte, newest int) (int, error) {
	if len(data) > MaxSize {
		return 0, ErrTooLarge
	}
	var header struct {
		Format int `json:"format"`
	}
	err := json.Unmarshal(data, &header)
	var syntax *json.SyntaxError
	switch {
	case errors.As(err, &syntax) && endsEarly(data):
		return 0, ErrCutShort
	case syntax != nil:
		return 0, fmt.Errorf("%w: line %d: %w", ErrGarbled, 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	case !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")):
		return 0, fmt.Errorf("%w: it is not a JSON object", ErrGarbled)
	case err != nil:
		return 0, Impossible(err)
	case header.Format < 0:
		return 0, fmt.Errorf("%w: format %d", ErrImpossible, header.Format)
	case header.Format > newest:
		return header.Format, fmt.Errorf("%w (format %d; this version reads up to %d)", ErrNewer, header.Format, newest)
	}
	return header.Format, nil
}

// endsEarly reports whether data is the start of a JSON value. A power cut
// can leave zeros in place of a file's end.
func endsEarly(data []byte) bool {
	err := json.NewDecoder(bytes.NewReader(bytes.TrimRight(data, "\x00 \r\n"))).Decode(&struct{}{})
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// Decode checks data as [Check] does, insists on a format number, and
// unmarshals it into v.
func Decode(data []byte, newest int, v any) error {
	data = Normalize(data)
	format, err := Check(data, newest)
	if err != nil {
		return err
	}
	if format == 0 {
		return fmt.Errorf("%w: it has no format number", ErrGarbled)
	}
	return Impossible(json.Unmarshal(data, v))
}

// Impossible marks a decoder's complaint as [ErrImpossible], unless it is nil
// or already says what is wrong with the document.
func Impossible(err error) error {
	var mismatch *json.UnmarshalTypeError
	switch {
	case err == nil, isDamage(err), errors.Is(err, ErrNewer), errors.As(err, &refusal{}):
		return err
	case errors.As(err, &mismatch) && mismatch.Field != "":
		return fmt.Errorf("%w: %q cannot be %s", ErrImpossible, mismatch.Field, mismatch.Value)
	}
	return fmt.Errorf("%w: %w", ErrImpossible, err)
}

// Refuse marks a decoder's complaint about a document that is sound but does
// not suit, such as another adventure's save. Such a file is not set aside.
func Refuse(err error) error { return refusal{err} }

type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

func isDamage(err error) bool {
	if errors.As(err, &refusal{}) {
		return false
	}
	return errors.Is(err, ErrCutShort) || errors.Is(err, ErrGarbled) ||
		errors.Is(err, ErrImpossible) || errors.Is(err, ErrTooLarge)
}
