package scenes

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"trifuse/scenes/internal/stage"
)

// reporter keeps a file that describes the screen, for tests and other tools.
type reporter struct {
	file   *os.File
	report stage.Report
}

func openReporter(path string) (*reporter, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("the report cannot be written: %w", err)
	}
	return &reporter{file: file}, nil
}

// write describes the tick just run. A nil reporter does nothing.
func (r *reporter) write(st *stage.Stage) error {
	if r == nil {
		return nil
	}
	r.report.Update(st)
	data, err := json.Marshal(&r.report)
	if err == nil {
		_, err = r.file.WriteAt(data, 0)
		err = errors.Join(err, r.file.Truncate(int64(len(data))))
	}
	if err != nil {
		return fmt.Errorf("the report cannot be written: %w", err)
	}
	return nil
}

func (r *reporter) close() { _ = r.file.Close() } // Every write has been checked.
