package sandbox

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"
)

func run(source string) *Error {
	s := New()
	defer s.Close()
	return s.Run("test.lua", source)
}

func TestRunawayCodeIsStoppedAtItsLine(t *testing.T) {
	for source, want := range map[string]string{
		`while true do end`: "5 million instructions",
		`while true do pcall(function() while true do end end) end`:                  "5 million instructions",
		`xpcall(function() while true do end end, function() while true do end end)`: "5 million instructions",
		`local function f() return f() end f()`:                                      "5 million instructions",

		`local s = "x" while true do s = s .. s end`:                                   "memory limit",
		`local s = ("x"):rep(1e7) s = s` + strings.Repeat(" .. s", 150):                "memory limit",
		`string.rep("x", 1e18)`:                                                        "memory limit",
		`local t = {} for i = 1, 1e3 do t[i] = "" end table.concat(t, ("x"):rep(1e6))`: "memory limit",
		`local s = ("x"):rep(1e5) s:gsub(".", s)`:                                      "memory limit",
		`local s = ("x"):rep(1e5) s:gsub(".+", ("%0"):rep(1e4))`:                       "memory limit",
		`local t = {} while true do t[#t + 1] = ("x"):rep(1e7) end`:                    "memory limit of 512 MB",
		`string.format("%999999d", 1)`:                                                 "invalid format",
		`string.format("%[1]s%[1]s", "x")`:                                             "invalid format",

		`local function f() return 1 + f() end f()`:                                                    "limit of 256 deep",
		`local t = setmetatable({}, { __index = function(t, k) return t[k] .. "" end }) local x = t.x`: "limit of 256 deep",
		`unpack({}, 1, 1e9)`: "values at once",
		`x = ` + strings.Repeat("{", 1e4) + strings.Repeat("}", 1e4):                   "nests past the limit",
		`x = 1` + strings.Repeat("+x", 1e4):                                            "nests past the limit",
		`function f(x) ` + strings.Repeat(`if x == 1 then return 2 end `, 2e4) + `end`: "too much code in one function",
		`string.find(("a"):rep(300), ("a?"):rep(300))`:                                 "too complex",
	} {
		err := run("\n" + source)
		require.NotNil(t, err, "%.80s", source)
		assert.Contains(t, err.Message, want, "%.80s", source)
		assert.Equal(t, 2, err.Line, "%.80s", source)
	}
}

func TestSlowCallsMeetALimit(t *testing.T) {
	nearly := map[string]func(*meter){
		"million steps": func(m *meter) { m.steps = maxSteps - 1e5 },
		"4 GB":          func(m *meter) { m.churnFloor -= maxChurn - 1e7 },
		"time limit":    func(m *meter) { m.stopwatch = onMachine(1, 100*time.Millisecond) },
	}
	for source, limit := range map[string]string{
		`string.find(("a"):rep(40), ("a*"):rep(40) .. "b")`:                            "million steps",
		`local t = {} while true do table.insert(t, 1, 0) end`:                         "million steps",
		`local s = "" while true do s = s .. "x" end`:                                  "4 GB",
		`local s = ("x"):rep(1e6) while true do s:upper() end`:                         "4 GB",
		`local s, t = ("x"):rep(1e7), {} for i = 1, 1e5 do t[i] = s end table.sort(t)`: "time limit",
		`local s = ("x"):rep(1e5) while s <= s do end`:                                 "time limit",
	} {
		s := New()
		nearly[limit](s.meter)
		err := s.Run("test.lua", source)
		require.NotNil(t, err, source)
		assert.Contains(t, err.Message, limit, source)
		assert.True(t, s.Spent())
	}
}

// onMachine returns a stopwatch whose clock moves on by a step at each look.
func onMachine(speed float64, step time.Duration) stopwatch {
	var now time.Time
	return stopwatch{
		now:   func() time.Time { now = now.Add(step); return now },
		speed: func() float64 { return speed },
	}
}

func TestTheTimeLimitDoesNotDependOnTheMachine(t *testing.T) {
	// At 10 ms for each poll, this takes 5 s, and twice as much is too much.
	const loop = `for i = 1, 4000 do end`
	for _, slowness := range []int{1, 5, 50} {
		s := New()
		s.meter.stopwatch = onMachine(1/float64(slowness), time.Duration(slowness*10)*time.Millisecond)
		assert.Nil(t, s.Run("test.lua", loop), "%d times slower", slowness)
		assert.NotNil(t, s.Run("test.lua", loop), "%d times slower", slowness)
	}
}

func TestASuspendedProgramLosesOneLap(t *testing.T) {
	w := onMachine(1, time.Hour)
	w.start()
	w.stop()
	assert.Equal(t, lap, w.elapsed)
}

// BenchmarkYardstick gives referenceTime.
func BenchmarkYardstick(b *testing.B) {
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	for b.Loop() {
		require.NoError(b, state.DoString(yardstick))
	}
}

func TestLuaReachesNothingOutside(t *testing.T) {
	for _, name := range append([]string{"io", "os", "debug", "package", "coroutine", "channel", "math.randomseed"}, removedGlobals...) {
		assert.Nil(t, run("assert("+name+" == nil)"), name)
	}
}

func TestOrdinaryLibraryCallsWork(t *testing.T) {
	for _, expression := range []string{
		`("ab"):rep(2) == "abab" and ("x"):rep(-1) == ""`,
		`("%5.2f|%-3s|%03d|100%%"):format(1.5, "a", 7) == " 1.50|a  |007|100%"`,
		`table.concat({ 1, "b", 3 }, ", ", 2) == "b, 3" and table.concat({}) == ""`,
		`(function() local t = { 2, 3, 1 } table.sort(t) return table.concat(t) end)() == "123"`,
		`(function() local t = { 2, 3, 1 } table.sort(t, function(a, b) return a > b end) return table.concat(t) end)() == "321"`,
		`(function() local t = { 2 } table.insert(t, 1, 1) table.insert(t, 3) return table.remove(t, 2) .. table.remove(t) end)() == "23"`,
		`(function() local t = {} t[6e7] = 1 return t[6e7] end)() == 1`,
		`("  trim me "):match("^%s*(.-)%s*$") == "trim me"`,
		`("old_mill"):gsub("_", " "):gsub("%f[%a]%l", string.upper) == "Old Mill"`,
		`("$a $b"):gsub("%$(%w+)", { a = 1 }) == "1 $b"`,
		`("abc"):gsub("", "-") == "-a-b-c-" and ("aaa"):gsub("^a", "b") == "baa" and ("aaa"):gsub("a", "%%", 2) == "%%a"`,
		`("f(a(b))c"):match("%b()") == "(a(b))" and ("say 'hi'"):match("(['\"])(.-)%1") == "'"`,
		`("a.b"):find(".", 1, true) == 2 and ("abab"):find("ab", -2) == 3 and ("ab"):match("()b") == 2`,
		`("a]-"):match("[]-]+") == "]-" and ("a1"):match("[^%a]") == "1" and ("x"):match("y") == nil`,
		`(function() local s = "" for k, v in ("a=1, b=2"):gmatch("(%w)=(%w)") do s = s .. v .. k end return s end)() == "1a2b"`,
		`select("#", ...) == 0`,
		`print("nothing") == nil`,
	} {
		assert.Nil(t, run("assert("+expression+")"), expression)
	}
}

func TestMalformedPatternsAreErrors(t *testing.T) {
	for _, pattern := range []string{"%", "[a", "[", "[^", "[%", "(a", "a)", "%1", "%b", "%f["} {
		err := run(fmt.Sprintf("string.find('a', %q)", pattern))
		require.NotNil(t, err, pattern)
		assert.NotContains(t, err.Message, "runtime error", pattern)
	}
}

func TestPatternsAgreeWithTheLibrarysOwnMatcher(t *testing.T) {
	plain, s := lua.NewState(), New()
	item := rapid.StringMatching(`(a|b|\.|%a|%d|%S|\[ab\]|\[\^a\]|\[0-9\])[*+?-]?`)
	rapid.Check(t, func(t *rapid.T) {
		pattern := item.Draw(t, "before") + "(" + item.Draw(t, "captured") + ")" + item.Draw(t, "after") + rapid.StringMatching(`\$?`).Draw(t, "anchor")
		source := fmt.Sprintf(`found = table.concat({ string.find(%q, %q) }, ",")`, rapid.StringMatching(`[ab1 ]{0,8}`).Draw(t, "subject"), pattern)
		require.NoError(t, plain.DoString(source))
		require.Nil(t, s.Run("test.lua", source))
		require.Equal(t, plain.GetGlobal("found"), s.L.GetGlobal("found"))
	})
}

func TestLongBlocksKeepTheirMeaningAndLines(t *testing.T) {
	many := strings.Repeat("n = n + 1 + 0 * 0\n", 300)
	assert.Nil(t, run("local n = 0\n"+many+"local function get() return n end\n"+many+"local n = n + 1\n"+many+
		"assert(get() == 600 and n == 901 and select('#', ...) == 0)\n"+
		"for i = 1, 5 do\n"+many+"if i == 2 then break end end\n"+
		"pcall(error) assert(n == 1501) if n > 0 then return end\n"+many+"error('unreached')"))
	assert.Nil(t, run("n = 0\n"+many+"setfenv(1, setmetatable({ n = 0 }, { __index = _G }))\n"+many+"assert(n == 300 and _G.n == 300)"))
	assert.Nil(t, run("local n = 0\n"+many+"assert(n == 300)"))
	assert.Nil(t, run("local function try() pcall(error) end local n = 0\n"+many+"try()\n"+many+"assert(n == 600)"))
	assert.Equal(t, &Error{"test.lua", 302, "late"}, run("n = 0\n"+many+"error('late')\n"+many))
}

func TestLongTablesKeepTheirMeaning(t *testing.T) {
	var fields strings.Builder
	for i := 1; i <= 300; i++ {
		fmt.Fprintf(&fields, "two(%d), k%d = %d, ", i, i, i)
	}
	assert.Nil(t, run(`local function two(n) return n, -n end
		local t = { [1000] = "far", [true] = "yes", `+fields.String()+` nil, two(7) }
		for i = 1, 300 do assert(t[i] == i and t["k" .. i] == i) end
		assert(t[301] == nil and t[302] == 7 and t[303] == -7 and t[1000] == "far" and t[true] == "yes")
		local last = 0
		for k, v in pairs(t) do
			if type(k) == "string" then assert(v == last + 1) last = v end
		end`))
}
