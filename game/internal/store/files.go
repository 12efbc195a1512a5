package store

import "slices"

// Files returns the sorted names of all the files in a folder and below it,
// among them those that the player has put there.
func (s *Store) Files(folder string) ([]string, error) {
	s.io.Lock()
	defer s.io.Unlock()
	files, err := s.medium.List(folder)
	slices.Sort(files)
	return files, err
}

// ReadFile returns a file that [Store.Files] has listed.
func (s *Store) ReadFile(file string) ([]byte, error) {
	s.io.Lock()
	defer s.io.Unlock()
	return s.medium.Read(file)
}
