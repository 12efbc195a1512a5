//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	sceneScript = `document.body.dataset.scene`

	// recorder keeps all that is announced, since one message may replace
	// another between two looks.
	recorder = `window.said = [];
		addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
			for (const change of changes) said.push(...[...change.addedNodes].map((node) => node.textContent));
		}).observe(document.querySelector("[aria-live]"), { childList: true }))`

	verdict = `^(A set!|Not a set)`
)

func TestEachModeIsPlayedAndResumed(t *testing.T) {
	b, address := newPlayer(t), host(t, gameSite(t))
	start := func(scene, name string) {
		b.open(address + "?seed=1&scene=" + scene)
		b.waitForScene(name)
	}
	// The title's first button continues whatever was played last.
	reload := func(name string) {
		b.open(address)
		b.waitForScene("title")
		b.press(kb.Enter)
		b.waitForScene(name)
	}

	b.run(t, "a duel goes on paused after its tab was hidden", func(t *testing.T) {
		start("cards", "cards")
		b.pressUntil(verdict, "q", "a", "z")
		b.press("w", "s")
		before := b.eval(`localStorage["trifuse/cards.json"]`)
		b.hide()
		assert.NotEqual(t, before, b.eval(`localStorage["trifuse/cards.json"]`), "a hidden tab may be closed without notice")
		b.show()

		reload("pause")
		b.press(kb.Enter)
		b.pressUntil(verdict, "x") // One card is enough only if the other two were kept.
	})

	b.run(t, "so does an arena round", func(*testing.T) {
		start("arena", "arena")
		b.hide()
		b.show()
		b.waitForScene("pause")
		reload("pause")
		b.press(kb.Enter)
		b.pressUntil("Red is out. Own bomb", "q")
	})

	b.run(t, "a fight takes a blow", func(*testing.T) {
		start("combat", "combat")
		b.pressUntil(`You roll \d`, "1")
	})

	b.run(t, "the campaign remembers what was taken", func(*testing.T) {
		start("campaign", "quest")
		b.press("look" + kb.Enter + "take lantern" + kb.Enter)
		b.wait(heard("You take the lantern"))
		reload("quest")
		b.press("inventory" + kb.Enter)
		b.wait(heard("carrying.*lantern"))
	})
}

// newPlayer returns a tab that records the game's messages.
func newPlayer(t *testing.T) *tab {
	t.Helper()
	b := newTab(t)
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: recorder})
	return b
}

// heard is the condition that a message since the page loaded matches a pattern.
func heard(pattern string) string {
	return `said.some((message) => /` + pattern + `/.test(message))`
}

func (b *tab) waitForScene(name string) {
	b.t.Helper()
	b.wait(sceneScript + ` == "` + name + `"`)
}

// press types each run of keys in turn, and lets the game see it.
func (b *tab) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.do(chromedp.KeyEvent(key))
		b.eval(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
	}
}

// pressUntil goes round some keys until a message matches, since the game
// ignores them during a transition or a countdown.
func (b *tab) pressUntil(pattern string, keys ...string) {
	b.t.Helper()
	deadline := time.Now().Add(patience)
	for i := 0; b.eval(heard(pattern)) != "true"; i++ {
		if time.Now().After(deadline) {
			require.FailNow(b.t, "never heard "+pattern, b.eval("said"))
		}
		b.press(keys[i%len(keys)])
	}
}

// hide puts another tab in front of this one.
func (b *tab) hide() {
	b.t.Helper()
	call(b, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"})
	b.wait(`document.hidden`)
}

func (b *tab) show() {
	b.t.Helper()
	call(b, page.BringToFront, cdp.Empty{})
	b.wait(`!document.hidden`)
}
