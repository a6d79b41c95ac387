package kustomize

import (
	"bytes"
	"io"
	"net/http"
)

// guardDownloads checks the files that kustomize fetches by URL, which do not pass through its file system. Kustomize
// has no option for its HTTP client, so the default transport is replaced.
func guardDownloads(files *fileSystem) (restore func()) {
	transport := http.DefaultTransport
	http.DefaultTransport = guardedTransport{transport, files}
	return func() { http.DefaultTransport = transport }
}

type guardedTransport struct {
	next  http.RoundTripper
	files *fileSystem
}

func (t guardedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	// The address is named without its user and query, which may hold a token.
	name := request.URL.Host + request.URL.Path
	if len(content) > maxFileBytes {
		return nil, t.files.refuse(name, errTooLarge)
	}
	if err := t.files.guard.CheckData(content); err != nil {
		return nil, t.files.refuse(name, err)
	}
	response.Body = io.NopCloser(bytes.NewReader(content))
	return response, nil
}
