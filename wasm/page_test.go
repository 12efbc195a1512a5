//go:build !js

package main

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPageServesTheGame(t *testing.T) {
	b := newTab(t)
	address := host(t, probeSite(t))
	check := func(name string, test func(t *testing.T)) {
		b.run(t, name, func(t *testing.T) {
			b.open(address + "?say=" + url.QueryEscape("<b>Hello</b>"))
			test(t)
		})
	}

	check("scene and message are published as text", func(t *testing.T) {
		assert.Equal(t, "title", b.text(`document.body.dataset.scene`))
		assert.Equal(t, "<b>Hello</b>", b.text(`document.querySelector("[aria-live]").textContent`))
		assert.Equal(t, "100", b.text(`document.querySelector("[role=progressbar]").ariaValueNow`))
	})

	check("safe areas and reduced motion follow the device", func(t *testing.T) {
		assert.Equal(t, "[[0,0,0,0],false]", b.eval(`[probe.safeArea(), probe.reducedMotion()]`))
		call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
			Insets: &emulation.SafeAreaInsets{Top: new(int64(47)), Right: new(int64(2)), Bottom: new(int64(34)), Left: new(int64(4))},
		})
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
		})
		b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateTouch))
		b.wait(`probe.reducedMotion() && probe.safeArea().join() == "47,2,34,4"`)
	})

	check("only a tap between two ticks is lost", func(t *testing.T) {
		b.do(chromedp.TapXY(30, 40))
		assert.Equal(t, "[30,40]", b.eval(`probe.lostTaps()`))
		touch(b, input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 50, Y: 60})
		assert.Equal(t, "[]", b.eval(`probe.lostTaps()`))
		touch(b, input.DispatchTouchEventTypeTouchEnd)
		assert.Equal(t, "[]", b.eval(`probe.lostTaps()`))
	})

	check("a cancelled touch is lifted", func(t *testing.T) {
		b.eval(`document.querySelector("canvas").addEventListener("touchend", (e) => window.left = e.targetTouches.length)`)
		touch(b, input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 50, Y: 60})
		touch(b, input.DispatchTouchEventTypeTouchCancel)
		b.wait(`window.left === 0`)
		assert.Equal(t, "[]", b.eval(`probe.lostTaps()`))
	})

	check("clicks and editing keys get a frame each", func(t *testing.T) {
		// The whole burst arrives between two frames, which "|" marks.
		b.eval(`(() => {
			const canvas = document.querySelector("canvas"), frame = () => (got += "|", requestAnimationFrame(frame));
			window.got = "";
			requestAnimationFrame(frame);
			canvas.onkeydown = (e) => got += e.key;
			canvas.onmousedown = (e) => got += e.clientX;
			for (const key of ["g", "o", "Enter", "n"]) {
				for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
			}
			for (const clientX of [1, 2]) {
				for (const type of ["mousedown", "mouseup"]) canvas.dispatchEvent(new MouseEvent(type, { clientX, bubbles: true }));
			}
		})()`)
		b.wait(`got.includes("2")`)
		assert.Equal(t, "goEnter|n1|2", strings.TrimRight(b.text(`got`), "|"))
	})

	check("a phone types where the keyboard is offered", func(t *testing.T) {
		b.eval(`probe.offerKeyboard(0, 100, 200, 44)`)
		b.do(chromedp.TapXY(30, 40))
		assert.NotEqual(t, "keyboard", b.text(`document.activeElement.id`))
		b.do(chromedp.TapXY(30, 120))
		b.wait(`document.activeElement.id == "keyboard"`)

		call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "lok", SelectionStart: 3, SelectionEnd: 3})
		call(b, input.InsertText, input.InsertTextParams{Text: "look é"})
		b.do(chromedp.KeyEvent(kb.Backspace + kb.Enter + kb.Backspace))
		assert.Equal(t, "lok\bok é\b\n\b", b.text(`probe.typed()`))
		assert.Empty(t, b.text(`probe.typed()`))

		b.eval(`probe.offerKeyboard(0, 0, 0, 0)`)
		assert.Equal(t, "CANVAS", b.text(`document.activeElement.nodeName`))
	})

	check("a downloaded file can be picked again", func(t *testing.T) {
		dir := t.TempDir()
		file := filepath.Join(dir, "save.json")
		call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
			Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
		})
		b.eval(`probe.download("save.json", "{é}")`)
		require.Eventually(t, func() bool {
			data, _ := os.ReadFile(file)
			return len(data) > 0
		}, patience, 20*time.Millisecond)

		call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
		b.eval(`probe.pickFile()`)
		b.do(chromedp.SetUploadFiles("#picker", []string{file}))
		b.wait(`probe.picked == "save.json: {é}"`)
	})

	check("the game may save as the page is left", func(t *testing.T) {
		b.eval(`localStorage.clear()`)
		b.open(address)
		assert.Equal(t, "first", b.text(`localStorage.saved`))
	})

	check("a dropped file that is on no disk never reaches the game", func(t *testing.T) {
		assert.Equal(t, "false", b.eval(`(() => {
			const canvas = document.querySelector("canvas"), dataTransfer = new DataTransfer();
			let reached = false;
			canvas.ondrop = () => reached = true;
			dataTransfer.items.add(new File(["x"], "picture.png"));
			canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
			return reached;
		})()`))
	})

	check("a crash shows its report", func(t *testing.T) {
		b.eval(`probe.crash("<i>index out of range</i>")`)
		assert.Contains(t, b.problem(), "<i>index out of range</i>")
	})

	check("so does a panic that nothing recovers", func(t *testing.T) {
		b.allowed = []string{"Go program has already exited"}
		b.eval(`probe.panic()`)
		assert.Contains(t, b.problem(), "panic: the probe was asked to")
	})
}

func touch(b *tab, kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
}

func TestPageSaysWhyTheGameCannotStart(t *testing.T) {
	b := newTab(t)
	b.allowed = []string{"404"}
	mux := http.NewServeMux()
	mux.Handle("/", probeSite(t))
	mux.Handle("/trifuse.wasm", http.NotFoundHandler())
	address := host(t, mux)

	// Each script stays for later pages, so the faults come in reverse order of checking.
	for _, fault := range []struct{ script, want string }{
		{"0", "could not be loaded"},
		{"HTMLCanvasElement.prototype.getContext = () => null", "no WebGL"},
		{"delete window.WebAssembly", "no WebAssembly"},
	} {
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: fault.script})
		b.do(chromedp.Navigate(address))
		b.wait(`!document.querySelector("#problem").hidden`)
		assert.Contains(t, b.problem(), fault.want)
	}
}
