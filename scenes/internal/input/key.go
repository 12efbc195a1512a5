package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"trifuse/scenes/internal/page"
)

// Key is a physical key, or NoKey.
type Key uint8

// NoKey is an empty binding.
const NoKey Key = 0

const keyCount = ebiten.KeyMax + 2

// KeyOf converts one of Ebitengine's keys.
func KeyOf(key ebiten.Key) Key { return Key(key + 1) }

func (k Key) physical() ebiten.Key { return ebiten.Key(k) - 1 }

// printed is what a US keyboard shows, where that is not Ebitengine's name for the key.
var printed = map[ebiten.Key]string{
	ebiten.KeyEscape: "Esc", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn",
	ebiten.KeySlash: "/", ebiten.KeyPeriod: ".", ebiten.KeyComma: ",", ebiten.KeySemicolon: ";",
	ebiten.KeyQuote: "'", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeyBackslash: `\`,
	ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyBackquote: "`",
}

var shorten = strings.NewReplacer("Arrow", "", "Digit", "", "Numpad", "Num ", "Control", "Ctrl")

// keyNames caches the names, since asking the system costs a trip to the main thread.
var keyNames [keyCount]string

// FollowLayout makes key names those of the player's keyboard layout, which
// may have changed. It needs a running game.
func FollowLayout() { keyNames, layoutKnown = [keyCount]string{}, true }

var layoutKnown bool

// String is what the player's keyboard shows on the key.
func (k Key) String() string {
	if k != NoKey && keyNames[k] == "" {
		keyNames[k] = k.lookUp()
	}
	return keyNames[k]
}

func (k Key) lookUp() string {
	name := k.usName()
	isDigit := name >= "0" && name <= "9" // French keyboards name these by their punctuation.
	if layoutKnown && len(name) == 1 && !isDigit {
		if local := strings.TrimSpace(k.localName()); local != "" {
			return strings.ToUpper(local)
		}
	}
	return name
}

func (k Key) localName() string {
	if !page.InBrowser() {
		return ebiten.KeyName(k.physical())
	}
	code := k.physical().String()
	if len(code) == 1 {
		code = "Key" + code // Only letters are named otherwise in a browser.
	}
	return page.KeyName(code)
}

func (k Key) usName() string {
	if name, ok := printed[k.physical()]; ok {
		return name
	}
	return shorten.Replace(k.physical().String())
}

var printing = func() (prints [keyCount]bool) {
	for k := NoKey + 1; k < Key(keyCount); k++ {
		name := k.usName()
		prints[k] = len(name) == 1 || name == "Space" || strings.HasPrefix(name, "Num ") && name != "Num Enter"
	}
	return prints
}()

func (k Key) prints() bool { return printing[k] }
