package store

import (
	"syscall/js"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Stand-ins for local storage: the bodies of property descriptors.
const (
	storageOf400 = `{value: new class {
		items = new Map([["another-page/x.json", ""]]);
		key(i) { return [...this.items.keys()][i] ?? null }
		getItem(key) { return this.items.get(key) ?? null }
		removeItem(key) { this.items.delete(key) }
		setItem(key, value) {
			const next = new Map(this.items).set(key, value);
			if ([...next.values()].join("").length > 400) throw new DOMException("", "QuotaExceededError");
			this.items = next;
		}
	}}`
	forbiddenStorage = `{get() { throw new DOMException("", "SecurityError") }}`
	absentStorage    = `{value: null}`
)

func useStorage(descriptor string) {
	js.Global().Call("eval", `Object.defineProperty(globalThis, "localStorage", {configurable: true, ...`+descriptor+`})`)
}

func TestBrowserStorageOutlastsThePage(t *testing.T) {
	useStorage(storageOf400)
	require.NoError(t, Open("").SaveNow(doc, version(3)))

	reloaded := Open("")
	assert.Equal(t, 3, mustLoad(t, reloaded, doc))
	names, err := reloaded.List("")
	require.NoError(t, err)
	assert.Equal(t, []string{doc.Name}, names)
}

func TestFullBrowserStorageGivesUpReplaysAndThenWarns(t *testing.T) {
	useStorage(storageOf400)
	s := Open("")
	saveReplays(t, s, 4)
	require.NoError(t, s.SaveNow(doc, padded(1, 150)))
	assert.Equal(t, []string{"replays/02", "replays/03"}, listReplays(t, s))

	require.ErrorIs(t, s.SaveNow(doc, padded(2, 401)), ErrFull)
	assert.Equal(t, "Progress is not being saved: the storage is full.", s.Warning())
	assert.Equal(t, 2, mustLoad(t, s, doc))
	assert.Equal(t, 1, mustLoad(t, Open(""), doc))
}

func TestADamagedSaveIsSetAsideInFullBrowserStorage(t *testing.T) {
	useStorage(storageOf400)
	s := Open("")
	cut := padded(1, 400)[:390]
	require.NoError(t, s.medium.Write(doc.file(), cut))

	_, err := load(s, doc)
	require.ErrorIs(t, err, ErrCutShort)
	assert.Equal(t, string(cut), contents(t, s.medium, doc.file()+".damaged"))
}

func TestPlayGoesOnWithoutBrowserStorage(t *testing.T) {
	for _, descriptor := range []string{forbiddenStorage, absentStorage} {
		useStorage(descriptor)
		s := Open("")
		s.Update(doc, increment)

		assert.Equal(t, 1, mustLoad(t, s, doc))
		assert.Equal(t, "Progress is not being saved: the browser does not let this page store anything.", s.Warning())
	}
}
