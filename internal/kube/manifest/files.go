package manifest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	stdinPath   = "-"
	stdinSource = "standard input"
)

// listFiles replaces each folder in paths by the files to read from it.
func listFiles(paths []string, recursive bool) ([]string, error) {
	var files []string
	for _, path := range paths {
		if path == stdinPath {
			if slices.Contains(files, stdinPath) {
				return nil, fmt.Errorf("%s: can be read only once, but %q is given twice", stdinSource, stdinPath)
			}
			files = append(files, path)
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, fileError(path, err)
		}
		if !info.IsDir() {
			files = append(files, path)
			continue
		}
		inside, err := listFolder(path, recursive)
		if err != nil {
			return nil, err
		}
		if len(inside) == 0 {
			return nil, fmt.Errorf("%s: the folder has no .yaml, .yml or .json file", path)
		}
		files = append(files, inside...)
	}
	return files, nil
}

func listFolder(folder string, recursive bool) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fileError(folder, err)
	}
	var files []string
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir() && recursive:
			inside, err := listFolder(path, recursive)
			if err != nil {
				return nil, err
			}
			files = append(files, inside...)
		case HasExtension(path):
			info, err := os.Stat(path)
			switch {
			case err != nil:
				return nil, fileError(path, err)
			case info.Mode().IsRegular():
				files = append(files, path)
			case !info.IsDir():
				// Opening a pipe that nobody writes to would hang.
				return nil, fmt.Errorf("%s: not a regular file; name it directly to read it", path)
			}
		}
	}
	return files, nil
}

// HasExtension reports whether a file of a folder is to be read, by its name.
func HasExtension(path string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path)))
}

// checkSizes refuses files that are too large together, before any is read. Pipes are metered as they are read.
func checkSizes(files []string) error {
	var total int64
	for _, path := range files {
		if info, err := os.Stat(path); err == nil && path != stdinPath {
			if info.Size() > MaxTotalBytes-total {
				return fileError(path, errTotalTooLarge)
			}
			total += info.Size()
		}
	}
	return nil
}

func readFile(path string, opts Options, remaining *limits, visit func(Object) error) error {
	if path == stdinPath {
		if opts.Stdin == nil {
			opts.Stdin = os.Stdin
		}
		return decode(stdinSource, opts.Stdin, opts, remaining, visit)
	}
	file, err := os.Open(path)
	if err != nil {
		return fileError(path, err)
	}
	defer func() { _ = file.Close() }()
	return decode(path, file, opts, remaining, visit)
}

// fileError starts with the path, like every other error, and names it once.
func fileError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
