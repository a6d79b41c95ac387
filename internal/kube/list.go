package kube

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	pageSize = "1000"
	// Each page costs the API server a walk over all that remains. The kinds that come as protobuf are small and many.
	protobufPageSize = "5000"
	// listAttempts bounds the restarts of a list whose continue token keeps expiring.
	listAttempts = 3
)

// View returns a view that lists each kind once.
func (c *Client) View(ctx context.Context) *View {
	readAt := c.now()
	return newView(c.info, constant(readAt), func(kind *codec, t *table) {
		listed, err := list(ctx, c, kind.Spec, kind.decoders())
		t.replace(listed.items, err)
	})
}

func constant[T any](value T) func() T { return func() T { return value } }

// decoders turn one item of a list into a T. They must not keep the bytes. Without proto, JSON is requested.
type decoders[T comparable] struct{ json, proto func([]byte) (T, error) }

func (c *codec) decoders() decoders[Object] { return decoders[Object]{c.fromJSON, c.fromProto} }

type listing[T any] struct {
	endpoint        endpoint
	items           []T
	resourceVersion string
}

// list reads all of a kind, or fails: a part is never returned.
func list[T comparable](ctx context.Context, c *Client, spec Spec, decode decoders[T]) (listing[T], error) {
	// Most clusters serve the version that we like best, and trying it saves the round trips of discovery.
	if spec.Resource != "" && len(spec.Versions) > 0 {
		listed, err := listAt(ctx, c, c.endpoint(spec, spec.Versions[0]), decode)
		// RBAC answers before routing does, so a kind that is forbidden may not be installed either.
		if !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err) {
			return listed, err
		}
	}
	e, err := c.discover(ctx, spec)
	if err != nil {
		return listing[T]{}, readError("list", c.endpoint(spec, ""), err)
	}
	return listAt(ctx, c, e, decode)
}

func listAt[T comparable](ctx context.Context, c *Client, e endpoint, decode decoders[T]) (listing[T], error) {
	listed := listing[T]{endpoint: e}
	for attempt, next := 1, ""; ; {
		page, err := readPage(ctx, c, &listed, next, decode)
		switch {
		case expired(err) && attempt < listAttempts:
			attempt, next, listed.items = attempt+1, "", nil
		case err != nil:
			return listing[T]{}, readError("list", e, err)
		case page.Continue == "":
			listed.resourceVersion = page.ResourceVersion
			return listed, nil
		default:
			next = page.Continue
		}
	}
}

func expired(err error) bool { return apierrors.IsResourceExpired(err) || apierrors.IsGone(err) }

func readPage[T comparable](ctx context.Context, c *Client, into *listing[T], next string, decode decoders[T]) (metav1.ListMeta, error) {
	ctx, cancel := context.WithTimeout(ctx, c.requestTimeout)
	defer cancel()
	limit := pageSize
	if decode.proto != nil {
		limit = protobufPageSize
	}
	request := c.request(into.endpoint, decode.proto != nil).Param("limit", cmp.Or(into.endpoint.limit, limit))
	if next != "" {
		request.Param("continue", next)
	}
	stream, err := request.Stream(ctx)
	if err != nil {
		return metav1.ListMeta{}, err
	}
	defer func() { _ = stream.Close() }()

	keep := func(decodeItem func([]byte) (T, error)) func([]byte) error {
		return func(data []byte) error {
			var dropped T
			item, err := decodeItem(data)
			if err == nil && item != dropped {
				into.items = append(into.items, item)
			}
			return err
		}
	}
	body := bufio.NewReaderSize(stream, 64<<10)
	if start, _ := body.Peek(len(protobufMagic)); decode.proto != nil && bytes.Equal(start, protobufMagic) {
		return splitProtobufList(body, keep(decode.proto))
	}
	return splitJSONList(body, keep(decode.json))
}

var errNotAList = errors.New("the reply is not a Kubernetes list")

// splitJSONList hands over items as they arrive, so that a page is never held whole.
func splitJSONList(body io.Reader, visit func([]byte) error) (metav1.ListMeta, error) {
	var page struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    itemStream      `json:"items"`
	}
	page.Items.visit = visit
	// Each item is checked when it is decoded, so checking here would be done twice.
	err := json.UnmarshalRead(body, &page, jsontext.AllowDuplicateNames(true))
	if wrapped, ok := errors.AsType[*json.SemanticError](err); ok && wrapped.Err != nil {
		err = wrapped.Err
	}
	if err == nil && !page.Items.seen {
		err = errNotAList
	}
	return page.Metadata, err
}

type itemStream struct {
	visit func([]byte) error
	seen  bool
}

func (s *itemStream) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	s.seen = true
	open, err := in.ReadToken()
	if err != nil || open.Kind() == 'n' {
		return err
	}
	if open.Kind() != '[' {
		return errNotAList
	}
	for in.PeekKind() != ']' {
		item, err := in.ReadValue()
		if err != nil {
			return err
		}
		if err := s.visit(item); err != nil {
			return err
		}
	}
	_, err = in.ReadToken()
	return err
}
