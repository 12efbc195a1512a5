// Package page is what the game needs of the web page around it: its address,
// its live region, files, and a phone's keyboard. On the desktop every function
// does nothing and returns zero values.
//
// Positions and sizes are CSS pixels from the window's top left corner.
// Callbacks run between two ticks, and must not block. The elements and events
// named here are those of wasm/internal/site/web.
package page
