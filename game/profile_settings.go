package game

import (
	"encoding/json"
	"errors"

	"trifuse/game/internal/store"
)

var settingsDoc = store.Doc{Name: "settings", Format: 1}

type settingsFile struct {
	Format   int             `json:"format"`
	Settings json.RawMessage `json:"settings"`
}

// LoadSettings unmarshals the stored settings into the struct that settings
// points to, and reports whether there were any that could be used. Fields
// that were never stored keep their values, so fill in the defaults first.
// The caller clamps values to their ranges, or rejects them in UnmarshalJSON.
func (p *Profile) LoadSettings(settings any) bool {
	defaults, err := json.Marshal(settings)
	if err != nil {
		return false
	}
	return loadJSON(p, settingsDoc, func(file *settingsFile) error {
		if file.Settings == nil {
			return errors.New("the settings are missing")
		}
		if err := json.Unmarshal(file.Settings, settings); err != nil {
			return errors.Join(err, json.Unmarshal(defaults, settings))
		}
		return nil
	}) == nil
}

// SaveSettings stores any value that marshals as JSON. The caller may go on
// changing it.
func (p *Profile) SaveSettings(settings any) {
	data, err := json.Marshal(settings)
	p.store.Save(settingsDoc, func() ([]byte, error) {
		if err != nil {
			return nil, err
		}
		return json.MarshalIndent(settingsFile{Format: settingsDoc.Format, Settings: data}, "", "  ")
	})
}
