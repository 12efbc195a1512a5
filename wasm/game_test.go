//go:build !js

package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSiteStaysWithinItsBudget(t *testing.T) {
	const budgetMB = 7.5
	assert.LessOrEqual(t, gameSite(t).DownloadMB(), budgetMB)
}

func TestTerminalCodeStaysOutOfTheBrowser(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "trifuse")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	require.NoError(t, err)

	packages := strings.Fields(string(out))
	require.Contains(t, packages, "trifuse/scenes")
	for _, unwanted := range []string{"trifuse/game/headless", "github.com/spf13/pflag", "golang.org/x/term", "net/http"} {
		assert.False(t, slices.Contains(packages, unwanted), "the browser build imports %s", unwanted)
	}
}

func TestTitleScreenFillsTheWindow(t *testing.T) {
	b := newTab(t)
	b.open(host(t, gameSite(t)))
	assert.Equal(t, "title", b.text(`document.body.dataset.scene`))
	assert.Equal(t, "CANVAS", b.text(`document.activeElement.nodeName`))
	assert.Equal(t, "true", b.eval(`[...document.querySelectorAll("meta[name=viewport]")].every((m) => m.content.includes("viewport-fit=cover"))`))

	b.wait(`document.querySelector("canvas").width == 640 && document.querySelector("canvas").height == 360`)
	b.do(chromedp.EmulateViewport(390, 700))
	b.wait(`document.querySelector("canvas").width == 390 && document.querySelector("canvas").height == 700`)
}

func TestKeysNeverScrollThePageAroundAFrame(t *testing.T) {
	b := newTab(t)
	mux := http.NewServeMux()
	mux.Handle("/games/trifuse/", http.StripPrefix("/games/trifuse", gameSite(t)))
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><body style="height:400vh"><iframe src="games/trifuse/" width="480" height="270"></iframe>`)
	})
	b.do(chromedp.Navigate(host(t, mux)))
	b.wait(`frames[0].document.querySelector("#cover")?.hidden`)
	assert.Equal(t, "BODY", b.text(`document.activeElement.nodeName`), "the frame leaves the focus with its host")

	// The first key reaches the frame's body, and the others its canvas.
	b.eval(`(window.stopped = [], frames[0].focus(), frames[0].addEventListener("keydown", (e) => stopped.push(e.defaultPrevented)))`)
	b.do(chromedp.KeyEvent(kb.PageDown + kb.ArrowDown + kb.End))
	b.wait(`stopped.length == 3`)
	assert.Equal(t, `[[true,true,true],0,"CANVAS"]`, b.eval(`[stopped, scrollY, frames[0].document.activeElement.nodeName]`))
}

// BenchmarkFirstFrame times a first visit on loopback, from asking for the
// page to the first frame, for the game and an empty one in turn.
func BenchmarkFirstFrame(b *testing.B) {
	const visits = 5
	findBrowser(b)
	game, empty := gameSite(b), emptySite(b)
	gameAddress, emptyAddress := host(b, game), host(b, empty)

	var gameMillis, emptyMillis []float64
	for b.Loop() {
		for range visits {
			gameMillis = append(gameMillis, firstFrameMillis(b, gameAddress))
			emptyMillis = append(emptyMillis, firstFrameMillis(b, emptyAddress))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(gameMillis), "title-ms")
	b.ReportMetric(median(emptyMillis), "empty-ms")
	b.ReportMetric(median(gameMillis)/median(emptyMillis), "title/empty")
	b.ReportMetric(game.DownloadMB(), "site-MB")
	b.ReportMetric(empty.DownloadMB(), "empty-MB")
}

func firstFrameMillis(t testing.TB, address string) float64 {
	t.Helper()
	b := newTab(t)
	defer b.close()
	b.do(chromedp.EmulateViewport(960, 540))
	// The timer fires once the frame that signalled has been handed to WebGL.
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `document.addEventListener("trifuse-ready", () => setTimeout(() => window.firstFrame = performance.now()))`,
	})
	b.open(address)
	b.wait(`window.firstFrame`)
	millis, err := strconv.ParseFloat(b.eval(`firstFrame`), 64)
	require.NoError(t, err)
	return millis
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
