package kustomize

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"driftline.dev/driftline/internal/kube/manifest"
)

// maxFileBytes is the limit of YAML that is parsed in one piece, as kustomize does with every file.
const maxFileBytes = manifest.MaxYAMLDocumentBytes

// fileSystem is the disk with its YAML cleaned. It remembers what was read, so that a fault can be placed without
// quoting kustomize.
type fileSystem struct {
	filesys.FileSystem
	generators generatorFiles
	texts      []textFile
	// unreadable is the last file that could not be found, opened or decoded.
	unreadable *fs.PathError
}

type textFile struct {
	path    string
	content []byte
}

func newFileSystem() *fileSystem {
	return &fileSystem{FileSystem: filesys.MakeFsOnDisk(), generators: newGeneratorFiles()}
}

func (f *fileSystem) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	dir, name, err := f.FileSystem.CleanedAbs(path)
	f.noteFailure(path, err)
	return dir, name, err
}

func (f *fileSystem) ReadFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxFileBytes {
		f.unreadable = &fs.PathError{Path: path, Err: fmt.Errorf("it is larger than the limit of %d MiB", maxFileBytes>>20)}
		return nil, f.unreadable
	}
	content, err := f.FileSystem.ReadFile(path)
	if err != nil {
		// Kustomize tries every folder as a file first.
		if !f.IsDir(path) {
			f.noteFailure(path, err)
		}
		return nil, err
	}
	if f.generators.data[path] {
		return content, nil
	}
	// With any other form of text, kustomize may miss the line between two documents and drop the second.
	if content, err = manifest.Text(bytes.NewReader(content), maxFileBytes); err != nil {
		f.unreadable = &fs.PathError{Path: path, Err: err}
		return nil, err
	}
	f.texts = append(f.texts, textFile{path, content})
	f.generators.learn(path, content)
	return content, nil
}

func (f *fileSystem) noteFailure(path string, err error) {
	// Kustomize tries each name that a kustomization may have.
	if err == nil || isKustomization(path) && !f.Exists(path) {
		return
	}
	if f.Exists(path) {
		err = errors.New("it cannot be read; check its permissions")
	} else {
		err = errors.New("no such file or folder")
	}
	f.unreadable = &fs.PathError{Path: path, Err: err}
}

func isKustomization(path string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(path))
}
