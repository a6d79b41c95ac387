package apiclient

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// openAPIIndex maps "apis/apps/v1" to the address of its document, which carries a hash of the content.
type openAPIIndex struct {
	Paths map[string]struct {
		Address string `json:"serverRelativeURL"`
	} `json:"paths"`
}

// OpenAPI returns the OpenAPI v3 document of a group version. Documents are cached on disk under the hash that the
// server gives them, so a cached one is never stale.
func (c *Client) OpenAPI(ctx context.Context, gv schema.GroupVersion) ([]byte, error) {
	index := c.openAPI.Load()
	name := strings.TrimPrefix(groupPath(gv.Group), "/") + "/" + gv.Version
	if index == nil {
		index = new(openAPIIndex)
		if err := c.getJSON(ctx, "/openapi/v3", index); err != nil {
			return nil, fmt.Errorf("cannot read the cluster's OpenAPI: %w", plainCause(err))
		}
		c.openAPI.Store(index)
	}
	entry, published := index.Paths[name]
	address, err := url.Parse(entry.Address)
	if !published || err != nil {
		return nil, errors.New("the cluster publishes no OpenAPI for " + gv.String())
	}
	hash := address.Query().Get("hash")
	cached := cachePath(c.config.Host, name, hash)
	if data, err := os.ReadFile(cached); err == nil && jsontext.Value(data).IsValid() {
		return data, nil
	}
	ctx, cancel := context.WithTimeout(ctx, c.requestTimeout)
	defer cancel()
	data, err := c.rest.Get().AbsPath("/openapi/v3", name).SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx).Raw()
	if err != nil {
		return nil, fmt.Errorf("cannot read the cluster's OpenAPI: %w", plainCause(err))
	}
	// A cache that cannot be written only costs time, and a torn file fails the check above.
	if cached != "" && os.MkdirAll(filepath.Dir(cached), 0o700) == nil {
		stale, _ := filepath.Glob(filepath.Join(filepath.Dir(cached), "*.json"))
		for _, file := range stale {
			_ = os.Remove(file)
		}
		_ = os.WriteFile(cached, data, 0o600)
	}
	return data, nil
}

// ForgetOpenAPI makes the next call of OpenAPI ask again which documents the server has.
func (c *Client) ForgetOpenAPI() { c.openAPI.Store(nil) }

// cachePath returns where a document is cached, or "" if nowhere. Each server has its own folders, so that one cannot
// plant a schema for another.
func cachePath(host, name, hash string) string {
	dir, err := os.UserCacheDir()
	if err != nil || hash == "" {
		return ""
	}
	digest := func(s string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(s))) }
	return filepath.Join(dir, "driftline", "openapi", digest(host+" "+name), digest(hash)+".json")
}
