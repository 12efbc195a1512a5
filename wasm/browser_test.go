//go:build !js

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/wasm/internal/site"
)

// patience bounds every wait. Tests wait on state, so it matters only to those
// that fail.
const patience = 2 * time.Minute

const probePackage = "./scenes/internal/page/testdata/probe"

// The sites under test, each built at most once.
var (
	gameSite      = buildOnce(".")
	emptySite     = buildOnce("./scenes/testdata/empty")
	probeSite     = buildOnce(probePackage)
	nextProbeSite = buildOnce(probePackage, "-X main.release=second")
)

func buildOnce(pkg string, linkerFlags ...string) func(testing.TB) *site.Server {
	build := sync.OnceValues(func() (*site.Server, error) {
		built, err := site.Build("..", pkg, linkerFlags...)
		return site.NewServer(built), err
	})
	return func(t testing.TB) *site.Server {
		t.Helper()
		server, err := build()
		require.NoError(t, err)
		return server
	}
}

// host serves on loopback until the test ends, and returns the address.
func host(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

func findBrowser(t testing.TB) string {
	t.Helper()
	for _, name := range []string{
		"chromium", "google-chrome", "google-chrome-stable", "chromium-browser",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const reason = "neither chromium nor google-chrome is on PATH; make test installs one"
	require.NotEqual(t, "1", os.Getenv("TRIFUSE_TEST_ALL"), reason)
	t.Skip(reason)
	return ""
}

// tab is the only page of a browser with a new profile. Any console error
// fails its test, unless allowed.
type tab struct {
	t       testing.TB
	ctx     context.Context
	allowed []string
	close   func()
}

func newTab(t testing.TB) *tab {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findBrowser(t)),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium has no sandbox for root.
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	allocator, stopBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b := &tab{t: t, ctx: ctx}

	var (
		errs    []string
		reading sync.WaitGroup
	)
	console := chromedp.Console(ctx)
	reading.Go(func() {
		for message, err := range console {
			if err == nil && (message.IsException() || message.Type == chromedp.ConsoleError) {
				errs = append(errs, message.String())
			}
		}
	})
	b.close = sync.OnceFunc(func() {
		closeTab()
		stopBrowser()
		reading.Wait()
		assert.Empty(t, slices.DeleteFunc(errs, b.isAllowed), "console errors")
	})
	t.Cleanup(b.close)
	b.do(chromedp.EmulateViewport(640, 360)) // Drawing in software is slow.
	return b
}

// run lends the tab to a subtest, since starting a browser takes long.
func (b *tab) run(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(sub *testing.T) {
		b.t = sub
		defer func() { b.t = t }()
		test(sub)
	})
}

func (b *tab) isAllowed(message string) bool {
	return slices.ContainsFunc(b.allowed, func(part string) bool { return strings.Contains(message, part) })
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	require.NoError(b.t, chromedp.Do(ctx, steps...))
}

// open loads a page, and waits for its game's first frame.
func (b *tab) open(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
	b.wait(`document.querySelector("#cover").hidden || !document.querySelector("#problem").hidden`)
	require.Empty(b.t, b.problem())
}

// eval returns a script's value as JSON. The script acts as if the player had
// just clicked.
func (b *tab) eval(script string) string {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[string](
		fmt.Sprintf("(async () => JSON.stringify(await (%s) ?? null))()", script), chromedp.EvalAwaitPromise, asUser))
	require.NoError(b.t, err, script)
	return value
}

// text returns the value of a script that gives a string.
func (b *tab) text(script string) string {
	b.t.Helper()
	var value string
	require.NoError(b.t, json.Unmarshal([]byte(b.eval(script)), &value))
	return value
}

// wait returns once a condition holds.
func (b *tab) wait(condition string) {
	b.t.Helper()
	deadline := time.Now().Add(patience)
	for b.eval("Boolean("+condition+")") != "true" {
		require.True(b.t, time.Now().Before(deadline), "never became true: %s", condition)
		time.Sleep(20 * time.Millisecond)
	}
}

// problem returns the text of the page's failure panel, if it is showing.
func (b *tab) problem() string {
	b.t.Helper()
	return b.text(`document.querySelector("#problem").checkVisibility() ? document.querySelector("#problem").innerText : ""`)
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	require.NoError(b.t, err)
	return result
}

func asUser(params *runtime.EvaluateParams) { params.UserGesture = new(true) }
