//go:build !js

package main

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/stretchr/testify/assert"

	"trifuse/wasm/internal/site"
)

func TestSiteInstallsUpdatesAndPlaysOffline(t *testing.T) {
	b := newTab(t)
	// With nothing published, the host drops every connection.
	var published atomic.Pointer[site.Server]
	address := host(t, http.StripPrefix("/some/path", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch server := published.Load(); {
		case server == nil:
			panic(http.ErrAbortHandler)
		case r.URL.Path == "/index.html": // As many hosts do.
			http.Redirect(w, r, "/some/path/", http.StatusFound)
		default:
			server.ServeHTTP(w, r)
		}
	}))) + "some/path/"
	releaseOffline := func() string {
		published.Store(nil)
		call(b, network.ClearBrowserCache, cdp.Empty{})
		b.open(address + "index.html?say=offline")
		return b.text(`probe.release`)
	}

	published.Store(probeSite(t))
	b.open(address)
	b.wait(`navigator.serviceWorker.controller?.state == "activated"`)
	assert.Empty(t, call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors)
	b.eval(`localStorage.progress = "kept"`)
	firstCache := b.eval(`(await caches.keys())[0]`)
	b.eval(`caches.open("another game")`)
	assert.Equal(t, "first", releaseOffline())

	published.Store(nextProbeSite(t))
	b.open(address)
	assert.Equal(t, "second", b.text(`probe.release`), "a new release is played at once")
	b.wait(`!(await caches.has(` + firstCache + `))`)
	assert.Equal(t, "second", releaseOffline())
	assert.Equal(t, `["kept",true]`, b.eval(`[localStorage.progress, await caches.has("another game")]`))
}

func TestServerCompressesForThoseWhoAsk(t *testing.T) {
	server := site.NewServer(site.Site{"trifuse.wasm": make([]byte, 10_000)})
	get := func(path, header, value string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set(header, value)
		server.ServeHTTP(response, request)
		return response
	}

	plain := get("/trifuse.wasm", "Accept-Encoding", "identity")
	assert.Equal(t, 10_000, plain.Body.Len())
	assert.Equal(t, "application/wasm", plain.Header().Get("Content-Type"))

	gzipped := get("/trifuse.wasm?v=1", "Accept-Encoding", "gzip, br")
	assert.Equal(t, "gzip", gzipped.Header().Get("Content-Encoding"))
	assert.Less(t, gzipped.Body.Len(), 100)

	assert.Equal(t, http.StatusNotModified, get("/trifuse.wasm", "If-None-Match", plain.Header().Get("ETag")).Code)
	assert.Equal(t, http.StatusNotFound, get("/go.mod", "Accept", "*/*").Code)
}
