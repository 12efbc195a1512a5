package store

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"
)

// keyPrefix keeps our keys apart from those of other pages on the same host.
const keyPrefix = "trifuse/"

var errForbidden = errors.New("the browser does not let this page store anything")

// browser is a medium in local storage, with a key for each file. The
// browser makes each single write atomic, also between tabs.
type browser struct{ storage js.Value }

func defaultMedium() (Medium, error) {
	// Merely reading the property throws where storage is forbidden, and Go
	// can catch that only in a call.
	storage, err := call(js.Global().Get("Reflect"), "get", js.Global(), "localStorage")
	if err != nil || !storage.Truthy() {
		return nil, errForbidden
	}
	return browser{storage}, nil
}

// call calls a JavaScript method, and returns what it throws as an error.
func call(object js.Value, method string, args ...any) (result js.Value, err error) {
	defer func() {
		cause := recover()
		thrown, ok := cause.(js.Error)
		switch {
		case cause == nil:
		case !ok || thrown.Type() != js.TypeObject:
			err = fmt.Errorf("the browser's storage failed in %s", method)
		case thrown.Get("name").String() == "QuotaExceededError":
			err = ErrFull
		case thrown.Get("name").String() == "SecurityError":
			err = errForbidden
		default:
			err = thrown
		}
	}()
	return object.Call(method, args...), nil
}

func (b browser) Read(file string) ([]byte, error) {
	value, err := call(b.storage, "getItem", keyPrefix+file)
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, ErrNotFound
	}
	return []byte(value.String()), nil
}

func (b browser) Write(file string, data []byte) error {
	_, err := call(b.storage, "setItem", keyPrefix+file, string(data))
	return err
}

func (b browser) Rename(from, to string) error {
	data, err := b.Read(from)
	if err != nil {
		return err
	}
	// Removing comes first because there may be no room for two copies.
	if err := b.Remove(from); err != nil {
		return err
	}
	if err := b.Write(to, data); err != nil {
		_ = b.Write(from, data) // It fitted a moment ago.
		return err
	}
	return nil
}

func (b browser) Remove(file string) error {
	_, err := call(b.storage, "removeItem", keyPrefix+file)
	return err
}

func (b browser) List(folder string) ([]string, error) {
	var files []string
	for i := 0; ; i++ {
		key, err := call(b.storage, "key", i)
		if err != nil || key.IsNull() {
			return files, err
		}
		if file, ok := strings.CutPrefix(key.String(), keyPrefix); ok && within(folder, file) {
			files = append(files, file)
		}
	}
}

func (b browser) Lock() (func(), error) { return func() {}, nil }

func (b browser) Place(file string) string { return placeIn("this browser's local storage", file) }
