//go:build !js

package headless

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/pflag"
)

// intFlag declares a whole number from least to most. Unlike pflag's own it is
// always decimal, so 010 is ten.
func intFlag(flags *pflag.FlagSet, name string, value, least, most int, usage string) *int {
	flags.Var(boundedInt{&value, least, most}, name, usage)
	return &value
}

type boundedInt struct {
	value       *int
	least, most int
}

func (b boundedInt) Type() string   { return "N" }
func (b boundedInt) String() string { return strconv.Itoa(*b.value) }

func (b boundedInt) Set(s string) error {
	n, err := strconv.Atoi(s)
	if err != nil || n < b.least || n > b.most {
		return fmt.Errorf("must be a whole number from %d to %d", b.least, b.most)
	}
	*b.value = n
	return nil
}

// seedFlag declares --seed. A negative seed wraps around, so converting the
// value to int64 gives it back.
func seedFlag(flags *pflag.FlagSet, usage string) *uint64 {
	value := new(uint64)
	flags.Var((*seedValue)(value), "seed", usage)
	return value
}

type seedValue uint64

func (*seedValue) Type() string     { return "N" }
func (v *seedValue) String() string { return strconv.FormatUint(uint64(*v), 10) }

func (v *seedValue) Set(s string) error {
	if n, err := strconv.ParseInt(s, 10, 64); err == nil {
		*v = seedValue(n)
		return nil
	}
	n, err := strconv.ParseUint(s, 10, 64)
	if err != nil {
		return errors.New("must be a whole number that fits in 64 bits")
	}
	*v = seedValue(n)
	return nil
}

// jsonFlag declares --json.
func jsonFlag(flags *pflag.FlagSet) *bool {
	return flags.Bool("json", false, "print one JSON value and nothing else")
}
