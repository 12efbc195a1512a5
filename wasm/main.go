//go:build !js

// Wasm builds the browser version of Trifuse, and can serve it on loopback.
// Run it from the repository's root, as make web and make serve do.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"trifuse/wasm/internal/site"
)

// usualPort is tried first, since a browser keeps saves for each port apart.
const usualPort = 8080

func main() {
	out := flag.String("out", "dist/web", "the `folder` to write the site to")
	serve := flag.Bool("serve", false, "then serve the site until interrupted")
	port := flag.Int("port", 0, fmt.Sprintf("the port to serve on (default %d, or any free one)", usualPort))
	flag.Parse()

	if err := run(*out, *serve, *port); err != nil {
		fmt.Fprintln(os.Stderr, "wasm:", err)
		os.Exit(1)
	}
}

func run(out string, serve bool, port int) error {
	built, err := site.Build(".", ".")
	if err != nil {
		return err
	}
	if err := built.Write(out); err != nil {
		return err
	}
	server := site.NewServer(built)
	fmt.Printf("Wrote %s: %.2f MB gzipped.\n", out, server.DownloadMB())
	if !serve {
		return nil
	}

	listener, err := listen(port)
	if err != nil {
		return err
	}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr())
	return (&http.Server{Handler: server, ReadHeaderTimeout: time.Minute}).Serve(listener)
}

func listen(port int) (net.Listener, error) {
	if port == 0 {
		if listener, err := listen(usualPort); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
}
