package page

import "syscall/js"

const (
	// largestFile is one byte past the largest file that the game reads: enough
	// for its readers to refuse a longer one, without holding all of it.
	largestFile = 64<<20 + 1

	// downloadMillis is how long the browser has to start a download.
	downloadMillis = 60_000
)

var picked func(name string, data []byte)

// Download offers data to the player as a file.
func Download(name string, data []byte) {
	bytes := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	urls := window.Get("URL")
	url := urls.Call("createObjectURL", window.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"}))

	link := document.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), downloadMillis)
}

// PickFile asks the player for a file, and calls open with it unless they
// cancel. A file that cannot be read comes without data. Browsers allow this
// only just after a click, a tap or a key.
func PickFile(open func(name string, data []byte)) {
	picked = open
	picker := element("picker")
	picker.Set("value", "") // Else choosing the same file again is no change.
	picker.Call("click")
}

func watchPicker() {
	picker, reader := element("picker"), window.Get("FileReader").New()
	var name string
	listen(picker, "change", func(js.Value) {
		if file := picker.Get("files").Index(0); file.Truthy() && !isReading(reader) {
			name = file.Get("name").String()
			reader.Call("readAsArrayBuffer", file.Call("slice", 0, largestFile))
		}
	})
	listen(reader, "loadend", func(js.Value) {
		bytes := window.Get("Uint8Array").New(reader.Get("result")) // Empty after a failure.
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		if picked != nil {
			picked(name, data)
		}
	})
}

func isReading(reader js.Value) bool {
	return reader.Get("readyState").Equal(reader.Get("LOADING"))
}
