//go:build !js

package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"
)

// Server serves a site from memory, compressed for clients that accept it.
type Server struct {
	files map[string]servedFile
}

type servedFile struct {
	plain, gzipped []byte
	tag            string
}

// NewServer compresses a site, ready to be served.
func NewServer(site Site) *Server {
	server := &Server{files: map[string]servedFile{}}
	for name, data := range site {
		var gzipped bytes.Buffer
		zipper := gzip.NewWriter(&gzipped)
		_, _ = zipper.Write(data) // Writing to memory cannot fail.
		_ = zipper.Close()
		server.files[name] = servedFile{data, gzipped.Bytes(), fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(data))}
	}
	return server
}

// DownloadMB returns the size of all files, gzipped, in millions of bytes.
func (s *Server) DownloadMB() float64 {
	total := 0
	for _, file := range s.files {
		total += len(file.gzipped)
	}
	return float64(total) / 1e6
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), pageFile)
	file, found := s.files[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"))
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", file.tag)
	header.Set("Vary", "Accept-Encoding")
	data := file.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		data = file.gzipped
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
